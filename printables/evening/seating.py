"""A slip for each person, like a diner's order ticket, that says where to sit."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from art.palette import CREAM, GREEN, WHITE, tint
from printables.cards.sheets import HAIRLINE
from printables.drawing.geometry import Box
from printables.drawing.motifs import GREY, MUTED, PAGE_MARGIN, badge, outline
from printables.drawing.pen import Pen
from printables.drawing.text import SMALLEST, Style
from printables.evening.look import checks, explain_names, write_name
from printables.evening.table_signs import TableSign, draw_sign
from printables.options import PAPERS, Paper
from printables.parts import Page
from printables.pdf import loose_pdf
from referee.text import Message, _

_ACROSS = 2
_HEAD, _LINE, _FOOT = 38.0, 7.5, 8.0
_FEWEST_LINES, _MOST_LINES = 5, 26
_COLUMNS = (14, 30, 37)
_WAITERS = ("friedeys/mascot", "ribs/mascot", "chickin/mascot", "loup/mascot")
_SMALL_PRINT = (
    Message("No substitutions. No refunds. No biting."),
    Message("Please wait to be defeated."),
    Message("Tipping the referee changes nothing."),
    Message("May contain traces of dice."),
    Message("If your order moves, it is your turn."),
)


class Slip(NamedTuple):
    name: str
    seats: Sequence[tuple[int, str, str]]
    """The round, the game's title and the table's name."""


def seating_slips(
    evening: str,
    slips: Sequence[Slip],
    tents: Sequence[TableSign],
    *,
    paper: Paper = "a4",
    low_ink: bool = False,
) -> bytes:
    """Sheets of slips to cut apart, then a sign for each table."""
    size = PAPERS[paper]
    longest = max((len(slip.seats) for slip in slips), default=0)
    lines = min(max(_FEWEST_LINES, longest + 1), _MOST_LINES)
    room = size.box.inset(PAGE_MARGIN)
    places = room.grid(_ACROSS, int(room.height / (_HEAD + lines * _LINE + _FOOT)))
    numbered = list(enumerate(slips))
    pages = [
        Page(size, partial(_draw_sheet, evening, numbered[n : n + len(places)], places, lines))
        for n in range(0, len(slips), len(places))
    ]
    pages += [Page(size, partial(draw_sign, evening, *each)) for each in enumerate(tents)]
    return loose_pdf(_("{evening}: seating", evening=evening), pages, low_ink)


def _draw_sheet(
    evening: str, slips: Sequence[tuple[int, Slip]], places: Sequence[Box], lines: int, pen: Pen
) -> None:
    names = [evening]
    for (number, slip), place in zip(slips, places, strict=False):
        pen.rect(place, stroke=GREY, width=HAIRLINE)
        _draw_slip(pen, place.inset(2.5), evening, number, slip, lines)
        names += [slip.name, *(table for _, _, table in slip.seats)]
    explain_names(pen, pen.page.inset(PAGE_MARGIN, PAGE_MARGIN - 4.5).cut_bottom(4)[0], names)


def _draw_slip(pen: Pen, box: Box, evening: str, number: int, slip: Slip, lines: int) -> None:
    trim, rest = box.cut_top(4, gap=1)
    with pen.clipped(box, 2):
        pen.rect(box, fill=CREAM)
        checks(pen, trim, GREEN)
    outline(pen, box, 2)
    head, rest = rest.inset(3, 0).cut_top(24, gap=1)
    waiter, words = head.cut_left(20, gap=2)
    pen.picture(_WAITERS[number % len(_WAITERS)], waiter)
    title, name, occasion = words.rows((5, 14, 5))
    pen.text(title, _("Guest check"), Style(11, "display", GREEN), "middle")
    pen.text(title, _("No. {n:03}", n=number + 1), Style(9, "bold", MUTED, "right"), "middle")
    write_name(pen, name, slip.name, Style(26, "display", leading=1.02))
    write_name(pen, occasion, evening, Style(9, colour=MUTED))
    foot, order = rest.cut_bottom(5.5)
    _draw_order(pen, order, slip.seats[-(lines - 1) :], lines)
    joke = _SMALL_PRINT[number % len(_SMALL_PRINT)]
    pen.text(foot, joke, Style(8, "italic", MUTED, "centre"), "middle")


def _draw_order(pen: Pen, box: Box, seats: Sequence[tuple[int, str, str]], lines: int) -> None:
    head, body = box.cut_top(4)
    pen.rect(body, fill=WHITE)
    pen.rect(head, fill=tint(GREEN))
    for label, cell in zip(
        (_("Round"), _("Game", "which of the three"), _("Table")),
        head.columns(_COLUMNS),
        strict=True,
    ):
        pen.text(cell.inset(1.5, 0), label, Style(SMALLEST, "bold"), "middle")
    rows = [row.columns(_COLUMNS) for row in body.rows(lines)]
    for cell in (*head.columns(_COLUMNS), *(cell for row in rows for cell in row)):
        pen.rect(cell, stroke=GREEN, width=HAIRLINE)
    for (number, game, table), (first, second, third) in zip(seats, rows, strict=False):
        badge(pen, Box.around(*first.centre, 5.6), str(number), GREEN)
        write_name(pen, second.inset(1.5, 0.3), game, Style(10, leading=1))
        write_name(pen, third.inset(1.5, 0.3), table, Style(12, "display", leading=1))
