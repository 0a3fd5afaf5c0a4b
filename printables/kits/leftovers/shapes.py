"""Soft shapes for the fridge, and the mess in it."""

from collections.abc import Sequence

from art.palette import INK, WHITE, tint
from printables.drawing.geometry import Box, Point
from printables.drawing.pen import Pen

STEEL, FROST = "#b9c6d2", "#eef9ff"
_SLIME, _MOULD = "#9fdc3c", "#6fbf9a"


def solid(pen: Pen, box: Box, radius: float, fill: str, width: float = 0.7) -> None:
    pen.rect(box, radius, fill=fill, stroke=INK, width=0.25 if pen.low_ink else width)


def moulded(
    pen: Pen, corners: Sequence[Point], radius: float, fill: str, width: float = 0.7
) -> None:
    """A polygon with rounded corners."""
    pen.polygon(corners, radius, fill=fill, stroke=INK, width=0.25 if pen.low_ink else width)


def tapered(box: Box, top: float = 0, bottom: float = 0) -> tuple[Point, ...]:
    """A box's corners, drawn in by so much on each side."""
    upper, lower = box.inset(top, 0).corners, box.inset(bottom, 0).corners
    return (*upper[:2], *lower[2:])


def glint(pen: Pen, box: Box, colour: str = WHITE) -> None:
    if not pen.low_ink:
        pen.rect(box, min(box.size) / 2, fill=colour)


def blob(pen: Pen, parts: Sequence[Box], fill: str) -> None:
    """Rounded parts with one outline round them all."""
    for part in parts:
        pen.rect(part, min(part.size) / 2, stroke=INK, width=1)
    for part in parts:
        pen.rect(part, min(part.size) / 2, fill=fill)


def slime(pen: Pen, x: float, y: float, drips: Sequence[float]) -> None:
    """A spill, with drips of these lengths."""
    runs = [Box(x + 2 + 4.4 * at, y + 0.5, 3.2, length) for at, length in enumerate(drips)]
    blob(pen, [Box(x, y, 4.4 * len(drips) + 2.8, 3), *runs], _SLIME)
    for run in runs:
        glint(pen, Box(run.x + 0.7, run.bottom - 3, 0.7, 1.8), tint(_SLIME, 0.7))


def mould(pen: Pen, x: float, y: float) -> None:
    spots = ((-9, 1.6, 2), (-4, 0.8, 4.6), (0, 0, 6), (4, 1.2, 4), (8.5, 0, 2.4), (12, 1.8, 1.4))
    blob(pen, [Box.around(x + dx, y + dy, size) for dx, dy, size in spots], _MOULD)
    for dx, dy in ((-4.2, 0.6), (-0.6, -1), (1, 1), (4.2, 1.2)):
        glint(pen, Box.around(x + dx, y + dy, 0.9))
