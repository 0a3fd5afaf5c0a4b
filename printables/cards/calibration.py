"""A two-sided sheet that shows how far a printer's backs drift from its fronts.

Against the light, a line on the back runs through the mark on the front whose number cancels
the drift. The back never moves, so a reading is the whole offset, whatever is set already.
"""

from dataclasses import replace
from functools import partial

from art.palette import TEAL
from printables.booklet.blocks import entry
from printables.booklet.flow import stack
from printables.cards.placement import Slot, back_slot
from printables.drawing.geometry import Box
from printables.drawing.motifs import heading
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.options import LARGEST_OFFSET, Options
from printables.parts import Page
from referee.text import _

_PITCH = 6.5
_READINGS = [half / 2 for half in range(-int(LARGEST_OFFSET * 2), int(LARGEST_OFFSET * 2) + 1)]
_LENGTH = _PITCH * len(_READINGS)
_NAME_ABOVE = 11.0
_STEP = Style(10.5)
_FIGURE = Style(9, "bold", align="centre")
_NAME = Style(15, "display", align="centre")


def calibration_sheet(options: Options) -> list[Page]:
    backs = options.backs if options.duplex else "long-edge"
    options = replace(options, backs=backs, offset_x=0, offset_y=0)
    x, y = options.page.box.centre
    x_scale = Box.around(x, y + 36, 0, _LENGTH)
    y_scale = Box.around(x, y - 50, _LENGTH, 0)
    lines = [back_slot(Slot(scale, 0), options).box for scale in (x_scale, y_scale)]
    return [
        Page(options.page, partial(_draw_scales, x_scale, y_scale, options)),
        Page(options.page, partial(_draw_lines, lines)),
    ]


def _draw_scales(x_scale: Box, y_scale: Box, options: Options, pen: Pen) -> None:
    room = heading(
        pen, _("Line up the backs"), _("A test for your printer"), "common/printer", TEAL
    )
    steps = (
        _("Print both pages on one sheet of plain paper at actual size, flipping on the long edge.")
        if options.backs == "long-edge"
        else _(
            "Print both pages on one sheet of plain paper at actual size, flipping on the "
            "short edge."
        ),
        _(
            "Hold it up to a light, this side towards you. A line should show through each scale. "
            "If the level one is near the foot of the sheet, the printer flipped on the other "
            "edge."
        ),
        _(
            "On each scale, find the mark that the line runs through. Enter those two numbers as "
            "the x and y offsets, and the backs will move to meet the fronts."
        ),
    )
    above = room.cut_top(y_scale.y - _NAME_ABOVE - 4 - room.y)[0]
    stack(
        pen, above, [entry(str(n), s, room.width, TEAL, 7, _STEP) for n, s in enumerate(steps, 1)]
    )
    # Seen from the front, the back's right is our left after a long-edge flip, and its down is
    # our up after a short-edge flip.
    sign = 1 if options.backs == "long-edge" else -1
    count = len(_READINGS)
    for reading, row, column in zip(
        _READINGS, x_scale.rows(count), y_scale.columns(count), strict=True
    ):
        label = _("{n:g}", n=reading)
        x, y = row.x + sign * reading, column.y - sign * reading
        pen.line((x, row.y + 0.6), (x, row.bottom - 0.6), width=0.3)
        pen.text(Box.around(x + 7, row.centre[1], 10, 4), label, _FIGURE, "middle")
        pen.line((column.x + 0.6, y), (column.right - 0.6, y), width=0.3)
        pen.text(Box.around(column.centre[0], y + 4, _PITCH, 4), label, _FIGURE, "middle")
    pen.text(Box.around(x_scale.x - 40, x_scale.centre[1], 60, 7), _("x offset, mm"), _NAME)
    pen.text(
        Box.around(y_scale.centre[0], y_scale.y - _NAME_ABOVE, 60, 7), _("y offset, mm"), _NAME
    )


def _draw_lines(lines: list[Box], pen: Pen) -> None:
    for line in lines:
        pen.line((line.x, line.y), (line.right, line.bottom), width=0.3)
