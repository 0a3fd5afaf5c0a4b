"""The paper stuck to the doors: reminders of tonight's rules, and each player's bank."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from art.palette import CREAM, CRIMSON, GOLD, WHITE, tint
from printables.drawing.geometry import Box
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.kits.leftovers.look import owner_marker
from printables.kits.leftovers.shapes import glint, solid
from printables.kits.leftovers.tonight import Tonight, chosen_house_rules, next_time
from referee.games.leftovers.first_game import FRESH_ITEMS
from referee.games.leftovers.turns import FOODS_PER_ACTION
from referee.games.leftovers.winning import PLACES_TO_WIN
from referee.text import _

Note: TypeAlias = tuple[str, str, str]
"""Its heading, words and symbol."""


def rule_notes(tonight: Tonight) -> Iterator[Note]:
    rules, content = tonight.rules, tonight.rules.content
    wins = _(
        "{target} active points, {places} places all yours, or the last army.",
        target=rules.target,
        places=PLACES_TO_WIN,
    )
    yield _("To win"), wins, "symbols/star"
    if rules.round_down:
        actions = _(
            "One for every {foods} foods, rounded down, but at least one.", foods=FOODS_PER_ACTION
        )
    else:
        actions = _("One for every {foods} foods, rounded up.", foods=FOODS_PER_ACTION)
    yield _("Actions"), actions, "symbols/sword"
    bonus = content.place_bonus
    if rules.high_ground:
        guard = _(
            "Wins ties. Adds {bonus} if attacked from another place, but not from the top shelf.",
            bonus=bonus,
        )
    else:
        guard = _("Wins ties. Adds {bonus} if attacked from another place.", bonus=bonus)
    yield _("Defender"), guard, "symbols/shield"
    spoils = _(
        "{fresh} for fresh food, {rival} for a rival’s. Then buy a quality!",
        fresh=content.fresh_earnings,
        rival=content.rival_earnings,
    )
    yield _("Earnings"), spoils, "symbols/coin"
    if rules.first_game:
        words = _("{items} fresh items in each place, and the butter.", items=FRESH_ITEMS)
        yield _("First game"), f"{words} {next_time(rules)}".strip(), "common/pencil"
    if chosen := chosen_house_rules(rules):
        yield _("House rules"), f"{'. '.join(chosen)}.", "symbols/magnifier"


def draw_notes(pen: Pen, box: Box, notes: Sequence[Note]) -> None:
    for at, place in enumerate(box.rows(len(notes), 3.5)):
        head, words, symbol = notes[at]
        with pen.turned(place, 1.5 if at % 2 else -1.5) as paper:
            solid(pen, paper, 1, CREAM if at % 2 else tint(GOLD, 0.6), 0.4)
            _draw_magnet(pen, paper.right - 7, paper.y + 3)
            above, below = paper.inset(2.5, 1.5).cut_top(6.5)
            art, title = above.cut_left(6.5, gap=1.5)
            pen.picture(symbol, art)
            pen.text(title, head, Style(15, "display"), "middle")
            pen.text(below, words, Style(12, leading=1.05), "middle")


def draw_banks(pen: Pen, box: Box, seats: int) -> None:
    solid(pen, box, 1, WHITE, 0.4)
    _draw_magnet(pen, box.right - 7, box.y + 3)
    head, lines = box.inset(3, 1.5).cut_top(9)
    pen.text(head, _("Bank"), Style(17, "display"), "middle")
    for seat, line in enumerate(lines.rows(seats)):
        pen.line(*line.corners[:2], width=0.2)
        owner_marker(pen, Box(line.x, line.y + 2, 7, 7), seat)


def _draw_magnet(pen: Pen, x: float, y: float) -> None:
    solid(pen, Box.around(x, y, 7), 3.5, tint(CRIMSON, 0.2), 0.5)
    glint(pen, Box.around(x - 1.2, y - 1.2, 1.6))
