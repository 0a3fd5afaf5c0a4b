"""The built-in pictures print as an SVG renderer draws them."""

from io import BytesIO

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from art.gallery import picture_names, picture_svg
from art.low_ink import low_ink_svg
from printables.drawing.geometry import Size
from printables.parts import Page
from printables.pdf import loose_pdf
from printables.raster import page_image

PIXELS = 200


def strays(name, low_ink):
    """The pixels that differ, apart from those along an edge, which no two renderers agree on."""
    page = Page(Size(25.4, 25.4), lambda pen: pen.picture(name, pen.page))
    # PDFium snaps a rectangle to whole pixels, so it draws larger.
    printed = page_image(loose_pdf(name, [page], low_ink), dpi=3 * PIXELS - 1e-3).reduce(3)
    svg = low_ink_svg(picture_svg(name)) if low_ink else picture_svg(name)
    png = resvg_py.svg_to_bytes(svg.decode(), background="white", skip_system_fonts=True)
    drawn = Image.open(BytesIO(bytes(png))).convert("RGB")
    soft = (image.filter(ImageFilter.BoxBlur(1)) for image in (printed, drawn))
    return sum(ImageChops.difference(*soft).convert("L").histogram()[64:])


@pytest.mark.slow
@pytest.mark.parametrize("low_ink", [False, True])
def test_every_picture_prints_as_resvg_draws_it(low_ink):
    assert {name: n for name in picture_names() if (n := strays(name, low_ink))} == {}
