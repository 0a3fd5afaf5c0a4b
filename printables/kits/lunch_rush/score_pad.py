"""The score pad, which can also be filled in on screen."""

from collections.abc import Sequence
from functools import partial

from art.palette import BLUE, GOLD, INK, WHITE, tint
from printables.drawing.fields import text_field
from printables.drawing.geometry import Box
from printables.drawing.motifs import GREY, MUTED, die, heading, outline
from printables.drawing.pen import Pen
from printables.drawing.text import SMALLEST, Style, text_height
from printables.options import Options
from printables.parts import Page, Part
from referee.core.words import number
from referee.games.lunch_rush.content import FOODS
from referee.games.lunch_rush.scoring import meal_score

_CUSTOMERS = 20
_LEADING = ("No.", "Hunger", "Food")
_LABEL = Style(9, "bold", align="centre")
_FIGURE = Style(11, align="centre")


def score_pad(options: Options, names: Sequence[str], seats: int) -> Part:
    """With a game's own players, or with room for a full table."""
    page = Page(options.page, partial(_draw, list(names) or [""] * seats))
    detail = f"{_CUSTOMERS} customers; fill in by hand or on screen"
    return Part("score-pad", "Score pad", detail, lambda: [page], "common/pencil")


def _draw(names: Sequence[str], pen: Pen) -> None:
    how = "A line for each customer. Write the points under whoever served."
    room = heading(pen, "Lunch Rush score pad", how, "common/lunch-rush", BLUE)
    crib, grid = room.cut_bottom(47, gap=5)
    _draw_grid(pen, grid, names)
    _draw_crib(pen, crib)


def _draw_grid(pen: Pen, grid: Box, names: Sequence[str]) -> None:
    shares = (9, 15, 15, *[147 / len(names)] * len(names))
    columns = grid.columns(shares)
    tallest = max(text_height(n, Style(SMALLEST, "bold"), columns[-1].width - 2) for n in names)
    header, rest = grid.cut_top(max(12, tallest + 2))
    totals, body = rest.cut_bottom(11)
    rows = body.rows(_CUSTOMERS)
    with pen.clipped(grid, 2.5):
        pen.rect(header, fill=tint(BLUE))
        pen.rect(totals, fill=tint(GOLD, 0.6))
        for row in rows[1::2]:
            pen.rect(row, fill=tint(BLUE, 0.94))
    for label, cell in zip(_LEADING, header.columns(shares), strict=False):
        pen.text(cell, label, _LABEL, "middle")
    for seat, name in enumerate(names, 1):
        head, foot = (band.columns(shares)[seat + 2] for band in (header, totals))
        text_field(pen, f"Player {seat}", head, name, _LABEL._replace(size=11))
        text_field(pen, f"Total {seat}", foot, style=_FIGURE)
    titles = (*_LEADING[1:], *(f"Points {seat}" for seat in range(1, len(names) + 1)))
    for customer, row in enumerate(rows, 1):
        first, *cells = row.columns(shares)
        pen.text(first, str(customer), _LABEL._replace(colour=MUTED), "middle")
        pen.line((row.x, row.y), (row.right, row.y), stroke=GREY, width=0.2)
        for title, cell in zip(titles, cells, strict=True):
            text_field(pen, f"Customer {customer}, {title}", cell, style=_FIGURE)
    for column in columns[1:3]:
        pen.line((column.x, grid.y), (column.x, totals.y), stroke=GREY, width=0.2)
    for column in columns[3:]:
        pen.line((column.x, grid.y), (column.x, grid.bottom))
    for y in (header.bottom, totals.y):
        pen.line((grid.x, y), (grid.right, y), width=0.45)
    corner, _ = totals.cut_left(columns[3].x - grid.x)
    pen.text(corner, "Total", Style(14, "display", align="centre"), "middle")
    outline(pen, grid)


def _draw_crib(pen: Pen, box: Box) -> None:
    """Every meal against every hunger, by the referee's own sum."""
    words, chart = box.cut_left(62, gap=4)
    title, rest = words.cut_top(7)
    pen.text(title, "What a meal scores", Style(14, "display"))
    note, art = rest.cut_top(13)
    how = "Find the hunger on the left and the food along the top. A perfect meal is ringed."
    pen.text(note, how, Style(9.5))
    for hunger, place in zip((1, 6), art.columns(2), strict=True):
        pen.picture(f"customers/hunger-{hunger}", place)
    meals = (*FOODS, None)
    header, *rows = chart.rows(len(FOODS) + 1)
    with pen.clipped(chart, 2.5):
        pen.rect(header, fill=INK)
    labels = ("Hunger", *(f"Food {food}" if food else "No food" for food in meals))
    for label, cell in zip(labels, header.columns(len(labels)), strict=True):
        pen.text(cell, label, _LABEL._replace(colour=WHITE), "middle")
    for hunger, row in zip(FOODS, rows, strict=True):
        pen.line((row.x, row.y), (row.right, row.y), stroke=GREY, width=0.2)
        first, *cells = row.columns(len(labels))
        die(pen, Box.around(*first.centre, 5), hunger)
        for food, cell in zip(meals, cells, strict=True):
            if food == hunger:
                pen.circle(*cell.centre, 2.8, fill=GOLD, stroke=INK)
            points = meal_score(food, hunger) if food else -hunger
            pen.text(cell, number(points), _LABEL._replace(size=10), "middle")
    outline(pen, chart)
