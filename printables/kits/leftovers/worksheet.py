"""The army worksheet: rows to build in, above the prices."""

from collections.abc import Iterator
from functools import partial

from printables.booklet.blocks import entry, paragraph
from printables.booklet.flow import Block, stack
from printables.drawing.geometry import Box
from printables.drawing.motifs import MUTED
from printables.drawing.pen import Pen
from printables.drawing.text import Style, marked_up
from printables.kits.leftovers import forms
from printables.kits.leftovers.forms import WORDS, Column
from printables.kits.leftovers.look import COLOUR, sheet_room, sheets
from printables.kits.leftovers.presets import MOST_ROOM
from printables.kits.leftovers.prices import dice_strips, group_table, quality_table
from printables.options import Options
from printables.parts import Page, Part
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.tables import ARMY_POINTS, INEDIBLE_FROM, MOST_QUALITIES, PLACE_SIZE
from referee.text import Message, _

_COLUMNS = (
    Column(Message("Name"), 38, WORDS),
    Column(Message("Group"), 18, WORDS),
    Column(Message("Qualities"), 60, WORDS),
    Column(Message("Offence"), 13),
    Column(Message("Defence"), 13),
    Column(Message("Splash"), 11),
    Column(Message("Cover"), 16, WORDS._replace(align="centre")),
    Column(Message("Value"), 12),
)
_STEPS = (
    Message("**Pick a group** for each food, then its qualities: each one once, and no VERY yet."),
    Message(
        "**Add the costs** for its value. More than {most} qualities needs a value of {value}.",
        most=MOST_QUALITIES,
        value=INEDIBLE_FROM,
    ),
    Message("**Turn points into dice,** and add the group’s own. A cover is for secret armies."),
)
_BOXES = (
    (Message("Player"), 38),
    (Message("Name of the army"), 52),
    (Message("Room: {room} − fresh items", room=PLACE_SIZE), 34),
    (Message("Spent: up to {points}", points=ARMY_POINTS), 27),
    (Message("The rest, to bank"), 27),
)
_PRICES = 117.0
"""The height that is left for them."""


def worksheet(content: LeftoversContent, options: Options, usual: bool) -> Part:
    title, picture = _("Army worksheet"), "leftovers/dairy-gapable"

    def pages() -> list[Page]:
        subtitle = _(
            "Spend {points} points on the worst that your shelf has room for.", points=ARMY_POINTS
        )
        top = Block(sheet_room(options.page).height - _PRICES, _draw_form)
        return sheets(options.page, title, subtitle, picture, partial(_prices, content), 2, top)

    detail = _("To build an army of your own")
    return Part("worksheet", title, detail, pages, picture, usual=usual, one_for_each="player")


def _draw_form(pen: Pen, box: Box) -> None:
    steps, rest = box.cut_top(12, gap=2)
    for number, (step, cell) in enumerate(zip(_STEPS, steps.columns(3, 4), strict=True), 1):
        block = entry(str(number), marked_up(step), cell.width, COLOUR, style=Style(9, leading=1.1))
        block.draw(pen, cell)
    boxes, grid = rest.cut_bottom(11, gap=2)
    top = forms.header(_COLUMNS, COLOUR)
    height = (grid.height - top.height - 0.01) / MOST_ROOM
    rows = (
        forms.row(_("Army food"), number, _COLUMNS, [""] * len(_COLUMNS), box.width, height, COLOUR)
        for number in range(1, MOST_ROOM + 1)
    )
    stack(pen, grid, (top, *rows))
    cells = boxes.columns([share for _label, share in _BOXES], gap=2)
    for (label, _share), cell in zip(_BOXES, cells, strict=True):
        forms.labelled_field(pen, _("Army, {field}", field=label), label, cell)


def _prices(content: LeftoversContent, width: float) -> Iterator[Block]:
    yield from group_table(content, width)
    yield from dice_strips()
    note = _("Count offence and defence apart. 1d+3 is one die plus 3.")
    yield paragraph(note, width, Style(8.5, colour=MUTED), gap=1.5)
    yield from quality_table(content, width)
