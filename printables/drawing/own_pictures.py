"""An edition's own pictures, from data URIs.

An SVG becomes a bitmap too, which every PDF reader and printer shows alike.
"""

import base64
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple
from urllib.parse import unquote_to_bytes

from PIL import Image

from art.low_ink import is_tagged, low_ink_svg
from printables.errors import PrintError
from referee.editions.faults import UnreadableError
from referee.editions.pictures.bitmaps import SIDE, as_shown

_FRINGE = 12
_LOW_INK_SHARE = 0.3


class Bitmap(NamedTuple):
    data: bytes
    """JPEG for a photograph, which a PDF holds as it is; otherwise PNG."""
    width: int
    height: int

    @property
    def reduced(self) -> bool:
        """Whether the original had at least as many pixels as are kept."""
        return max(self.width, self.height) >= SIDE


def bitmap(name: str, uri: str, low_ink: bool) -> Bitmap:
    made = _bitmap_or_refusal(uri, low_ink)
    if isinstance(made, str):
        raise PrintError(f"the picture “{name}” cannot be printed. {made}")
    return made


@lru_cache(maxsize=256)
def _bitmap_or_refusal(uri: str, low_ink: bool) -> Bitmap | str:
    """A refusal is remembered too: a check asks again for every card that shows the picture."""
    header, _, payload = uri.partition(",")
    try:
        data = base64.b64decode(payload) if "base64" in header else unquote_to_bytes(payload)
        if "svg" in header:
            return _from_svg(data, low_ink)
        image = as_shown(data, SIDE)[0]
        return _kept(_faded(image) if low_ink else image, photo="jpeg" in header)
    except UnreadableError as error:
        return str(error)
    except (ValueError, ArithmeticError):
        return "It is damaged."


def _from_svg(data: bytes, low_ink: bool) -> Bitmap:
    # Imported here, so that the built-in kits never wait for the readers of CSS.
    from referee.editions.pictures.drawing import drawn
    from referee.editions.pictures.svg import clean_svg

    line_art = low_ink and is_tagged(data)
    png = drawn(low_ink_svg(clean_svg(data)) if line_art else data)
    image = Image.open(BytesIO(png), formats=("PNG",))
    return _kept(_faded(image) if low_ink and not line_art else image)


def _kept(image: Image.Image, photo: bool = False) -> Bitmap:
    file = BytesIO()
    if photo:
        image.convert("RGB").save(file, "JPEG", quality=90)
    else:
        _without_fringe(image).save(file, "PNG", compress_level=1)
    return Bitmap(file.getvalue(), *image.size)


def _without_fringe(image: Image.Image) -> Image.Image:
    """Unseen pixels take the colour beside them. PDF readers blend their black into the edge."""
    if image.mode != "RGBA":
        return image
    alpha = image.getchannel("A")
    filled = image.reduce(_FRINGE).resize(image.size, Image.Resampling.BILINEAR)
    filled.paste(image, mask=alpha.point(lambda level: 255 * (level > 0)))
    filled.putalpha(alpha)
    return filled


def _faded(image: Image.Image) -> Image.Image:
    grey = image.convert("L").point(lambda level: 255 - round((255 - level) * _LOW_INK_SHARE))
    return Image.merge("RGBA", (grey, grey, grey, image.convert("RGBA").getchannel("A")))
