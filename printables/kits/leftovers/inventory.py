"""The inventory control sheets (ML35): blank, or filled in from a game in progress."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from art.palette import INK, text_on, tint
from printables.booklet.blocks import paragraph
from printables.booklet.flow import Block
from printables.drawing.fields import text_field
from printables.drawing.geometry import Box
from printables.drawing.motifs import MUTED
from printables.drawing.pen import Pen
from printables.drawing.text import Style, marked_up, text_height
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
from printables.kits.leftovers.tonight import Tonight
from printables.options import Options
from printables.parts import Page, Part
from referee.games.leftovers import GAME, fridge
from referee.games.leftovers.state import State
from referee.games.leftovers.tables import PLACE_SIZE
from referee.games.leftovers.wording import capital
from referee.text import Message, _

_FOOD = (
    Column(Message("Name"), 33, WORDS),
    Column(Message("Group"), 16, WORDS),
    Column(Message("Owner"), 16, WORDS),
    Column(Message("Qualities"), 42, WORDS, Message("Qualities (mark VERY)")),
    Column(Message("Offence"), 12),
    Column(Message("Defence"), 12),
    Column(Message("Splash"), 10),
    Column(Message("Value"), 10),
    Column(Message("Tired"), 11),
)
_LARGE = FIGURE._replace(size=12, align="left")
_PLAYER = (
    Column(Message("Name"), 52, WORDS._replace(size=10)),
    Column(Message("Shelf"), 18, WORDS._replace(size=10)),
    Column(Message("Bank"), 44, _LARGE, Message("Bank (points to spend)")),
    Column(Message("Active points"), 44, _LARGE, Message("Active points (your foods’ value)")),
    Column(Message("Actions"), 22, _LARGE),
)
_KEY = Message(
    "**A row for each item.** Fresh food has just “fresh”, under Qualities, until it is explored. "
    "**1d+3** is one die plus 3 points. Tick **Tired** when a food attacks, and clear it after a "
    "turn of rest. Under **Explored by**, tick each player who may attack it."
)
_BAND, _HEADER, _GAP, _MARKER = 7.5, 5.6, 4.0, 9.0


def inventory(tonight: Tonight, view: State | None, options: Options) -> Part:
    """Named players keep their game on the food cards, and need none."""
    filled = view is not None
    return Part(
        "inventory",
        _("Inventory control sheets"),
        _("Filled in from your game")
        if filled
        else _("To play with no board, by hand or on screen"),
        partial(_pages, tonight, view, options),
        "common/pencil",
        usual=filled or tonight.anyone,
        filled_in=filled,
        one_for_each=None if filled else "game",
    )


def _pages(tonight: Tonight, view: State | None, options: Options) -> list[Page]:
    subtitle = _("Marauding Leftovers: every item in the fridge, place by place.")
    if view and entries.is_private(view):
        subtitle = _("Private: these sheets show your secret foods. Keep them from your rivals.")
    elif view and view.rules.secret and view.outcome is None:
        subtitle = _(
            "Secret armies: only what everyone knows. Copy your own foods on to a worksheet."
        )
    blocks = partial(_blocks, tonight, view, sheet_room(options.page).height)
    return sheets(options.page, _("Inventory control"), subtitle, GAME.picture, blocks)


def _blocks(tonight: Tonight, view: State | None, tallest: float, width: float) -> Iterator[Block]:
    seats, notes = tonight.seats, SHELF_NOTES if tonight.anyone else {}
    # Two places fill a sheet, with a little to spare for rows that grow.
    half = (tallest - _GAP) / 2 - (7 if view else 0.1)
    yield from _players(view, seats, width, half)
    for place, name in enumerate(fridge.place_names(seats)):
        rows = (
            {f.number: entries.entry(view, f) for f in view.foods if f.place == place}
            if view
            else {}
        )
        note = (
            _controller(view, place)
            if view
            else " ".join(f"{line}." for line in notes.get(name, ()))
        )
        yield from together(_place(name, note, rows, seats, width, half), tallest)


def _controller(view: State, place: int) -> str:
    seat = fridge.controllers(view).get(place)
    return "" if seat is None else _("Controlled by player {number}", number=seat + 1)


def _place_heading(name: str, note: str, columns: Sequence[Column]) -> Block:
    colour = place_colour(name)

    def draw(pen: Pen, box: Box) -> None:
        band, labels = box.cut_top(_BAND)
        pen.rect(box, 2.5, fill=colour, stroke=INK, width=0.25)
        title, rest = band.inset(3, 0.5).cut_left(40)
        pen.text(
            title,
            str(capital(fridge.PLACES[name])),
            Style(13, "display", text_on(colour)),
            "middle",
        )
        pen.text(rest, note, Style(9, "italic", text_on(colour), "right"), "middle")
        forms.header(columns, colour).draw(pen, labels)
        ticks = forms.cells_of(columns, labels.inset(0, 0.5))[len(_FOOD) :]
        above = Box(ticks[0].x, ticks[0].y, box.right - ticks[0].x, 2.8)
        pen.text(above, _("Explored by"), Style(7.5, "bold", align="centre"))
        for number, cell in enumerate(ticks, 1):
            pen.text(cell.cut_bottom(2.8)[0], str(number), Style(7.5, align="centre"))

    return Block(_BAND + 7, draw, _GAP, sticks=True, bookmark=str(capital(fridge.PLACES[name])))


def _place(
    name: str, note: str, rows: Mapping[int, Entry], seats: int, width: float, height: float
) -> Iterator[Block]:
    ticks = (
        Column(_("Explored by {number}", number=n + 1), 20 / seats, label="", ruled=not n)
        for n in range(seats)
    )
    columns = (*_FOOD, *ticks)
    top = _place_heading(name, note, columns)
    yield top
    each = (height - top.height) / PLACE_SIZE
    for number in range(1, PLACE_SIZE + 1):
        row = rows.get(number, Entry())
        cells: list[Cell] = [*row[:-1], *(seat in row.explored_by for seat in range(seats))]
        line = forms.row(
            str(capital(fridge.PLACES[name])),
            number,
            columns,
            cells,
            width,
            each,
            place_colour(name),
        )
        yield line._replace(header=top)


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
        row = forms.row(_("Player"), seat + 1, _PLAYER, tally, width - _MARKER - 1.5, 15, COLOUR)
        blocks.append(marked(row, seat))
    key = paragraph(marked_up(_KEY), width, Style(8.5, colour=MUTED), gap=2.5)
    spare = height - sum(block.gap + block.height for block in (*blocks, key)) - 3
    yield from (*blocks, _notes(entries.notes(view) if view else "", width, spare), key)


def _notes(text: str, width: float, height: float) -> Block:
    style = Style(9.5)
    needed = text_height(text, style, width - 35) + 1

    def draw(pen: Pen, box: Box) -> None:
        pen.rect(box, 2.5, fill=tint(COLOUR, 0.95), stroke=INK, width=0.25)
        art, words = box.inset(2.5, 2).cut_right(26, gap=2)
        pen.picture("leftovers/bin", art)
        title, rest = words.cut_top(5)
        label = _("Where the game stands") if text else _("House rules, and foods thrown out")
        pen.text(title.inset(0.6, 0), label, Style(11, "display"))
        field = rest.cut_top(needed)[0] if text else rest
        text_field(pen, _("Notes"), field, text, style, multiline=True)

    return Block(max(height, needed + 9), draw, gap=3)
