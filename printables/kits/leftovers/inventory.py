"""The inventory control sheets (ML35): blank, or filled in from a game in progress."""

from collections.abc import Iterator, Sequence
from functools import partial

from art.palette import INK, text_on, tint
from printables.booklet.blocks import paragraph
from printables.booklet.flow import Block
from printables.drawing.fields import text_field
from printables.drawing.geometry import Box
from printables.drawing.motifs import MUTED
from printables.drawing.pen import Pen
from printables.drawing.text import Style, bold, text_height
from printables.kits.leftovers import entries, forms
from printables.kits.leftovers.board import SHELF_NOTES
from printables.kits.leftovers.entries import Entry, Tally
from printables.kits.leftovers.forms import FIGURE, WORDS, Cell, Column
from printables.kits.leftovers.look import (
    COLOUR,
    owner_marker,
    place_colour,
    sheet_room,
    sheets,
    together,
)
from printables.kits.leftovers.prices import illustrated
from printables.options import Options
from printables.parts import Page, Part
from referee.games.leftovers import GAME, fridge
from referee.games.leftovers.content import PLACE_SIZE
from referee.games.leftovers.state import State

_MOST_PLAYERS = GAME.seats[-1]
_FOOD = (
    Column("Name", 33, WORDS),
    Column("Group", 16, WORDS),
    Column("Owner", 16, WORDS),
    Column("Qualities", 47, WORDS, "Qualities (mark VERY)"),
    Column("Offence", 12),
    Column("Defence", 12),
    Column("Splash", 10),
    Column("Value", 10),
    Column("Tired", 8),
)
_LARGE = FIGURE._replace(size=12, align="left")
_PLAYER = (
    Column("Name", 52, WORDS._replace(size=10)),
    Column("Shelf", 18, WORDS._replace(size=10)),
    Column("Bank", 44, _LARGE, "Bank (points to spend)"),
    Column("Active points", 44, _LARGE, "Active points (your foods’ value)"),
    Column("Actions", 22, _LARGE),
)
_KEY = (
    bold("A row for each item. "),
    "Put “fresh” under Qualities, and fill in the rest when it is explored. ",
    bold("1d+3"),
    " is one die plus 3 points. Tick ",
    bold("Tired"),
    " when a food attacks, and clear it after a turn of rest. Under ",
    bold("Explored by"),
    ", tick each player who may attack it.",
)
_BAND, _HEADER, _GAP, _MARKER = 7.5, 5.0, 4.0, 9.0


def inventory(view: State | None, options: Options) -> Part:
    detail = "Fill in by hand or on screen" if view is None else "Filled in from your game"
    pages = partial(_pages, view, options)
    return Part("inventory", "Inventory control sheets", detail, pages, "common/pencil")


def _pages(view: State | None, options: Options) -> list[Page]:
    subtitle = "Marauding Leftovers: every item in the fridge, place by place."
    if view and entries.is_private(view):
        subtitle = "Private: these sheets show your secret foods. Keep them from your rivals."
    elif view and view.rules.secret and view.outcome is None:
        subtitle = "Secret armies: these sheets show only what every player knows."
    blocks = partial(_blocks, view, sheet_room(options.page).height)
    return sheets(options.page, "Inventory control", subtitle, GAME.picture, blocks)


def _blocks(view: State | None, tallest: float, width: float) -> Iterator[Block]:
    seats = len(view.players) if view else _MOST_PLAYERS
    # Two places fill a sheet, with a little to spare for rows that grow.
    half = (tallest - _GAP) / 2 - (7 if view else 0.1)
    yield from _players(view, seats, width, half)
    for place, name in enumerate(fridge.place_names(seats)):
        rows = [entries.entry(view, food) for food in fridge.foods_in(view, place)] if view else []
        note = _controller(view, place) if view else SHELF_NOTES.get(name, "")
        blocks = list(_place(name, note, rows, seats, width, half))
        fits = sum(block.height for block in blocks) < tallest
        yield from together(blocks) if fits else _in_parts(blocks, tallest)


def _in_parts(blocks: Sequence[Block], tallest: float) -> Iterator[Block]:
    """A place that is longer than a sheet repeats its heading on the next."""
    top, part = list(blocks[:2]), list[Block]()
    for row in blocks[2:]:
        if part and sum(block.height for block in (*top, *part, row)) >= tallest:
            yield from together(top + part)
            part = []
        part.append(row)
    yield from together(top + part)


def _controller(view: State, place: int) -> str:
    seat = fridge.controllers(view).get(place)
    return "" if seat is None else f"Controlled by player {seat + 1}"


def _band(title: str, note: str, colour: str) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        with pen.clipped(box.inset(-0.3)):
            pen.rect(box._replace(height=box.height + 4), 2.5, fill=colour, stroke=INK, width=0.25)
        name, rest = box.inset(3, 0.5).cut_left(40)
        pen.text(name, title, Style(13, "display", text_on(colour)), "middle")
        pen.text(rest, note, Style(9, "italic", text_on(colour), "right"), "middle")

    return Block(_BAND, draw, _GAP, sticks=True, bookmark=title)


def _place(
    name: str, note: str, rows: Sequence[Entry], seats: int, width: float, height: float
) -> Iterator[Block]:
    colour, title = place_colour(name), name.capitalize()
    ticks = [Column(f"Explored by {n + 1}", 18 / seats, label="") for n in range(seats)]
    columns = (*_FOOD, *ticks)

    def explorers(pen: Pen, box: Box) -> None:
        cells = forms.cells_of(columns, box)[len(_FOOD) :]
        label = Box(cells[0].x, box.y + 0.3, box.right - cells[0].x, 2.8)
        pen.text(label, "Explored by", Style(7.5, "bold", align="centre"))
        for number, cell in enumerate(cells, 1):
            pen.text(cell.cut_bottom(3)[0], str(number), Style(7.5, align="centre"))

    top = illustrated(forms.header(columns, colour), _HEADER + 1.5, explorers)
    yield _band(title, note, colour)
    yield top
    each = (height - _BAND - top.height) / PLACE_SIZE
    for number, row in enumerate([*rows, *[Entry()] * (PLACE_SIZE - len(rows))], 1):
        cells: list[Cell] = [*row[:-1], *(seat in row.explored_by for seat in range(seats))]
        yield forms.row(title, number, columns, cells, width, each, colour)


def _players(view: State | None, seats: int, width: float, height: float) -> Iterator[Block]:
    def marked(row: Block, seat: int | None) -> Block:
        def draw(pen: Pen, box: Box) -> None:
            marker, rest = box.cut_left(_MARKER, gap=1.5)
            row.draw(pen, rest)
            if seat is not None:
                owner_marker(pen, Box.around(*marker.centre, _MARKER), seat)

        return row._replace(draw=draw)

    blocks = [marked(forms.header(_PLAYER, COLOUR, _HEADER), None)]
    for seat in range(seats):
        tally = entries.tally(view, seat) if view else Tally()
        row = forms.row("Player", seat + 1, _PLAYER, tally, width - _MARKER - 1.5, 13, COLOUR)
        blocks.append(marked(row, seat))
    key = paragraph(_KEY, width, Style(8.5, colour=MUTED), gap=2.5)
    spare = height - sum(block.gap + block.height for block in (*blocks, key)) - 3
    yield from (*blocks, _notes(entries.notes(view) if view else "", width, spare), key)


def _notes(text: str, width: float, height: float) -> Block:
    style = Style(9.5)

    def draw(pen: Pen, box: Box) -> None:
        pen.rect(box, 2.5, fill=tint(COLOUR, 0.95), stroke=INK, width=0.25)
        art, words = box.inset(2.5, 2).cut_right(26, gap=2)
        pen.picture("leftovers/bin", art)
        title, rest = words.cut_top(5)
        label = "Where the game stands" if text else "House rules, and foods thrown out"
        pen.text(title.inset(0.6, 0), label, Style(11, "display"))
        text_field(pen, "Notes", rest, text, style)

    return Block(max(height, text_height(text, style, width - 35) + 10), draw, gap=3)
