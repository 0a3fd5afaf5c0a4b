"""A PNG or JPEG made upright, no larger than a card needs, and free of what a camera recorded."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from referee.editions import limits
from referee.editions.faults import UnreadableError

PNG, JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
LONGEST_SIDE = 1000
_LIGHT_BYTES = 350_000
_HARMLESS = {"jfif", "jfif_version", "jfif_unit", "jfif_density", "dpi", "transparency"}

# Pillow reads what it can of a camera's damaged tags, and the rest are dropped anyway.
warnings.filterwarnings("ignore", category=UserWarning, module="PIL.TiffImagePlugin")


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        # Not `Image.open`, which has a limit of its own, and would try every format it knows.
        with (PngImageFile if data.startswith(PNG) else JpegImageFile)(BytesIO(data)) as image:
            if image.width * image.height > limits.PIXELS:
                raise UnreadableError(
                    f"It is {image.width:,} × {image.height:,} pixels, and a picture may have "
                    f"{limits.PIXELS // 10**6} million at most."
                )
            yield image
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, struct.error) as error:
        raise UnreadableError("The picture is damaged or cut short. Save it again.") from error


def pixels(data: bytes) -> int:
    """From the header alone."""
    with _opened(data) as image:
        return image.width * image.height


def clean_bitmap(data: bytes) -> bytes:
    """A picture that is already clean comes back as it is, so that copies lose nothing."""
    with _opened(data) as image:
        small = max(image.size) <= LONGEST_SIDE and len(data) <= 3 * _LIGHT_BYTES
        image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        image.load()
        light = len(data) <= _LIGHT_BYTES or image.mode == "P" or image.format == "JPEG"
        if small and light and image.mode in ("RGB", "RGBA", "P") and set(image.info) <= _HARMLESS:
            return data
        return _encoded(_plain(image), photo=image.format == "JPEG")


def _plain(original: Image.Image) -> Image.Image:
    image = ImageOps.exif_transpose(original)
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    if image.mode != "CMYK":
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    if profile := original.info.get("icc_profile"):
        image = _in_srgb(image, profile)
    opaque = image.mode != "RGBA" or image.getchannel("A").getextrema()[0] == 255
    image = image.convert("RGB" if opaque else "RGBA")
    image.info = {}
    return image


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """Phones shoot in a wider range of colours, which looks dull if the profile is just dropped."""
    from PIL import ImageCms

    with suppress(ImageCms.PyCMSError):
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    return image


def _encoded(image: Image.Image, photo: bool) -> bytes:
    if not photo and len(exact := _saved(image, "PNG")) <= _LIGHT_BYTES:
        return exact
    return _saved(image, "JPEG") if image.mode == "RGB" else _saved(image.quantize(), "PNG")


def _saved(image: Image.Image, kind: str) -> bytes:
    file = BytesIO()
    image.save(file, kind, quality=88)
    return file.getvalue()
