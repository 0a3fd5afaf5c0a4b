"""The whole game on one page."""

from collections.abc import Iterator
from functools import partial

from printables.booklet.blocks import entry, paragraph, subheading
from printables.booklet.flow import Block
from printables.drawing.text import Style, Text, marked_up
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
from referee.text import _, sentences

_WORDS = Style(9.5, leading=1.18)
_MOST_NAMED = 2


def reference(rules: Rules, options: Options) -> Part:
    """It gives each rule of the full game as this table plays it."""

    def pages() -> list[Page]:
        chosen = chosen_house_rules(rules)
        many = _("With your {n} house rules written in.", n=len(chosen))
        named = _("With your house rules written in: {chosen}.", chosen=". ".join(chosen))
        subtitle = GAME.tagline if not chosen else named if len(chosen) <= _MOST_NAMED else many
        title, blocks = _("{game} at a glance", game=GAME.title), partial(_blocks, rules)
        return sheets(options.page, title, subtitle, GAME.picture, blocks, columns=2)

    return Part("reference", _("Reference"), _("The turn and the tables"), pages, "symbols/star")


def _set_up(rules: Rules) -> str:
    shelves = _("every shelf alike") if rules.even_shelves else _("each shelf")
    return _(
        "Roll two dice each: the lowest takes the top shelf and plays first. Stock {shelves} with "
        "one die + {extra} fresh items, the crisper with one die (at least {least}), the meat "
        "drawer with one die, and add one butter. Then take an army worth {points} points each. "
        "Each place holds {room} items.",
        shelves=shelves,
        extra=SHELF_EXTRA,
        least=LEAST_IN_CRISPER,
        points=ARMY_POINTS,
        room=PLACE_SIZE,
    )


def _actions(rules: Rules) -> dict[str, Text]:
    explore = _(
        "**Explore** an item. If it is fresh, roll for its group (butter needs no roll). A rival’s "
        "waits until the fresh food in its place is explored."
    )
    bluff = _("Its owner rolls unseen: under its defence points, they name its cover.")
    shuffle = _(
        "**Shuffle** a food within its place, to an empty place, or to one where you have a food. "
        "Close up both."
    )
    hides = _("Rivals must explore it again.")
    return {
        UNEXPLORED: marked_up(sentences(explore, bluff * rules.secret)),
        "symbols/sword": marked_up(_("**Attack** an item that you have explored, in any place.")),
        "leftovers/bread-fresh": marked_up(sentences(shuffle, hides * rules.shuffle_hides)),
    }


def _attack(rules: Rules) -> Iterator[Text]:
    content, bonus = rules.content, rules.content.place_bonus
    roll = _("**Roll offence against defence.**")
    if rules.high_ground:
        guard = _(
            "The defender wins ties, and adds {bonus} if attacked from another place, unless that "
            "is the top shelf.",
            bonus=bonus,
        )
    else:
        guard = _(
            "The defender wins ties, and adds {bonus} if attacked from another place.", bonus=bonus
        )
    if rules.kept_sixes:
        fresh = _("Fresh food has one more die, and keeps each six and adds a new roll.")
    else:
        fresh = _("Fresh food has one more die, and rolls its sixes again.")
    yield marked_up(sentences(roll, guard, fresh))
    if rules.halve_again:
        halved = _(
            "Each later attack is halved once more, rounding down, until it has rested for a turn."
        )
    else:
        halved = _("Its later attacks are halved, rounding down, until it has rested for a turn.")
    yield marked_up(sentences(_("**The attacker is now tired.**"), halved))
    yield marked_up(
        _(
            "**Splash.** Held or fallen, the defender may roll a die for each splash point. It "
            "attacks back at half its offence, plus 1 for each six, and captures if it wins."
        )
    )
    yield marked_up(
        _(
            "**Earn {fresh}** for fresh food, or **{rival}** for a rival’s. You must buy each "
            "conquest a new quality, or it is thrown out.",
            fresh=content.fresh_earnings,
            rival=content.rival_earnings,
        )
    )


def _winning(rules: Rules) -> Text:
    return marked_up(
        _(
            "**{target} active points** (the value of your foods), **{places} places** where every "
            "item is yours, or **the last army**. Check once an attack, a purchase or a shuffle is "
            "settled.",
            target=rules.target,
            places=PLACES_TO_WIN,
        )
    )


def _blocks(rules: Rules, width: float) -> Iterator[Block]:
    content = rules.content
    if rules.round_down:
        actions = _(
            "**One action for every {foods} foods,** rounded down, but at least one. With each:",
            foods=FOODS_PER_ACTION,
        )
    else:
        actions = _(
            "**One action for every {foods} foods,** rounded up. With each:", foods=FOODS_PER_ACTION
        )

    def words(text: Text) -> Block:
        return paragraph(text, width, _WORDS, gap=1.3)

    yield subheading(_("Set up", "a heading"))
    yield words(_set_up(rules))
    yield subheading(_("Your turn"))
    yield words(marked_up(actions))
    for picture, text in _actions(rules).items():
        yield entry(picture, text, width, side=8, style=_WORDS)._replace(gap=1.3)
    yield subheading(_("An attack"))
    for number, step in enumerate(_attack(rules), 1):
        yield entry(str(number), step, width, COLOUR, style=_WORDS)._replace(gap=1.6)
    yield from dice_strips()
    yield subheading(_("Spending"))
    yield words(
        _("Improve any food of yours, for no action. After each new quality, roll to keep it:")
    )
    keeps = [(str(n), f"{n + 1}+" if n + 1 < max(FACES) else str(n + 1)) for n in FACES[:-1]]
    yield strip((_("Qualities"), _("Kept on")), [*keeps, (f"{max(FACES)}+", _("never"))], gap=1.3)
    yield words(
        marked_up(
            _(
                "**VERY** doubles a quality for twice its cost, with no roll. Nor is there a roll "
                "for the first quality added to a food that was built as an Inedible."
            )
        )
    )
    yield subheading(_("Winning"))
    yield entry("common/trophy", _winning(rules), width, side=11, style=_WORDS)._replace(gap=1.3)
    yield from group_table(content, width)
    yield from quality_table(content, width)
    yield subheading(_("Classes, by value"))
    yield classes(content)
