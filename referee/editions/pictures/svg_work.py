"""How much drawing an SVG asks for, weighed without drawing it. A few lines can ask for years."""

import math
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from referee.editions import limits
from referee.editions.pictures import svg_weights as weights
from referee.editions.pictures.svg_geometry import (
    Matrix,
    Outline,
    corners,
    extent,
    length,
    outline,
    proportions,
    transformed,
    view_box,
)
from referee.editions.pictures.svg_styles import MARKERS
from referee.editions.pictures.svg_weights import SIDE, Tally, TooMuchWorkError, covered

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "image"}
GROUPS = {"svg", "g", "switch"}

_MOST_VISITS = 2 * limits.SVG_SHAPES
_MOST_ATTRIBUTES, _LONGEST_VALUE = 100, 200
_BULKY = ("d", "points", "xlink:href")
_INHERITED = {"fill", "fill-opacity", "stroke", "stroke-dasharray", "stroke-width", *MARKERS}
_LINK = re.compile(r"url\(#([^)]*)\)")


class _Place(NamedTuple):
    """What a shape takes from those round it."""

    matrix: Matrix
    style: dict[str, str]
    cause: str = "shapes"
    times: float = 1
    within: tuple[Element, ...] = ()


def weigh(root: Element) -> None:
    """Refuses too much, and names the cause. Its styles must have been applied."""
    root = _abridged(root)
    size = proportions(root)
    page = view_box(root) or size
    for side in ("width", "height"):
        root.attrib.pop(side, None)
    matrix = Matrix().zoomed(SIDE / max(size.real, size.imag) * _fit(page, size))
    try:
        _Scales(root, page).drawn(root, _Place(matrix, {}))
    except OverflowError as error:
        raise TooMuchWorkError("shapes") from error


def _abridged(element: Element) -> Element:
    """A copy that is quick to look at again and again, however it has been padded."""
    kept = islice(element.items(), _MOST_ATTRIBUTES)
    copy = Element(element.tag, {name: value[:_LONGEST_VALUE] for name, value in kept})
    copy.attrib |= {name: element.attrib[name] for name in _BULKY if name in element.attrib}
    if element.tag == "text":
        copy.text = "".join(element.itertext())
    else:
        copy.extend(map(_abridged, element))
    return copy


def _fit(box: complex, room: complex) -> float:
    return min(room.real / box.real, room.imag / box.imag)


def _style(element: Element, outer: dict[str, str]) -> dict[str, str]:
    own = {name: value for name, value in element.items() if name in _INHERITED}
    return outer | {name: value for name, value in own.items() if value != "inherit"}


class _Scales:
    def __init__(self, root: Element, page: complex) -> None:
        self._page = page
        self._ids = {each.attrib["id"]: each for each in [*root.iter()][::-1] if each.get("id")}
        self._outlines: dict[Element, Outline] = {}
        self._tally, self._visits = Tally(), 0

    def _contents(self, element: Element, place: _Place) -> list[complex]:
        """Weighs what is in it, and gives the box round that, in pixels."""
        if element in place.within:
            return []
        place = place._replace(within=(*place.within, element))
        return corners(point for child in element for point in self.drawn(child, place))

    def _spend(self, work: float, place: _Place, cause: str = "") -> None:
        self._tally.add(work * place.times, cause or place.cause)

    def _linked(self, value: str, tag: str) -> Iterator[Element]:
        found = (self._ids.get(name) for name in _LINK.findall(value))
        return (each for each in found if each is not None and each.tag == tag)

    def _target(self, element: Element) -> Element | None:
        return self._ids.get(element.get("xlink:href", "")[1 : _LONGEST_VALUE + 1])

    def drawn(self, element: Element, place: _Place) -> list[complex]:
        self._visits += 1
        if self._visits > _MOST_VISITS or len(place.within) > 2 * limits.SVG_DEPTH:
            raise TooMuchWorkError(place.cause)
        if element.get("display") == "none":
            return []
        self._spend(len(element.attrib) + len(element.get("transform", "")), place)
        matrix = transformed(place.matrix, element.get("transform", ""))
        place = place._replace(matrix=matrix, style=_style(element, place.style))
        if element.tag in SHAPES:
            box = self._shape(element, place)
        elif element.tag == "text":
            box = self._text(element, place)
        elif element.tag == "use":
            box = self._reused(element, place)
        elif element.tag in GROUPS:
            box = self._contents(element, self._in_view(element, element, place))
        else:
            return []
        self._effects(element, place, box)
        return box

    def _in_view(self, view: Element, sized: Element, place: _Place) -> _Place:
        if box := view_box(view):
            room = self._size(sized, "width", "height", self._page, self._page)
            return place._replace(matrix=place.matrix.zoomed(_fit(box, room)))
        return place

    def _size(self, element: Element, x: str, y: str, whole: complex, usual: complex) -> complex:
        return complex(
            length(element.get(x, ""), whole.real, usual.real),
            length(element.get(y, ""), whole.imag, usual.imag),
        )

    def _reused(self, use: Element, place: _Place) -> list[complex]:
        if (target := self._target(use)) is None or use in place.within:
            return []
        place = place._replace(
            matrix=place.matrix.within(Matrix(origin=self._size(use, "x", "y", self._page, 0))),
            cause="repeated shapes" if place.cause == "shapes" else place.cause,
            within=(*place.within, use),
        )
        if target.tag in ("symbol", "svg"):
            place = place._replace(style=_style(target, place.style))
            return self._contents(target, self._in_view(target, use, place))
        return self.drawn(target, place)

    def _text(self, text: Element, place: _Place) -> list[complex]:
        letters = len(text.text or "")
        self._spend(weights.LETTER * letters, place)
        size, start = length(text.get("font-size", ""), 16, 16), self._size(text, "x", "y", 0, 0)
        return corners(map(place.matrix.at, (start, start + complex(letters / 2, -1) * size)))

    def _shape(self, shape: Element, place: _Place) -> list[complex]:
        if shape not in self._outlines:
            self._outlines[shape] = outline(shape, self._page)
        segments, edge, box = self._outlines[shape]
        box, style = corners(map(place.matrix.at, box)), place.style
        edges = weights.EDGE * min(edge * place.matrix.scale, segments * SIDE)
        self._spend(weights.SHAPE, place)
        if shape.tag == "image":
            embedded = weights.EMBEDDED_BYTE * len(shape.get("xlink:href", ""))
            self._spend(embedded + weights.SHADED * covered(extent(box)), place)
            return box
        if (fill := style.get("fill", "")) != "none":
            faint = length(style.get("fill-opacity", "1"), 1) < 1
            rate = weights.SEE_THROUGH if faint else weights.FLAT
            rate = weights.SHADED if fill.startswith("url") else rate
            self._spend(weights.SEGMENT * segments + edges + rate * covered(extent(box)), place)
            self._pattern(fill, place, box)
        if (stroke := style.get("stroke", "none")) != "none":
            self._spend(weights.STROKED_SEGMENT * segments + 2 * edges, place)
            self._pattern(stroke, place, box)
            dashes = style.get("stroke-dasharray", "").replace(",", " ").split()
            if (period := sum(length(dash, abs(self._page)) for dash in dashes)) > 0:
                count = edge / period * len(dashes) / 2
                self._spend(weights.DASH * count, place, "dashes")
        for name in MARKERS:
            for marker in self._linked(style.get(name, ""), "marker"):
                self._marker(marker, place, segments if name == "marker-mid" else 1)
        return box

    def _marker(self, marker: Element, place: _Place, times: int) -> None:
        zoom = 1.0
        if marker.get("markerUnits") != "userSpaceOnUse":
            zoom = length(place.style.get("stroke-width", ""), abs(self._page), 1)
        if box := view_box(marker):
            zoom *= _fit(box, self._size(marker, "markerWidth", "markerHeight", self._page, 3 + 3j))
        place = place._replace(times=place.times * times)
        self._spend(weights.SHAPE, place, "markers")
        self._apart(marker, place, place.matrix.zoomed(zoom), "markers")

    def _pattern(self, paint: str, place: _Place, box: list[complex]) -> None:
        """Its tile is drawn again for every shape that it fills, however large the tile is."""
        for pattern in self._linked(paint, "pattern"):
            chain = [pattern]
            while len(chain) < 10 and (base := self._target(chain[-1])) is not None:
                chain.append(base)
            whole = Element("pattern", {k: v for each in chain[::-1] for k, v in each.items()})
            space = transformed(place.matrix, whole.get("patternTransform", ""))
            tile = self._region(whole, "patternUnits", space, box, 0)
            self._spend(weights.SEE_THROUGH * covered(tile, math.inf), place, "patterns")
            if view := view_box(whole):
                space = Matrix().zoomed(_fit(view, tile))
            elif whole.get("patternContentUnits") == "objectBoundingBox":
                space = _across(box)
            self._apart(next(filter(len, chain), pattern), place, space, "patterns")

    def _region(
        self, element: Element, units: str, matrix: Matrix, box: list[complex], usual: complex
    ) -> complex:
        """Its width and height in pixels."""
        if element.get(units) == "userSpaceOnUse":
            size = self._size(element, "width", "height", self._page, self._page * usual.real)
            return size * matrix.scale
        share, size = self._size(element, "width", "height", 1 + 1j, usual), extent(box)
        return complex(share.real * size.real, share.imag * size.imag)

    def _apart(self, element: Element, place: _Place, matrix: Matrix, cause: str) -> None:
        """Weighs something that takes no style from the shape that uses it."""
        inner = _Place(matrix, _style(element, {}), cause, place.times, place.within)
        self._contents(element, inner)

    def _effects(self, element: Element, place: _Place, box: list[complex]) -> None:
        layer = weights.LAYER * covered(extent(box))
        if length(element.get("opacity", ""), 1, 1) < 1:
            self._spend(layer / 2, place)
        for name, tag, units, cause in (
            ("clip-path", "clipPath", "clipPathUnits", "clip paths"),
            ("mask", "mask", "maskContentUnits", "masks"),
        ):
            for each in self._linked(element.get(name, ""), tag):
                self._spend(2 * layer, place, cause)
                space = _across(box) if each.get(units) == "objectBoundingBox" else place.matrix
                self._apart(each, place, space, cause)
        if value := element.get("filter", ""):
            functions = value.count("(") - value.count("url(")
            self._spend(functions * weights.FILTERED * covered(extent(box)), place, "filters")
            for each in self._linked(value, "filter"):
                self._filter(each, place, box)

    def _filter(self, element: Element, place: _Place, box: list[complex]) -> None:
        region = self._region(element, "filterUnits", place.matrix, box, 1.2 + 1.2j)
        area = covered(region, 5 * SIDE)  # A filter works on more than what is in view.
        in_box = element.get("primitiveUnits") == "objectBoundingBox"
        scale = (_across(box) if in_box else place.matrix).scale
        for step in element:
            self._spend(weights.SHAPE + area * weights.filter_step(step, scale), place, "filters")
            shown = self._target(step)
            if step.tag == "feImage" and shown is not None and step not in place.within:
                inner = _Place(place.matrix, {}, "filters", place.times, (*place.within, step))
                self.drawn(shown, inner)


def _across(box: list[complex]) -> Matrix:
    size = extent(box)
    return Matrix(size.real, 1j * size.imag, box[0] if box else 0)
