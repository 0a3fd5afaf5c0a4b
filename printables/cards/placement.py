"""Where cards go on a sheet, and where each back must go to lie behind its front."""

from itertools import product
from typing import NamedTuple

from printables.drawing.geometry import MARGIN, Box, Size
from printables.options import BLEED, Options

FOLD_LANE = 3.6
"""The bare strip along the fold, which says what to do with the sheet."""
_FOLD_GUTTER = BLEED + FOLD_LANE / 2
"""From the fold to the nearest cut."""


class Slot(NamedTuple):
    box: Box
    """The cut, as it lies on the page."""
    turn: int
    """Clockwise, in degrees."""


def front_slots(card: Size, options: Options) -> list[Slot]:
    """As many as fit, upright unless turning them fits more."""
    return max((_grid(card, turn, options) for turn in (0, 90)), key=len)


def back_slot(front: Slot, options: Options) -> Slot:
    """A sheet turned over, or folded, is its own mirror image."""
    box, page = front.box, options.page
    if options.backs == "short-edge":
        behind = Slot(box._replace(y=page.height - box.bottom), 180 - front.turn)
    else:
        behind = Slot(box._replace(x=page.width - box.right), -front.turn)
    if options.backs == "fold":
        return behind
    return behind._replace(box=behind.box.shifted(options.offset_x, options.offset_y))


def _grid(card: Size, turn: int, options: Options) -> list[Slot]:
    cut = card.turned if turn else card
    bleed = BLEED if options.bleed else 0
    cell = Size(cut.width + 2 * bleed, cut.height + 2 * bleed)
    room = options.page.box.inset(MARGIN)
    if options.backs == "fold":
        room, _ = room.cut_left(room.width / 2 - _FOLD_GUTTER + bleed)
    columns, rows = (int(space / size + 1e-6) for space, size in zip(room.size, cell, strict=True))
    grid = Box.around(*room.centre, columns * cell.width, rows * cell.height)
    left = room.right - grid.width if options.backs == "fold" else grid.x
    return [
        Slot(Box(left + column * cell.width, grid.y + row * cell.height, *cell).inset(bleed), turn)
        for row, column in product(range(rows), range(columns))
    ]
