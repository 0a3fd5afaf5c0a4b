"""The built-in pictures, each turned into PDF drawing operators once."""

from functools import cache
from io import BytesIO

from reportlab.graphics import renderPDF
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from art.gallery import picture_names, picture_svg
from art.low_ink import low_ink_svg
from printables.errors import PrintError
from referee.core.errors import did_you_mean

SIDE = 100
"""The operators draw in a square of this many points."""


def check_picture(name: str) -> None:
    if name not in picture_names():
        hint = did_you_mean(name, sorted(picture_names()))
        raise PrintError(f"there is no picture “{name}”. {hint}")


@cache
def operators(name: str, low_ink: bool) -> str:
    svg = picture_svg(name)
    drawing = svg2rlg(BytesIO(low_ink_svg(svg) if low_ink else svg))
    assert drawing is not None
    scale = SIDE / max(drawing.width, drawing.height)
    scratch = Canvas(BytesIO())
    scratch.translate((SIDE - drawing.width * scale) / 2, (SIDE - drawing.height * scale) / 2)
    scratch.scale(scale, scale)
    renderPDF.draw(drawing, scratch, 0, 0)
    # The renderer selects a font that it never uses, and which would not be embedded.
    lines = scratch.getCurrentPageContent().splitlines()
    return "\n".join(line for line in lines if not line.startswith("BT "))
