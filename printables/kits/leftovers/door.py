"""The two open doors, with their seals, handles and racks.

What stands in a rack has no face and stays behind a rail, so that nobody takes it for a food.
"""

from itertools import cycle

from art.palette import BLUE, CREAM, CRIMSON, GOLD, GREEN, INK, ORANGE, PURPLE, WHITE, mix, tint
from printables.drawing.geometry import Box, Point
from printables.drawing.pen import Pen
from printables.kits.leftovers.look import ENAMEL
from printables.kits.leftovers.shapes import FROST, STEEL, glint, moulded, slime, solid, tapered

_LINER = tint(ENAMEL, 0.8)
_BOTTLES = (
    ((20, 1.0, 10, WHITE, BLUE), (16, 0.8, 6, "#e23b3b", WHITE), (17, 0.55, 14, GREEN, GOLD)),
    ((18, 0.55, 15, PURPLE, WHITE), (15, 0.8, 5, GOLD, CRIMSON), (20, 1.0, 8, ORANGE, GREEN)),
)
"""A rackful: each one's width, share of the height, neck, colour and cap."""


def draw_door(pen: Pen, box: Box, rise: float, drop: float, grip: float) -> None:
    """Its free edge is nearer, so it rises and drops. The handle is `grip` below its top."""

    def panel(inset: float) -> tuple[Point, ...]:
        near = box.inset(inset)
        free = ((near.right, near.y - rise), (near.right, near.bottom + drop))
        return ((near.x, near.y), *free, (near.x, near.bottom))

    for y in (box.y + 14, box.bottom - 26):
        solid(pen, Box(box.x - 6, y, 9, 12), 2, STEEL)
        pen.line((box.x - 2, y), (box.x - 2, y + 12))
    bar = Box(box.right + 2.3, box.y + grip, 4.4, min(box.height * 0.5, 90))
    for y in (bar.y + 4, bar.bottom - 9):
        solid(pen, Box(box.right - 1, y, 5, 5), 0, mix(STEEL, INK, 0.4))
    solid(pen, bar, 2.2, STEEL, 0.9)
    glint(pen, Box(bar.x + 1.1, bar.y + 3, 1, bar.height * 0.6))
    moulded(pen, panel(0), 10, ENAMEL, 1.4)
    moulded(pen, panel(3.4), 7, mix(STEEL, INK, 0.55), 0.5)
    moulded(pen, panel(5.6), 5, _LINER, 0.5)


def draw_eggs(pen: Pen, box: Box) -> None:
    rail, above = box.cut_bottom(9)
    for cell, fill in zip(above.inset(3, 0).columns(4, 1), cycle((CREAM, "#ecc49a"))):
        egg = Box(cell.x - 1.5, rail.y - 16, cell.width + 3, 20)
        moulded(pen, tapered(egg, top=3.5), 12, fill)
        glint(pen, Box(egg.x + 5.4, egg.y + 4, 1.2, 4))
    _draw_rail(pen, rail)


def draw_rack(pen: Pen, box: Box, number: int) -> None:
    rail, bottles = box.cut_bottom(13)[0], _BOTTLES[number % len(_BOTTLES)]
    cells = box.inset(4, 2).columns([bottle[0] for bottle in bottles], 2)
    for cell, (_, share, neck, fill, cap) in zip(cells, bottles, strict=True):
        top, body = cell.cut_bottom(cell.height * share)[0].cut_top(4)
        narrow = body.inset((body.width - neck) / 2, 0)
        shoulder = body.y + 2 + (body.width - neck) * 1.2
        side = ((narrow.x, body.y - 2), (narrow.x, body.y + 3), (body.x, shoulder))
        left = (*side, (body.x, body.bottom))
        moulded(pen, (*left, *((body.x + body.right - x, y) for x, y in left[::-1])), 3, fill)
        glint(pen, Box(body.x + 2, shoulder + 2, 1.4, 6), tint(fill, 0.7))
        solid(pen, Box.around(*top.centre, neck + 2, 4.4), 1.2, cap)
    _draw_rail(pen, rail)
    slime(pen, rail.x + (40, 8)[number % 2], rail.y - 1, (6, 11, 8))


def _draw_rail(pen: Pen, box: Box) -> None:
    moulded(pen, tapered(box, bottom=2), 3, tint(ENAMEL, 0.4))
    solid(pen, box.inset(-1, 0).cut_top(3.2)[0], 1.6, FROST)
