"""Any bitmap as a PNG or JPEG: upright, still, no larger than a card needs, and free of what a
camera recorded."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from io import BytesIO

from PIL import Image, ImageOps

from referee.editions import limits
from referee.editions.faults import UnreadableError
from referee.editions.pictures.kinds import kind_of

SIDE = 900
"""The pixels along a printed picture's longer side."""
LONGEST_SIDE = 1000
_LIGHT_BYTES = 350_000
_HARMLESS = {"jfif", "jfif_version", "jfif_unit", "jfif_density", "dpi", "transparency"}
_MOST_FRAMES = 50
_DECODERS = {
    "PNG": "PIL.PngImagePlugin.PngImageFile",
    "JPEG": "PIL.JpegImagePlugin.JpegImageFile",
    "GIF": "PIL.GifImagePlugin.GifImageFile",
    "WebP": "PIL.WebPImagePlugin.WebPImageFile",
    "AVIF": "PIL.AvifImagePlugin.AvifImageFile",
    "HEIC": "pillow_heif.as_plugin.HeifImageFile",
}
_DAMAGE = (OSError, SyntaxError, ValueError, TypeError, EOFError, IndexError, RuntimeError)

# Pillow reads what it can of a camera's damaged tags, and the rest are dropped anyway.
warnings.filterwarnings("ignore", category=UserWarning, module="PIL.TiffImagePlugin")


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        # Not `Image.open`, which has a limit of its own, and would try every format it knows.
        module, _, decoder = _DECODERS.get(kind_of(data), _DECODERS["JPEG"]).rpartition(".")
        with getattr(import_module(module), decoder)(BytesIO(data)) as image:
            _check_size(image)
            yield image
    except (*_DAMAGE, struct.error, Image.DecompressionBombError) as error:
        raise UnreadableError("The picture is damaged or cut short. Save it again.") from error


def _check_size(image: Image.Image) -> None:
    if image.width * image.height > limits.PIXELS:
        raise UnreadableError(
            f"It is {image.width:,} × {image.height:,} pixels, and a picture may have "
            f"{limits.PIXELS // 10**6} million at most."
        )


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
        plain = image.mode in ("RGB", "RGBA", "P") and set(image.info) <= _HARMLESS
        if small and light and plain and image.format in ("PNG", "JPEG"):
            return data
        photo = image.format in ("JPEG", "HEIF") and not image.has_transparency_data
        return _encoded(_plain(image, data, LONGEST_SIDE), photo)


def as_shown(data: bytes, longest_side: int) -> tuple[Image.Image, tuple[int, int]]:
    """RGB or RGBA, as a browser shows it but reduced; and its width and height before that."""
    with _opened(data) as image:
        short, long = sorted(image.size)
        image.draft(None, (longest_side, longest_side))
        shown = _plain(image, data, longest_side)
        return shown, (long, short) if shown.width > shown.height else (short, long)


def _plain(original: Image.Image, data: bytes, longest_side: int) -> Image.Image:
    _skip_blank_frames(original)
    image = ImageOps.exif_transpose(original)
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    if image.mode != "CMYK":
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((longest_side, longest_side))
    image = _true_colours(image, original, data)
    opaque = image.mode != "RGBA" or image.getchannel("A").getextrema()[0] == 255
    image = image.convert("RGB" if opaque else "RGBA")
    image.info = {}
    return image


def _skip_blank_frames(image: Image.Image) -> None:
    """An animation that fades or grows in starts with nothing to print."""
    if image.format == "HEIF" or not getattr(image, "is_animated", False):
        return
    with suppress(EOFError):
        for frame in range(1, _MOST_FRAMES):
            shown = image.convert("RGBA")
            blank = shown.getbbox() is None or shown.getcolors(1) is not None
            if not blank or frame * image.width * image.height > limits.PIXELS:
                return
            image.seek(frame)
            _check_size(image)


def _true_colours(image: Image.Image, original: Image.Image, data: bytes) -> Image.Image:
    from referee.editions.pictures import photo_colours  # Slow, and most PNGs have no profile.

    if profile := original.info.get("icc_profile"):
        return photo_colours.in_srgb(image, profile)
    # Pillow does not pass these on from an AVIF.
    if original.format in ("AVIF", "HEIF") and (at := data.find(b"colrnclx")) > 0:
        return photo_colours.from_numbered(image, *struct.unpack_from(">HH", data, at + 8))
    return image


def _encoded(image: Image.Image, photo: bool) -> bytes:
    if not photo and len(exact := _saved(image, "PNG")) <= _LIGHT_BYTES:
        return exact
    return _saved(image, "JPEG") if image.mode == "RGB" else _saved(image.quantize(), "PNG")


def _saved(image: Image.Image, kind: str) -> bytes:
    file = BytesIO()
    image.save(file, kind, quality=88)
    return file.getvalue()
