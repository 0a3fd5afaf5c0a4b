"""Roughly where an SVG's shapes lie and how long their edges are. Points are complex numbers."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBERS, _LENGTH = re.compile(_NUMBER), re.compile(rf"\s*({_NUMBER})\s*([a-zA-Z%]*)")
_COMMAND = re.compile(r"([mlhvcsqtaz])([^mlhvcsqtaz]*)", re.I)
_ARC_PART = re.compile(rf"[\s,]*({_NUMBER})")
_ARC_FLAG = re.compile(r"[\s,]*([01])")
_TAKES = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "s": 4, "q": 4, "c": 6, "a": 7}
_PIXELS = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16, "em": 16, "ex": 8}
_FARTHEST = 1e30


def numbers(text: str) -> list[float]:
    return [_finite(each) for each in _NUMBERS.findall(text)]


def _finite(text: str) -> float:
    return min(max(float(text), -_FARTHEST), _FARTHEST)


def length(text: str, whole: float = 0, default: float = 0) -> float:
    """In CSS pixels. A percentage is of `whole`."""
    if not (found := _LENGTH.match(text)):
        return default
    return _finite(found[1]) * (
        whole / 100 if found[2] == "%" else _PIXELS.get(found[2].lower(), 1)
    )


def view_box(element: Element) -> complex | None:
    """Its width and height."""
    box = numbers(element.get("viewBox", ""))
    return complex(*box[2:]) if len(box) == 4 and min(box[2:]) > 0 else None


def proportions(root: Element) -> complex:
    """As a browser shows it: by its width and height if it has both, or else by its view box."""
    width, height = (length(root.get(side, "")) for side in ("width", "height"))
    return complex(width, height) if min(width, height) > 0 else view_box(root) or 1 + 1j


class Matrix(NamedTuple):
    across: complex = 1
    down: complex = 1j
    origin: complex = 0

    def at(self, point: complex) -> complex:
        return self.origin + self.across * point.real + self.down * point.imag

    def within(self, inner: "Matrix") -> "Matrix":
        turned = self._replace(origin=0)
        return Matrix(turned.at(inner.across), turned.at(inner.down), self.at(inner.origin))

    def zoomed(self, by: float) -> "Matrix":
        return Matrix(self.across * by, self.down * by, self.origin)

    @property
    def scale(self) -> float:
        return math.sqrt(abs((self.across.conjugate() * self.down).imag))


def transformed(matrix: Matrix, transform: str) -> Matrix:
    for name, text in re.findall(r"(matrix|translate|scale|rotate)\s*\(([^()]*)\)", transform):
        match name, numbers(text):
            case "matrix", [a, b, c, d, e, f]:
                matrix = matrix.within(Matrix(complex(a, b), complex(c, d), complex(e, f)))
            case "translate", [_, *_] as by:
                matrix = matrix.within(Matrix(origin=complex(*by[:2])))
            case "scale", [x, *y]:
                matrix = matrix.within(Matrix(x, 1j * (y or [x])[0]))
            case "rotate", [degrees, *about]:
                turn, centre = 1j ** (degrees % 360 / 90), complex(*about[:2])
                matrix = matrix.within(Matrix(turn, turn * 1j, centre - centre * turn))
    return matrix


def corners(points: Iterable[complex]) -> list[complex]:
    """Of the upright box round them, from the top left to the bottom right."""
    if not (points := list(points)):
        return []
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return [complex(x, y) for x in (min(xs), max(xs)) for y in (min(ys), max(ys))]


def extent(box: list[complex]) -> complex:
    return box[-1] - box[0] if box else 0


class Outline(NamedTuple):
    segments: int
    length: float
    box: list[complex]


def outline(element: Element, page: complex) -> Outline:
    def pair(x: str, y: str) -> complex:
        return complex(length(element.get(x, ""), page.real), length(element.get(y, ""), page.imag))

    if element.tag == "path":
        runs = list(_runs(element.get("d", "")))
    elif element.tag in ("polygon", "polyline"):
        given = numbers(element.get("points", ""))
        runs = [list(map(complex, given[::2], given[1::2]))]
    elif element.tag == "line":
        runs = [[pair("x1", "y1"), pair("x2", "y2")]]
    elif element.tag in ("circle", "ellipse"):
        centre, radius = pair("cx", "cy"), pair("r", "r") or pair("rx", "ry")
        runs = [_round(centre - radius, 2 * radius)]
    else:
        runs = [_round(pair("x", "y"), pair("width", "height"))]
    return Outline(
        sum(map(len, runs)),
        sum(abs(end - start) for run in runs for start, end in pairwise(run)),
        corners(point for run in runs for point in run),
    )


def _round(start: complex, size: complex) -> list[complex]:
    return [start, start + size.real, start + size, start + 1j * size.imag, start]


def _runs(path: str) -> Iterator[list[complex]]:
    """The points of each unbroken line, with a curve's handles standing in for the curve."""
    run = [0j]
    for letter, text in _COMMAND.findall(path):
        kind = letter.lower()
        if kind == "z":
            run.append(run[0])
            continue
        given = list(_arc_numbers(text)) if kind == "a" else numbers(text)
        for at in range(0, len(given) - _TAKES[kind] + 1, _TAKES[kind]):
            part, here = given[at : at + _TAKES[kind]], run[-1]
            start = here if letter == kind else 0j
            if kind == "h":
                run.append(complex(start.real + part[0], here.imag))
            elif kind == "v":
                run.append(complex(here.real, start.imag + part[0]))
            elif kind == "a":
                end = start + complex(*part[5:])
                bulge = complex(part[0], part[1]) if part[3] else 0
                run += [(here + end) / 2 + bulge, end]
            elif kind == "m" and at == 0:
                yield run if len(run) > 1 else []
                run = [start + complex(*part)]
            else:
                run += [start + complex(x, y) for x, y in zip(part[::2], part[1::2], strict=True)]
    yield run


def _arc_numbers(text: str) -> Iterator[float]:
    """An arc's two flags need no space after them."""
    at = count = 0
    while found := (_ARC_FLAG if count % 7 in (3, 4) else _ARC_PART).match(text, at):
        yield _finite(found[1])
        at, count = found.end(), count + 1
