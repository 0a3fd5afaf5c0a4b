"""An edition's SVG as pixels, drawn by resvg as a browser would draw it."""

import hashlib
import json
import re
import signal
import subprocess
import sys
from functools import cache, partial
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element

from art.fonts import FALLBACKS, STAND_INS
from referee.editions import limits
from referee.editions.cache import cached
from referee.editions.faults import UnreadableError
from referee.editions.pictures import resvg_process
from referee.editions.pictures.bitmaps import SIDE, as_shown
from referee.editions.pictures.kinds import data_uri
from referee.editions.pictures.svg import (
    clean_svg,
    clean_tree,
    embedded_bytes,
    proportions,
    svg_bytes,
)
from referee.editions.pictures.svg_styles import apply_styles

UNDRAWN = clean_svg(
    b'<svg viewBox="0 0 24 24"><rect width="24" height="24" rx="4" fill="#ddd"/><path fill="none" '
    b'stroke="#555" stroke-width="2" stroke-linecap="round" d="M9 9a3 3 0 1 1 3 3v2m0 4v.1"/></svg>'
)
"""A question mark. A game shows it for a picture that would hang a tablet, and never prints it."""

_TOO_HEAVY = "It takes too long, or too much memory, to draw. Simplify it, or save it as a PNG."
_LACKING_LETTER = b"No fonts with a"
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "image", "text"}
_UNPRINTED = {
    "clip-path": re.compile(r"(circle|ellipse|inset|polygon|path|rect|xywh)(?=\()"),
    "transform-box": re.compile("fill-box|stroke-box"),
    "vector-effect": re.compile("non-scaling-stroke"),
}
_MEMORY = 2000 * limits.MB
# Where the processor's time can be limited, the clock allows for a busy laptop.
_PATIENCE = 1 if sys.platform == "win32" else 4
_PLAIN_LINK = re.compile(r"#[\w.:-]+")
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")
_SERIF = re.compile(
    r"(?<!sans-)(?<!sans )serif|times|georgia|garamond|palatino|cambria|minion", re.I
)
_SANS = re.compile("sans|arial|helvetica", re.I)


class ScreenOnlyError(UnreadableError):
    """A browser shows the picture, but it would print otherwise."""


def drawn(data: bytes) -> bytes:
    """A PNG. Raises `UnreadableError` for what is unsafe or too much work, or would be untrue."""
    if data == UNDRAWN:
        raise UnreadableError(_TOO_HEAVY)
    root = clean_tree(data)
    apply_styles(root)
    _fit(root)
    ids = {each.attrib["id"]: each for each in [*root.iter()][::-1] if "id" in each.attrib}
    for element in root.iter():
        _mend_styles(element, ids)
        if element.tag in ("image", "feImage"):
            _mend_image(element, ids)
        elif element.tag == "clipPath":
            element[:] = [child for child in element if _clips(child, ids)]
    png = _png(svg_bytes(root).decode(), _fonts(root))
    # Only now, so that no tablet is given a picture that cannot be drawn in time.
    for element in root.iter():
        _check_printed(element)
    return png


def _check_printed(element: Element) -> None:
    for name, unprinted in _UNPRINTED.items():
        matters = name != "transform-box" or "transform" in element.attrib
        if matters and (value := unprinted.match(element.get(name, ""))):
            raise ScreenOnlyError(
                f"Its style “{name}: {value[0]}” cannot be printed. Save it as a PNG."
            )


def _fit(root: Element) -> None:
    sides = proportions(root)
    for name, side in zip(("width", "height"), sides, strict=True):
        root.set(name, str(max(round(side / max(sides) * SIDE), 1)))


def _mend_styles(element: Element, ids: dict[str, Element]) -> None:
    # A browser draws a shape whose filter or mask is missing, and resvg would leave it out.
    for name, tag in (("filter", "filter"), ("mask", "mask"), ("clip-path", "clipPath")):
        if link := re.fullmatch(r"url\(#([^)]*)\)", element.get(name, "")):
            target = ids.get(link[1])
            if target is None or target.tag != tag:
                del element.attrib[name]
    if own := [f"{name}:{element.get(name)}" for name in _STYLE_ONLY if name in element.attrib]:
        element.set("style", ";".join(own))
    if (family := element.get("font-family", "inherit")) != "inherit":
        serif, sans = _SERIF.search(family), _SANS.search(family)
        is_serif = serif and not (sans and sans.start() < serif.start())
        element.set("font-family", "serif" if is_serif else "sans-serif")
    if element.get("white-space", "").startswith("pre"):
        element.set("xml:space", "preserve")


def _clips(element: Element, ids: dict[str, Element]) -> bool:
    """A browser clips to a reused shape, but not to a reused group."""
    target = ids.get(element.get("xlink:href", "")[1:])
    return element.tag != "use" or (target is not None and target.tag in _SHAPES)


def _mend_image(image: Element, ids: dict[str, Element]) -> None:
    """resvg takes any address that it cannot otherwise use for a file's name, even “#logo”."""
    address = image.attrib.pop("xlink:href", "")
    if address.startswith("data:"):
        # It would ignore which way up a photo is, and its colour profile.
        shown, (width, height) = as_shown(embedded_bytes(address), 2 * SIDE)
        shown.save(file := BytesIO(), "PNG", compress_level=1)
        image.set("xlink:href", data_uri(file.getvalue()))
        if image.tag == "image" and not {"width", "height"} & image.attrib.keys():
            image.attrib |= {"width": str(width), "height": str(height)}
    elif image.tag == "feImage" and _PLAIN_LINK.fullmatch(address):
        target = ids.get(address[1:])
        if target is not None and target.tag in {*_SHAPES, "svg", "g", "switch", "use"}:
            image.set("xlink:href", address)


def _fonts(root: Element) -> dict[str, str | list[str]]:
    """The kit's own, so that a picture prints alike on every laptop and can name no font file."""
    if root.find(".//text") is None:
        return {}
    (sans, sans_files), (serif, serif_files) = STAND_INS.items()
    return {
        "font_files": [str(path) for path in (*sans_files, *serif_files, *FALLBACKS)],
        "font_family": serif,
        "serif_family": serif,
        "sans_serif_family": sans,
    }


def _png(svg: str, fonts: dict[str, str | list[str]]) -> bytes:
    """Drawn once, however often its edition is read or printed. A failure is kept too."""
    order = {"svg": svg, "fonts": fonts, "seconds": limits.SVG_SECONDS, "memory": _MEMORY}
    job = json.dumps(order).encode()
    # Pictures share a few thousand names, so that the folder stops growing.
    name = f"drawn/{hashlib.sha256(job).hexdigest()[:3]}"
    result = cached(name, _drawer() + job, partial(_resvg, job))
    if result == _LACKING_LETTER:
        raise ScreenOnlyError("The kit’s fonts lack a letter of its text. Turn that into outlines.")
    if not result:
        raise UnreadableError(_TOO_HEAVY)
    return result


@cache
def _drawer() -> bytes:
    """Differs whenever what draws does."""
    code = (Path(file).read_bytes() for file in (__file__, resvg_process.__file__))
    return version("resvg-py").encode() + b"".join(code)


def _resvg(job: bytes) -> bytes:
    """Empty if it ran into a limit. What may go otherwise next time is raised, and so not kept."""
    command, seconds = [sys.executable, "-P", resvg_process.__file__], limits.SVG_SECONDS
    try:
        done = subprocess.run(command, input=job, capture_output=True, timeout=seconds * _PATIENCE)
    except subprocess.TimeoutExpired:
        raise UnreadableError(_TOO_HEAVY) from None
    if sys.platform != "win32" and -done.returncode in (signal.SIGXCPU, signal.SIGABRT):
        return b""
    if done.returncode:
        raise UnreadableError("It cannot be drawn. Simplify it, or save it as a PNG.")
    remarks, start, rest = done.stdout.partition(b"\x89PNG\r\n\x1a\n")
    return _LACKING_LETTER if _LACKING_LETTER in remarks else start + rest
