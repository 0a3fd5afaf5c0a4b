"""An edition's own pictures, from data URIs.

An SVG becomes a bitmap too: inside a PDF form its gradients would turn black.
"""

import base64
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import tostring

from defusedxml.ElementTree import fromstring
from PIL import Image, ImageOps
from reportlab.graphics import renderPDF
from reportlab.pdfgen.canvas import Canvas
from svglib.fonts import FontMap
from svglib.svglib import svg2rlg

from art.low_ink import is_tagged, low_ink_svg
from printables.drawing.fonts import body_font_name
from printables.errors import PrintError
from printables.raster import page_image

_LONGEST_SIDE = 900
_LOW_INK_SHARE = 0.3
_INSIDE = ("#", "data:image/png;base64,", "data:image/jpeg;base64,")


class Bitmap(NamedTuple):
    data: bytes
    """JPEG for a photograph, which a PDF holds as it is; otherwise PNG."""
    width: int
    height: int

    @property
    def reduced(self) -> bool:
        """Whether the original had at least as many pixels as are kept."""
        return max(self.width, self.height) >= _LONGEST_SIDE


class _OneFont(FontMap):
    """svglib would otherwise search the disk for whatever font a picture names."""

    def find_font(self, *_: Any, **__: Any) -> tuple[str, bool]:
        return body_font_name(), True


@lru_cache(maxsize=32)
def bitmap(name: str, uri: str, low_ink: bool) -> Bitmap:
    header, _, payload = uri.partition(",")
    try:
        data = base64.b64decode(payload) if "base64" in header else unquote_to_bytes(payload)
        line_art = low_ink and "svg" in header and is_tagged(data)
        if "svg" in header:
            image = _from_svg(low_ink_svg(data) if line_art else data)
        else:
            image = _from_raster(data)
    except Exception as error:
        # Three decoders, each with its own ways to fail on a damaged file.
        raise PrintError(f"the picture “{name}” cannot be read as SVG, PNG or JPEG.") from error
    if low_ink and not line_art:
        image = _faded(image)
    file = BytesIO()
    if "jpeg" in header:
        image.convert("RGB").save(file, "JPEG", quality=90)
    else:
        image.save(file, "PNG", compress_level=1)
    return Bitmap(file.getvalue(), *image.size)


def _from_raster(data: bytes) -> Image.Image:
    image: Image.Image = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
    image.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return image


def _from_svg(svg: bytes) -> Image.Image:
    root = fromstring(svg)
    for element in root.iter():
        for name, value in list(element.attrib.items()):
            if name.endswith("href") and not value.startswith(_INSIDE):
                del element.attrib[name]
    drawing = svg2rlg(BytesIO(tostring(root)), font_map=_OneFont())
    if drawing is None:
        raise ValueError("not an SVG")
    scale = _LONGEST_SIDE / max(drawing.width, drawing.height)
    file = BytesIO()
    canvas = Canvas(file, pagesize=(drawing.width * scale, drawing.height * scale))
    canvas.scale(scale, scale)
    renderPDF.draw(drawing, canvas, 0, 0)
    canvas.save()
    return page_image(file.getvalue(), dpi=72, transparent=True)


def _faded(image: Image.Image) -> Image.Image:
    grey = image.convert("L").point(lambda level: 255 - round((255 - level) * _LOW_INK_SHARE))
    return Image.merge("RGBA", (grey, grey, grey, image.getchannel("A")))
