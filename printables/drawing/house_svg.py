"""Turns a built-in picture into PDF operators.

The house style is flat paths and circles, in groups that may be moved or clipped. PDF inherits
paint as SVG does, so each element maps straight across, several times faster than by `svg2rlg`.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import cos, radians, sin, tan
from typing import Any
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring
from svglib.utils import bezier_arc_from_end_points, normalise_svg_path

from printables.drawing.operators import PAINTS, rgb

_SVG = "{http://www.w3.org/2000/svg}"
_STYLES = {
    "stroke-linecap": {"butt": "0 J", "round": "1 J", "square": "2 J"},
    "stroke-linejoin": {"miter": "0 j", "round": "1 j", "bevel": "2 j"},
}


def svg_operators(svg: bytes, side: float) -> str:
    """They draw in a square of this side, with its origin at the top left."""
    root = fromstring(svg)
    clips = {f"url(#{clip.get('id')})": clip for clip in root.iter(f"{_SVG}clipPath")}
    scale = side / float(root.attrib["viewBox"].split()[2])
    start = f"{scale:g} 0 0 {-scale:g} 0 0 cm 0 g 1 w 0 J 0 j"
    return "\n".join([start, *_drawn(root, clips, filled=True, stroked=False)])


def _drawn(
    element: Element, clips: Mapping[str, Element], filled: bool, stroked: bool
) -> Iterator[str]:
    yield "q"
    if transform := element.get("transform"):
        yield from _moves(transform)
    for name, value in element.items():
        if name == "fill" and (filled := value != "none"):
            yield f"{rgb(_long(value))} rg"
        elif name == "stroke" and (stroked := value != "none"):
            yield f"{rgb(_long(value))} RG"
        elif name == "stroke-width":
            yield f"{value} w"
        elif name == "clip-path":
            yield f"{' '.join(map(_outline, clips[value]))} W n"
        elif name in _STYLES:
            yield _STYLES[name][value]
    if outline := _outline(element):
        yield f"{outline} {PAINTS[filled, stroked]}"
    for child in element:
        if child.tag not in (f"{_SVG}defs", f"{_SVG}clipPath"):
            yield from _drawn(child, clips, filled, stroked)
    yield "Q"


def _long(colour: str) -> str:
    return re.sub(r"^#(.)(.)(.)$", r"#\1\1\2\2\3\3", colour) if len(colour) == 4 else colour


def _moves(transform: str) -> Iterator[str]:
    for kind, numbers in re.findall(r"(\w+)\((.*?)\)", transform):
        first, *more = map(float, numbers.replace(",", " ").split())
        if kind == "rotate":
            (x, y), c, s = more or (0, 0), cos(radians(first)), sin(radians(first))
            matrix = [c, s, -s, c, x - c * x + s * y, y - s * x - c * y]
        else:
            matrix = {
                "translate": [1, 0, 0, 1, first, more[0] if more else 0],
                "scale": [first, 0, 0, more[0] if more else first, 0, 0],
                "skewX": [1, 0, tan(radians(first)), 1, 0, 0],
                "matrix": [first, *more],
            }[kind]
        yield " ".join(f"{number:.5f}" for number in matrix) + " cm"


def _outline(element: Element) -> str:
    if element.tag == f"{_SVG}circle":
        x, y, r = (float(element.attrib[name]) for name in ("cx", "cy", "r"))
        return _path(f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0Z")
    return _path(element.get("d", ""))


@lru_cache(maxsize=256)
def _path(data: str) -> str:
    """Most shapes come three times: in the silhouette, as a clip, and painted."""
    steps: list[Any] = normalise_svg_path(data)
    out, before = [], ""
    here = start = handle = 0j
    for letter, numbers in zip(steps[::2], steps[1::2], strict=True):
        kind, origin = letter.upper(), here if letter.islower() else 0j
        points = [origin + complex(*xy) for xy in zip(numbers[::2], numbers[1::2], strict=False)]
        if kind in "ST":
            follows = before in (("C", "S") if kind == "S" else ("Q", "T"))
            points.insert(0, 2 * here - handle if follows else here)
        if kind in "CS":
            out.append(_step("c", *points))
            handle, here = points[1:]
        elif kind in "QT":
            handle, end = points
            out.append(_step("c", (here + 2 * handle) / 3, (end + 2 * handle) / 3, end))
            here = end
        elif kind == "A":
            end = origin + complex(*numbers[5:])
            rx, ry, turn, large, sweep = numbers[:5]
            arc = here.real, here.imag, rx, ry, turn, large, sweep, end.real, end.imag
            for curve in bezier_arc_from_end_points(*arc):
                out.append(_step("c", *map(complex, curve[2::2], curve[3::2])))
            here = end
        elif kind == "Z":
            out.append("h")
            here = start
        else:
            if kind == "H":
                points = [complex(origin.real + numbers[0], here.imag)]
            elif kind == "V":
                points = [complex(here.real, origin.imag + numbers[0])]
            here = points[0]
            start = here if kind == "M" else start
            out.append(_step("m" if kind == "M" else "l", here))
        before = kind
    return " ".join(out)


def _step(operator: str, *points: complex) -> str:
    return "".join([f"{point.real:.2f} {point.imag:.2f} " for point in points]) + operator
