"""Paths, colours and text as PDF operators.

ReportLab's own path and text objects would spend most of a kit's time in formatting numbers.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import dist
from typing import Any

from reportlab.lib.colors import toColor
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import getFont

from printables.drawing.geometry import Box, Point

PAINTS = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}
"""By whether a path is filled, and whether it is stroked."""
_ESCAPED = {code: f"\\{code:03o}" for code in (*range(32), *b"()\\", *range(127, 256))}
_ROUND = 0.5523
"""How far towards a square's corner a curve's handles reach, to make a quarter of a circle."""


@lru_cache(maxsize=1024)
def rgb(colour: str) -> str:
    return "{:.4g} {:.4g} {:.4g}".format(*toColor(colour).rgb())


def through(points: Sequence[Point]) -> str:
    first, *rest = map(_at, points)
    return " l ".join([f"{first} m {rest[0]}", *rest[1:], ""])


@lru_cache(maxsize=4096)
def rectangle(box: Box, radius: float = 0) -> str:
    if not radius:
        return f"{_at((box.x, box.bottom))} {box.width * mm:.2f} {box.height * mm:.2f} re "
    return rounded(box.corners, radius, _ROUND)


@lru_cache(maxsize=1024)
def rounded(corners: tuple[Point, ...], radius: float, reach: float = 2 / 3) -> str:
    """A closed shape. A corner's curve starts a radius away, or half way along a short side."""
    steps = []
    for at, corner in enumerate(corners):
        start, end = (
            _between(corner, other, radius / max(dist(corner, other), 2 * radius))
            for other in (corners[at - 1], corners[(at + 1) % len(corners)])
        )
        handles = f"{_at(_between(start, corner, reach))} {_at(_between(end, corner, reach))}"
        steps.append(f"{_at(start)} {'l' if at else 'm'} {handles} {_at(end)} c ")
    return f"{''.join(steps)}h "


def written(canvas: Any, start: Point, runs: Iterable[tuple[str, str]], size: float) -> str:
    """A line of text. The canvas's document learns which glyphs it must embed."""
    steps = [f"BT 1 0 0 1 {_at(start)} Tm"]
    for text, typeface in runs:
        font: Any = getFont(typeface)
        for subset, codes in font.splitString(text, canvas._doc):
            name = font.getSubsetInternalName(subset, canvas._doc)
            steps.append(f"{name} {size:g} Tf ({codes.decode('latin-1').translate(_ESCAPED)}) Tj")
    return f"{' '.join(steps)} ET"


def _at(point: Point) -> str:
    """From the pen's millimetres down the page, to points up it."""
    return f"{point[0] * mm:.2f} {-point[1] * mm:.2f}"


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
