"""The whole game on one page."""

from collections.abc import Iterator
from functools import partial

from printables.booklet.blocks import entry, paragraph, subheading
from printables.booklet.flow import Block
from printables.drawing.text import Style, Text, bold
from printables.kits.leftovers.look import COLOUR, UNEXPLORED, sheets
from printables.kits.leftovers.prices import classes, dice_strips, group_table, quality_table, strip
from printables.kits.leftovers.tonight import chosen_house_rules
from printables.options import Options
from printables.parts import Page, Part
from referee.core.dice import FACES
from referee.games.leftovers import GAME
from referee.games.leftovers.rules import Rules
from referee.games.leftovers.setting_up import LEAST_IN_CRISPER, SHELF_EXTRA
from referee.games.leftovers.tables import ARMY_POINTS, PLACE_SIZE
from referee.games.leftovers.turns import FOODS_PER_ACTION
from referee.games.leftovers.winning import PLACES_TO_WIN

_WORDS = Style(9.5, leading=1.18)
_MOST_NAMED = 2


def reference(rules: Rules, options: Options) -> Part:
    """It gives each rule of the full game as this table plays it."""

    def pages() -> list[Page]:
        chosen = chosen_house_rules(rules)
        many = f"With your {len(chosen)} house rules written in."
        named = f"With your house rules written in: {'. '.join(chosen)}."
        subtitle = (
            str(GAME.tagline) if not chosen else named if len(chosen) <= _MOST_NAMED else many
        )
        title, blocks = f"{GAME.title} at a glance", partial(_blocks, rules)
        return sheets(options.page, title, subtitle, GAME.picture, blocks, columns=2)

    return Part("reference", "Reference", "The turn and the tables", pages, "symbols/star")


def _set_up(rules: Rules) -> str:
    shelves = "every shelf alike" if rules.even_shelves else "each shelf"
    return (
        f"Roll two dice each: the lowest takes the top shelf and plays first. Stock {shelves} with "
        f"one die + {SHELF_EXTRA} fresh items, the crisper with one die (at least "
        f"{LEAST_IN_CRISPER}), the meat drawer with one die, and add one butter. Then take an army "
        f"worth {ARMY_POINTS} points each. Each place holds {PLACE_SIZE} items."
    )


def _actions(rules: Rules) -> dict[str, Text]:
    bluff = " Its owner rolls unseen: under its defence points, they name its cover."
    return {
        UNEXPLORED: (
            bold("Explore"),
            " an item. If it is fresh, roll for its group (butter needs no roll). A rival’s waits "
            "until the fresh food in its place is explored." + bluff * rules.secret,
        ),
        "symbols/sword": (bold("Attack"), " an item that you have explored, in any place."),
        "leftovers/bread-fresh": (
            bold("Shuffle"),
            " a food within its place, to an empty place, or to one where you have a food. Close "
            "up both." + " Rivals must explore it again." * rules.shuffle_hides,
        ),
    }


def _attack(rules: Rules) -> tuple[Text, ...]:
    content = rules.content
    but = ", unless that is the top shelf" if rules.high_ground else ""
    sixes = "keeps each six and adds a new roll" if rules.kept_sixes else "rolls its sixes again"
    halved = "Each later attack is halved once more" if rules.halve_again else ""
    return (
        (
            bold("Roll offence against defence."),
            f" The defender wins ties, and adds {content.place_bonus} if attacked from another "
            f"place{but}. Fresh food has one more die, and {sixes}.",
        ),
        (
            bold("The attacker is now tired."),
            f" {halved or 'Its later attacks are halved'}, rounding down, until it has rested for "
            "a turn.",
        ),
        (
            bold("Splash."),
            " Held or fallen, the defender may roll a die for each splash point. It attacks back "
            "at half its offence, plus 1 for each six, and captures if it wins.",
        ),
        (
            bold(f"Earn {content.fresh_earnings}"),
            " for fresh food, or ",
            bold(str(content.rival_earnings)),
            " for a rival’s. You must buy each conquest a new quality, or it is thrown out.",
        ),
    )


def _winning(rules: Rules) -> Text:
    return (
        bold(f"{rules.target} active points"),
        " (the value of your foods), ",
        bold(f"{PLACES_TO_WIN} places"),
        " where every item is yours, or ",
        bold("the last army"),
        ". Check once an attack, a purchase or a shuffle is settled.",
    )


def _blocks(rules: Rules, width: float) -> Iterator[Block]:
    content = rules.content
    rounded = "down, but at least one" if rules.round_down else "up"

    def words(text: Text) -> Block:
        return paragraph(text, width, _WORDS, gap=1.3)

    yield subheading("Set up")
    yield words(_set_up(rules))
    yield subheading("Your turn")
    yield words(
        (bold(f"One action for every {FOODS_PER_ACTION} foods,"), f" rounded {rounded}. With each:")
    )
    for picture, text in _actions(rules).items():
        yield entry(picture, text, width, side=8, style=_WORDS)._replace(gap=1.3)
    yield subheading("An attack")
    for number, step in enumerate(_attack(rules), 1):
        yield entry(str(number), step, width, COLOUR, style=_WORDS)._replace(gap=1.6)
    yield from dice_strips()
    yield subheading("Spending")
    yield words(
        "Improve any food of yours, for no action. After each new quality, roll to keep it:"
    )
    keeps = [(str(n), f"{n + 1}+" if n + 1 < max(FACES) else str(n + 1)) for n in FACES[:-1]]
    yield strip(("Qualities", "Kept on"), [*keeps, (f"{max(FACES)}+", "never")], gap=1.3)
    yield words(
        (
            bold("VERY"),
            " doubles a quality for twice its cost, with no roll. Nor is there a roll for the "
            "first quality added to a food that was built as an Inedible.",
        )
    )
    yield subheading("Winning")
    yield entry("common/trophy", _winning(rules), width, side=11, style=_WORDS)._replace(gap=1.3)
    yield from group_table(content, width)
    yield from quality_table(content, width)
    yield subheading("Classes, by value")
    yield classes(content)
