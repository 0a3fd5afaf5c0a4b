"""The built-in pictures, each turned into PDF drawing operators once and then cached."""

import zlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

from art.gallery import picture_names, picture_svg
from art.low_ink import low_ink_svg
from printables.errors import PrintError
from referee.core.errors import did_you_mean
from referee.editions.cache import cached

SIDE = 100
"""The operators draw in a square of this many points, right of the origin and below it."""
_SPILL = 3


def check_picture(name: str) -> None:
    if name not in picture_names():
        hint = did_you_mean(name, sorted(picture_names()))
        raise PrintError(f"there is no picture “{name}”. {hint}")


def picture_form(name: str, low_ink: bool) -> PDFStream:
    bounds = f"[{-_SPILL} {-SIDE - _SPILL} {SIDE + _SPILL} {_SPILL}]"
    entries = {"Subtype": "/Form", "BBox": bounds, "Resources": "<< >>", "Filter": "/FlateDecode"}
    return PDFStream(PDFDictionary(entries), operators(name, low_ink))


@cache
def operators(name: str, low_ink: bool) -> bytes:
    """Compressed, as a PDF holds them."""
    svg = low_ink_svg(picture_svg(name)) if low_ink else picture_svg(name)
    file = f"{name}.{'low-ink' if low_ink else 'colour'}"
    return cached(file, _converter() + svg, lambda: _converted(svg))


@cache
def _converter() -> bytes:
    """Differs whenever the same picture might be converted differently."""
    sources = (Path(__file__).with_stem(stem) for stem in ("pictures", "house_svg", "operators"))
    return version("svglib").encode() + b"".join(source.read_bytes() for source in sources)


def _converted(svg: bytes) -> bytes:
    # Slow to import, and not needed once the pictures are in the cache.
    from printables.drawing.house_svg import svg_operators

    return zlib.compress(svg_operators(svg, SIDE).encode())
