"""What each part of drawing an SVG weighs: the microseconds that resvg took on a slow laptop.

They only estimate, so the printer also stops a drawing that runs too long.
"""

import math
from collections import Counter
from xml.etree.ElementTree import Element

from referee.editions import limits
from referee.editions.faults import UnreadableError
from referee.editions.pictures.svg_geometry import numbers

SIDE = 900
"""The pixels along a printed picture's longer side."""

SHAPE, SEGMENT, STROKED_SEGMENT, DASH, LETTER, EMBEDDED_BYTE = 15, 2, 4, 6, 100, 0.1
# For each pixel along an edge, or covered.
EDGE, FLAT, SEE_THROUGH, SHADED, LAYER, FILTERED = 0.25, 0.001, 0.015, 0.05, 0.05, 0.15
_OCTAVE, _NEIGHBOUR = 0.3, 0.01


class TooMuchWorkError(UnreadableError):
    def __init__(self, cause: str) -> None:
        super().__init__(
            f"Its {cause} would take too long to draw. Simplify it, or save it as a PNG."
        )
        self.cause = cause


class Tally:
    def __init__(self) -> None:
        self._by_cause = Counter[str]()
        self._total = 0.0

    def add(self, work: float, cause: str) -> None:
        if math.isnan(work):  # Sizes too large for a number are not drawn.
            return
        self._by_cause[cause] += math.ceil(min(work, limits.SVG_WORK))
        self._total += work
        if self._total > limits.SVG_WORK:
            raise TooMuchWorkError(self._by_cause.most_common(1)[0][0])


def covered(size: complex, most: float = SIDE) -> float:
    return min(abs(size.real), most) * min(abs(size.imag), most)


def filter_step(step: Element, scale: float) -> float:
    """The work that one step of a filter does on a pixel."""

    def product(name: str, usual: float) -> float:
        given = numbers(step.get(name, "")) or [usual]
        return abs(given[0] * given[-1])

    if step.tag == "feTurbulence":
        return FILTERED + _OCTAVE * math.sqrt(product("numOctaves", 1))
    if step.tag == "feMorphology":
        return FILTERED + _NEIGHBOUR * min(4 * product("radius", 0) * scale * scale, SIDE * SIDE)
    if step.tag == "feConvolveMatrix":
        return FILTERED + 2 * _NEIGHBOUR * product("order", 3)
    if step.tag in ("feGaussianBlur", "feDropShadow"):
        return FILTERED
    return FILTERED * (1 + len(step) / 4) / 2
