"""The built-in pictures, each turned into PDF drawing operators once and then cached."""

from functools import cache
from importlib.metadata import version
from io import BytesIO
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from art.gallery import picture_names, picture_svg
from art.low_ink import low_ink_svg
from printables.errors import PrintError
from referee.core.errors import did_you_mean
from referee.editions.cache import cached

SIDE = 100
"""The operators draw in a square of this many points."""


def check_picture(name: str) -> None:
    if name not in picture_names():
        hint = did_you_mean(name, sorted(picture_names()))
        raise PrintError(f"there is no picture “{name}”. {hint}")


@cache
def operators(name: str, low_ink: bool) -> str:
    svg = low_ink_svg(picture_svg(name)) if low_ink else picture_svg(name)
    file = f"{name}.{'low-ink' if low_ink else 'colour'}"
    return cached(file, _converter() + svg, lambda: _converted(svg).encode()).decode()


@cache
def _converter() -> bytes:
    """Differs whenever the same picture might be converted differently."""
    return f"{version('reportlab')} {version('svglib')} ".encode() + Path(__file__).read_bytes()


def _converted(svg: bytes) -> str:
    # Slow to import, and not needed once the pictures are in the cache.
    from reportlab.graphics import renderPDF
    from svglib.svglib import svg2rlg

    drawing = svg2rlg(BytesIO(svg))
    assert drawing is not None
    scale = SIDE / max(drawing.width, drawing.height)
    scratch = Canvas(BytesIO())
    scratch.translate((SIDE - drawing.width * scale) / 2, (SIDE - drawing.height * scale) / 2)
    scratch.scale(scale, scale)
    renderPDF.draw(drawing, scratch, 0, 0)
    # The renderer selects a font that it never uses, and which would not be embedded.
    lines = scratch.getCurrentPageContent().splitlines()
    return "\n".join(line for line in lines if not line.startswith("BT "))
