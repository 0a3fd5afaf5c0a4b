"""An edition's SVG as pixels, drawn by resvg as a browser would draw it."""

import json
import re
import signal
import subprocess
import sys
from io import BytesIO
from xml.etree.ElementTree import Element

from art.fonts import FALLBACKS, STAND_INS
from printables.drawing import resvg_process
from referee.editions import limits
from referee.editions.faults import UnreadableError
from referee.editions.pictures.album import data_uri
from referee.editions.pictures.bitmaps import as_shown
from referee.editions.pictures.drawings import drawing
from referee.editions.pictures.svg import embedded_bytes, svg_bytes
from referee.editions.pictures.svg_geometry import proportions
from referee.editions.pictures.svg_weights import SIDE
from referee.editions.pictures.svg_work import GROUPS, SHAPES

_MEMORY = 2000 * limits.MB
# Where the processor's time can be limited, the clock allows for a busy laptop.
_PATIENCE = 1 if sys.platform == "win32" else 4
_PLAIN_LINK = re.compile(r"#[\w.:-]+")
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")
_SERIF = re.compile(
    r"(?<!sans-)(?<!sans )serif|times|georgia|garamond|palatino|cambria|minion", re.I
)
_SANS = re.compile("sans|arial|helvetica", re.I)


def drawn(data: bytes) -> bytes:
    """A PNG. Raises `UnreadableError` for what is unsafe, or too much work."""
    root = drawing(data).root
    _fit(root)
    ids = {each.attrib["id"]: each for each in [*root.iter()][::-1] if "id" in each.attrib}
    for element in root.iter():
        _mend_styles(element, ids)
        if element.tag in ("image", "feImage"):
            _mend_image(element, ids)
        elif element.tag == "clipPath":
            element[:] = [child for child in element if _clips(child, ids)]
    return _resvg(svg_bytes(root).decode(), _fonts(root))


def _fit(root: Element) -> None:
    size = proportions(root)
    size *= SIDE / max(size.real, size.imag)
    root.set("width", str(max(round(size.real), 1)))
    root.set("height", str(max(round(size.imag), 1)))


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
    return element.tag != "use" or (target is not None and target.tag in {*SHAPES, "text"})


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
        if target is not None and target.tag in {*SHAPES, *GROUPS, "use", "text"}:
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


def _resvg(svg: str, fonts: dict[str, str | list[str]]) -> bytes:
    job = {"svg": svg, "fonts": fonts, "seconds": limits.SVG_SECONDS, "memory": _MEMORY}
    advice = "Simplify it, or save it as a PNG."
    too_long = UnreadableError(f"It takes too long to draw. {advice}")
    try:
        done = subprocess.run(
            [sys.executable, "-P", resvg_process.__file__],
            input=json.dumps(job).encode(),
            capture_output=True,
            timeout=limits.SVG_SECONDS * _PATIENCE,
        )
    except subprocess.TimeoutExpired:
        raise too_long from None
    if sys.platform != "win32" and -done.returncode in (signal.SIGKILL, signal.SIGXCPU):
        raise too_long
    if b"ModuleNotFoundError" in done.stderr:
        raise UnreadableError("The package resvg-py is missing. Install the referee again.")
    if done.returncode:
        raise UnreadableError(f"It is too large or too intricate to draw. {advice}")
    return done.stdout
