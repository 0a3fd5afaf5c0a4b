"""The score pad, which can also be filled in on screen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from art.palette import BLUE, GOLD, INK, WHITE, tint
from printables.company import Company
from printables.drawing.fields import text_field
from printables.drawing.geometry import Box
from printables.drawing.motifs import GREY, MUTED, die, heading, outline
from printables.drawing.names import printable, replacements
from printables.drawing.pen import Pen
from printables.drawing.text import SMALLEST, Style, text_height
from printables.options import Options
from printables.parts import Page, Part
from referee.games.lunch_rush.scoring import figure, meal_score
from referee.games.lunch_rush.state import State, Visit
from referee.games.lunch_rush.tables import FOODS
from referee.text import _

_CUSTOMERS = 20
_LABEL = Style(9, "bold", align="centre")
_FIGURE = Style(11, align="centre")


class _Sheet(NamedTuple):
    first: int
    """The number of the customer on its top line."""
    names: Sequence[str]
    visits: Sequence[Visit]
    totals: Sequence[int]


def score_pad(options: Options, lunch: State | None, who: Company) -> Part:
    """Blank, with a column for each seat; or filled in from a lunch, with room to play on."""
    sheets = [_Sheet(1, [""] * who.players, (), ())] if lunch is None else list(_filled(lunch))
    unfed_zero = lunch.rules.unfed_zero if lunch else bool(who.house_rules["unfed-zero"])
    pages = [Page(options.page, partial(_draw, sheet, unfed_zero)) for sheet in sheets]
    detail = _("This lunch so far") if lunch else _("Fill in by hand or on screen")
    part = Part("score-pad", _("Score pad"), detail, lambda: pages, "common/pencil")
    return replace(part, filled_in=bool(lunch), one_for_each="game")


def _filled(lunch: State) -> Iterator[_Sheet]:
    lines = len(lunch.visits) + (lunch.outcome is None)
    for start in range(0, max(lines, 1), _CUSTOMERS):
        visits = lunch.visits[start : start + _CUSTOMERS]
        is_last = start + _CUSTOMERS >= lines
        yield _Sheet(start + 1, lunch.names, visits, lunch.scores if is_last else visits[-1].scores)


def _draw(sheet: _Sheet, unfed_zero: bool, pen: Pen) -> None:
    how = _("A line for each customer. Write the points under whoever served.")
    how = replacements(sheet.names) or how
    room = heading(pen, _("Lunch Rush score pad"), how, "common/lunch-rush", BLUE)
    crib, grid = room.cut_bottom(47, gap=5)
    _draw_grid(pen, grid, sheet)
    _draw_crib(pen, crib, unfed_zero)


def _draw_grid(pen: Pen, grid: Box, sheet: _Sheet) -> None:
    names = [printable(name) for name in sheet.names]
    shares = (9, 15, 21, *[141 / len(names)] * len(names))
    columns = grid.columns(shares)
    tallest = max(text_height(n, Style(SMALLEST, "bold"), columns[-1].width - 2) for n in names)
    header, rest = grid.cut_top(max(14, tallest + 6))
    totals, body = rest.cut_bottom(11)
    rows = body.rows(_CUSTOMERS)
    with pen.clipped(grid, 2.5):
        pen.rect(header, fill=tint(BLUE))
        pen.rect(totals, fill=tint(GOLD, 0.6))
        for row in rows[1::2]:
            pen.rect(row, fill=tint(BLUE, 0.94))
    leading = _("No."), _("Hunger"), _("Food", "a meal")
    for label, cell in zip(leading, header.columns(shares), strict=False):
        pen.text(cell, label, _LABEL, "middle")
    for seat, name in enumerate(names):
        head, foot = (band.columns(shares)[seat + 3] for band in (header, totals))
        caption, head = head.cut_top(4)
        player, after = _("Player {n}", n=seat + 1), sheet.first + _CUSTOMERS - 1
        pen.text(caption, player, Style(SMALLEST, colour=MUTED, align="centre"), "bottom")
        text_field(
            pen,
            _("{player}, from {n}", player=player, n=sheet.first),
            head,
            name,
            _LABEL._replace(size=11),
        )
        total = figure(sheet.totals[seat]) if sheet.totals else ""
        text_field(pen, _("{player}, total to {n}", player=player, n=after), foot, total, _FIGURE)
    titles = (*leading[1:], *(_("Points {n}", n=seat) for seat in range(1, len(names) + 1)))
    for customer, (row, visit) in enumerate(zip_longest(rows, sheet.visits), sheet.first):
        first, *cells = row.columns(shares)
        pen.text(first, str(customer), _LABEL._replace(colour=MUTED), "middle")
        pen.line((row.x, row.y), (row.right, row.y), stroke=GREY, width=0.2)
        for title, cell, value in zip(titles, cells, _line(visit, len(names)), strict=True):
            text_field(
                pen, _("Customer {n}, {column}", n=customer, column=title), cell, value, _FIGURE
            )
    for column in columns[1:3]:
        pen.line((column.x, grid.y), (column.x, totals.y), stroke=GREY, width=0.2)
    for column in columns[3:]:
        pen.line((column.x, grid.y), (column.x, grid.bottom))
    for y in (header.bottom, totals.y):
        pen.line((grid.x, y), (grid.right, y), width=0.45)
    corner = totals.cut_left(columns[3].x - grid.x)[0]
    pen.text(corner, _("Total"), Style(14, "display", align="centre"), "middle")
    outline(pen, grid)


def _line(visit: Visit | None, seats: int) -> list[str]:
    if visit is None:
        return [""] * (2 + seats)
    customer = visit.customer
    food = str(sum(customer.meal)) if customer.meal else _("none", "no food")
    return [
        str(customer.hunger or ""),
        _("walked out") if customer.holder is None else food,
        *(figure(visit.points) if seat == customer.holder else "" for seat in range(seats)),
    ]


def _draw_crib(pen: Pen, box: Box, unfed_zero: bool) -> None:
    """Every meal against every hunger, by the referee's own sum."""
    words, chart = box.cut_left(62, gap=4)
    title, rest = words.cut_top(7)
    pen.text(title, _("What a meal scores"), Style(14, "display"))
    note, art = rest.cut_top(13)
    how = _("Find the hunger on the left and the food along the top. A perfect meal is ringed.")
    pen.text(note, how, Style(9.5))
    for hunger, place in zip((1, 6), art.columns(2), strict=True):
        pen.picture(f"customers/hunger-{hunger}", place)
    meals = (*FOODS, None)
    header, *rows = chart.rows(len(FOODS) + 1)
    with pen.clipped(chart, 2.5):
        pen.rect(header, fill=INK)
    labels = (
        _("Hunger"),
        *(_("Food {food}", food=food) if food else _("No food") for food in meals),
    )
    for label, cell in zip(labels, header.columns(len(labels)), strict=True):
        pen.text(cell, label, _LABEL._replace(colour=WHITE), "middle")
    for hunger, row in zip(FOODS, rows, strict=True):
        pen.line((row.x, row.y), (row.right, row.y), stroke=GREY, width=0.2)
        first, *cells = row.columns(len(labels))
        die(pen, Box.around(*first.centre, 5), hunger)
        for food, cell in zip(meals, cells, strict=True):
            if food == hunger:
                pen.circle(*cell.centre, 2.8, fill=GOLD, stroke=INK)
            points = meal_score(food, hunger) if food else 0 if unfed_zero else -hunger
            pen.text(cell, figure(points), _LABEL._replace(size=10), "middle")
    outline(pen, chart)
