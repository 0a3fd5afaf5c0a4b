"""The whole game on one page."""

from collections.abc import Iterator
from functools import partial

from printables.booklet.blocks import entry, paragraph, subheading
from printables.booklet.flow import Block
from printables.drawing.text import Style, Text, bold
from printables.kits.leftovers.look import COLOUR, UNEXPLORED, sheets
from printables.kits.leftovers.prices import classes, dice_strips, group_table, quality_table, strip
from printables.options import Options
from printables.parts import Page, Part
from referee.core.dice import FACES
from referee.games.leftovers import GAME
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.house_rules import TARGET
from referee.games.leftovers.setting_up import LEAST_IN_CRISPER, SHELF_EXTRA
from referee.games.leftovers.tables import ARMY_POINTS, PLACE_SIZE
from referee.games.leftovers.turns import FOODS_PER_ACTION
from referee.games.leftovers.winning import PLACES_TO_WIN

_WORDS = Style(9.5, leading=1.18)
_SET_UP = (
    "Roll two dice each: the lowest takes the top shelf and plays first. Stock each shelf with "
    f"one die + {SHELF_EXTRA} fresh items, the crisper with one die (at least {LEAST_IN_CRISPER}), "
    f"the meat drawer with one die, and add one butter. Then spend {ARMY_POINTS} points each on an "
    f"army. Each place holds {PLACE_SIZE} items."
)
_WINNING = (
    bold(f"{TARGET} active points"),
    " (the value of your foods), ",
    bold(f"{PLACES_TO_WIN} places"),
    " where every item is yours, or ",
    bold("the last army"),
    ". Check once an attack, a purchase or a shuffle is settled.",
)
_ACTIONS = {
    UNEXPLORED: (
        bold("Explore"),
        " an item. If it is fresh, roll for its group (butter needs no roll). A rival’s waits "
        "until the fresh food in its place is explored.",
    ),
    "symbols/sword": (bold("Attack"), " an item that you have explored, in any place."),
    "leftovers/bread-fresh": (
        bold("Shuffle"),
        " a food within its place, to an empty place, or to one where you have a food. Close up "
        "both. A secret food must be explored again.",
    ),
}


def reference(content: LeftoversContent, options: Options) -> Part:
    def pages() -> list[Page]:
        title, blocks = f"{GAME.title} at a glance", partial(_blocks, content)
        return sheets(options.page, title, GAME.tagline, GAME.picture, blocks, columns=2)

    return Part("reference", "Reference", "The turn and the tables", pages, "symbols/star")


def _attack(content: LeftoversContent) -> tuple[Text, ...]:
    return (
        (
            bold("Roll offence against defence."),
            f" The defender wins ties, and adds {content.place_bonus} if attacked from another "
            "place. Fresh food has one more die, and rolls its sixes again.",
        ),
        (
            bold("The attacker is now tired."),
            " Its later attacks are halved, rounding down, until it has rested for a turn.",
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


def _blocks(content: LeftoversContent, width: float) -> Iterator[Block]:
    def words(text: Text) -> Block:
        return paragraph(text, width, _WORDS, gap=1.3)

    yield subheading("Set up")
    yield words(_SET_UP)
    yield subheading("Your turn")
    yield words(
        (bold(f"One action for every {FOODS_PER_ACTION} foods,"), " rounded up. With each:")
    )
    for picture, text in _ACTIONS.items():
        yield entry(picture, text, width, side=8, style=_WORDS)._replace(gap=1.3)
    yield subheading("An attack")
    for number, step in enumerate(_attack(content), 1):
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
    yield entry("common/trophy", _WINNING, width, side=11, style=_WORDS)._replace(gap=1.3)
    yield from group_table(content, width)
    yield from quality_table(content, width)
    yield subheading("Classes, by value")
    yield classes(content)
