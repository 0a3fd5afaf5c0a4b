"""An SVG reduced to plain drawing: it can run nothing, and refers to nothing outside itself."""

import base64
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, tostring

from referee.editions import limits
from referee.editions.faults import UnreadableError, quoted
from referee.editions.pictures.kinds import NOT_A_PICTURE
from referee.editions.pictures.pixels import pixels
from referee.editions.pictures.svg_xml import TOO_MANY_SHAPES, parse

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_DRAWING = re.compile(
    "svg|g|a|switch|defs|symbol|use|style|title|desc|image|path|rect|circle|ellipse|line|polyline"
    "|polygon|text|tspan|textPath|linearGradient|radialGradient|stop|clipPath|mask|pattern|marker"
    "|filter|fe[A-Z][A-Za-z]+"
)
_ACTIVE = {"script", "handler", "iframe", "embed", "object", "foreignobject"}
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,[\w+/=\s]*")
_ADDRESS = re.compile(r"""url\(\s*["']?\s*([^"')]*)""", re.I)
_FETCHES = re.compile(r"@import|image-set|image\(|src\(|expression\(|javascript:|\\", re.I)
_LENGTH = re.compile(r"\s*\+?((?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)\s*([a-z%]*)", re.I)
_PIXELS = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16, "em": 16, "ex": 8}
_LARGEST = 1e7
_TOO_DEEP = "Its shapes are nested too deeply, or contain themselves. Save it as a PNG."


def clean_svg(data: bytes) -> bytes:
    return svg_bytes(clean_tree(data))


def clean_tree(data: bytes) -> Element:
    """Drops what only an editor reads. Refuses what would change the picture if dropped."""
    root = parse(data)
    if _tag(root) != "svg":
        raise UnreadableError(NOT_A_PICTURE)
    _clean(root, 0)
    _give_size(root)
    ids = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
    _shapes_in(root, ids, {}, 0)
    texts = (text for each in root.iter() for text in (each.text or "", *each.attrib.values()))
    embedded = (found[0] for text in texts for found in _EMBEDDED.finditer(text))
    if sum(map(_embedded_pixels, embedded)) > limits.PIXELS:
        raise UnreadableError(f"It embeds more than {limits.PIXELS // 10**6} million pixels.")
    root.attrib = {"xmlns": _SVG, "xmlns:xlink": _XLINK, **root.attrib}
    return root


def svg_bytes(root: Element) -> bytes:
    return tostring(root, encoding="unicode").encode()


def embedded_bytes(address: str) -> bytes:
    return base64.b64decode(address.partition(",")[2])


def _embedded_pixels(address: str) -> int:
    try:
        return pixels(embedded_bytes(address))
    except ValueError as error:
        raise UnreadableError("A picture embedded in it is damaged.") from error
    except UnreadableError as error:
        raise UnreadableError(f"A picture embedded in it is refused. {error}") from error


def _tag(element: Element) -> str:
    return element.tag.removeprefix(f"{{{_SVG}}}")


def _clean(element: Element, depth: int) -> None:
    if depth > limits.SVG_DEPTH:
        raise UnreadableError(_TOO_DEEP)
    element.tag = _tag(element)
    element.attrib = dict(_attributes(element))
    if element.tag == "style":
        element.text = "".join(element.itertext())
        del element[:]
        _check_style(element.text)
    kept = []
    for child in element:
        name = child.tag.rpartition("}")[2].lower()
        # Drawing programs offer a foreignObject in a switch, with plain shapes to fall back on.
        if name in _ACTIVE and (element.tag, name) != ("switch", "foreignobject"):
            raise UnreadableError(f"It holds a script or a web page (<{name}>). Remove it.")
        if _DRAWING.fullmatch(_tag(child)):
            _clean(child, depth + 1)
            kept.append(child)
    element[:] = kept
    if element.tag == "a":
        element.tag = "g"


def _attributes(element: Element) -> Iterator[tuple[str, str]]:
    for name, value in element.attrib.items():
        if name.lower().startswith("on"):
            raise UnreadableError(f"It holds a script ({name[:30]}). Remove it.")
        if name in ("href", f"{{{_XLINK}}}href"):
            if element.tag != "a" or value.strip().lower().startswith("javascript:"):
                _check_address(value.strip())
                yield "xlink:href", value.strip()
        elif name == _SPACE:
            yield "xml:space", value
        elif not name.startswith(("{", "data-", "aria-")) and name.lower() not in ("href", "src"):
            if name != "id":
                _check_style(value)
            yield name, value


def _check_style(style: str) -> None:
    if found := _FETCHES.search(style):
        raise UnreadableError(f"Its styles use “{found[0]}”, which could reach outside it.")
    for address in _ADDRESS.findall(style):
        _check_address(address)


def _check_address(address: str) -> None:
    if not address.startswith("#") and not _EMBEDDED.fullmatch(address):
        raise UnreadableError(
            f"It refers to {quoted(address)}, outside itself. Embed pictures as PNG or JPEG, "
            "and turn text into outlines."
        )


def _give_size(root: Element) -> None:
    """A view box, so that it scales to whatever room it is given."""
    if "viewBox" not in root.attrib:
        root.set("viewBox", "0 0 {:g} {:g}".format(*_sides(root)))
    if not _is_size(_view(root)):
        raise UnreadableError("It does not say how large it is. Give it a viewBox.")


def proportions(root: Element) -> list[float]:
    """As a browser shows it: by its width and height if it has both, or else by its view box."""
    return sides if _is_size(sides := _sides(root)) else _view(root)


def _is_size(sides: list[float]) -> bool:
    return len(sides) == 2 and all(0 < side < _LARGEST for side in sides)


def _sides(root: Element) -> list[float]:
    """In CSS pixels, and 0 for a share of the room."""
    lengths = (_LENGTH.match(root.get(side, "")) for side in ("width", "height"))
    return [
        float(each[1]) * _PIXELS.get(each[2].lower(), 1) if each and each[2] != "%" else 0
        for each in lengths
    ]


def _view(root: Element) -> list[float]:
    try:
        return [float(each) for each in root.get("viewBox", "").replace(",", " ").split()][2:]
    except ValueError:
        return []


def _shapes_in(
    element: Element, ids: dict[str, Element], known: dict[Element, int], depth: int
) -> int:
    """The shapes drawn, counting each reuse: a few lines can ask for billions."""
    if depth > limits.SVG_DEPTH:
        raise UnreadableError(_TOO_DEEP)
    if element not in known:
        targets = [element.get("xlink:href", "")]
        targets += _ADDRESS.findall(" ".join(element.attrib.values()))
        used = [ids[name[1:]] for name in targets if name.startswith("#") and name[1:] in ids]
        parts = (_shapes_in(part, ids, known, depth + 1) for part in (*element, *used))
        known[element] = (element.tag != "stop") + sum(parts)
    if known[element] > limits.SVG_SHAPES:
        raise UnreadableError(TOO_MANY_SHAPES)
    return known[element]
