"""The army worksheet: rows to build in, above the prices."""

from collections.abc import Iterator
from functools import partial

from printables.booklet.blocks import entry, paragraph
from printables.booklet.flow import Block, stack
from printables.drawing.geometry import Box
from printables.drawing.motifs import MUTED
from printables.drawing.pen import Pen
from printables.drawing.text import Style, bold
from printables.kits.leftovers import forms
from printables.kits.leftovers.forms import WORDS, Column
from printables.kits.leftovers.look import COLOUR, sheet_room, sheets
from printables.kits.leftovers.presets import MOST_ROOM
from printables.kits.leftovers.prices import dice_strips, group_table, quality_table
from printables.options import Options
from printables.parts import Page, Part
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.tables import ARMY_POINTS, INEDIBLE_FROM, MOST_QUALITIES, PLACE_SIZE

_COLUMNS = (
    Column("Name", 38, WORDS),
    Column("Group", 18, WORDS),
    Column("Qualities", 60, WORDS),
    Column("Offence", 13),
    Column("Defence", 13),
    Column("Splash", 11),
    Column("Cover", 16, WORDS._replace(align="centre")),
    Column("Value", 12),
)
_STEPS = (
    (bold("Pick a group"), " for each food, then its qualities: each one once, and no VERY yet."),
    (
        bold("Add the costs"),
        f" for its value. More than {MOST_QUALITIES} qualities needs a value of {INEDIBLE_FROM}.",
    ),
    (bold("Turn points into dice,"), " and add the group’s own. A cover is for secret armies."),
)
_BOXES = {
    "Player": ("Player", 38),
    "Name": ("Name of the army", 52),
    "Room": (f"Room: {PLACE_SIZE} − fresh items", 34),
    "Spent": (f"Spent: up to {ARMY_POINTS}", 27),
    "Bank": ("The rest, to bank", 27),
}
_PRICES = 117.0
"""The height that is left for them."""


def worksheet(content: LeftoversContent, options: Options, usual: bool) -> Part:
    title, picture = "Army worksheet", "leftovers/dairy-gapable"

    def pages() -> list[Page]:
        subtitle = f"Spend {ARMY_POINTS} points on the worst that your shelf has room for."
        top = Block(sheet_room(options.page).height - _PRICES, _draw_form)
        return sheets(options.page, title, subtitle, picture, partial(_prices, content), 2, top)

    detail = "To build an army of your own"
    return Part("worksheet", title, detail, pages, picture, usual=usual, one_for_each="player")


def _draw_form(pen: Pen, box: Box) -> None:
    steps, rest = box.cut_top(12, gap=2)
    for number, (step, cell) in enumerate(zip(_STEPS, steps.columns(3, 4), strict=True), 1):
        entry(str(number), step, cell.width, COLOUR, style=Style(9, leading=1.1)).draw(pen, cell)
    boxes, grid = rest.cut_bottom(11, gap=2)
    top = forms.header(_COLUMNS, COLOUR)
    height = (grid.height - top.height - 0.01) / MOST_ROOM
    rows = (
        forms.row("Army food", number, _COLUMNS, [""] * len(_COLUMNS), box.width, height, COLOUR)
        for number in range(1, MOST_ROOM + 1)
    )
    stack(pen, grid, (top, *rows))
    cells = boxes.columns([share for _, share in _BOXES.values()], gap=2)
    for (name, (label, _)), cell in zip(_BOXES.items(), cells, strict=True):
        forms.labelled_field(pen, f"Army, {name}", label, cell)


def _prices(content: LeftoversContent, width: float) -> Iterator[Block]:
    yield from group_table(content, width)
    yield from dice_strips()
    note = "Count offence and defence apart. 1d+3 is one die plus 3."
    yield paragraph(note, width, Style(8.5, colour=MUTED), gap=1.5)
    yield from quality_table(content, width)
