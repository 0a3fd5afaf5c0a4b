"""Line art from a colour picture, going by the class that each of its shapes carries."""

from xml.etree.ElementTree import Element, register_namespace, tostring

from defusedxml.ElementTree import fromstring

from art.palette import INK, WHITE

_BLACK = "#000000"
_FILLS = {"shade": "#ececec", "dark": "#bdbdbd", "ink": _BLACK, "sil": _BLACK}
_THIN_LINE = "#707070"
_THIN = 3.3
_SILHOUETTE, _SLIMMER = 7, 0.65

# Or every tag would be written with a prefix.
register_namespace("", "http://www.w3.org/2000/svg")


def is_tagged(svg: bytes) -> bool:
    """Whether the picture is drawn in the house style, which `low_ink_svg` relies on."""
    return b'class="sil"' in svg and b'class="base"' in svg


def low_ink_svg(svg: bytes) -> bytes:
    root = fromstring(svg)
    _bleach(root, {})
    return bytes(tostring(root))


def _bleach(element: Element, inherited: dict[str, str]) -> None:
    style = inherited | element.attrib
    role, fill, stroke = (style.get(name, "none").lower() for name in ("class", "fill", "stroke"))
    if fill != "none":
        element.set("fill", _fill(role, fill, outlined=stroke != "none"))
    if stroke != "none":
        width = float(style.get("stroke-width", "1").removesuffix("px"))
        element.set("stroke", _stroke(role, stroke, width))
        # Other wide lines are limbs, or the outlines of symbols that print very small.
        is_outline = width <= _THIN or (role == "sil" and width == _SILHOUETTE)
        element.set("stroke-width", f"{width * _SLIMMER if is_outline else width:g}")
    for child in list(element):
        if child.get("class") == "ground":
            element.remove(child)
        else:
            _bleach(child, style)


def _fill(role: str, colour: str, outlined: bool) -> str:
    if role == "ink" and colour != INK:
        return WHITE if outlined else _THIN_LINE
    return _FILLS.get(role, _BLACK if colour == INK else WHITE)


def _stroke(role: str, colour: str, width: float) -> str:
    if colour == INK:
        return _BLACK
    if role == "hi" or colour in (WHITE, "#fff"):
        return WHITE
    # A thin coloured line is a detail, such as a whiff; a thick one is a limb inside an outline.
    return _THIN_LINE if width <= _THIN else _FILLS["shade"]
