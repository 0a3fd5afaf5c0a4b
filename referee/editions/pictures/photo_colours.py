"""A photo's colours as sRGB. Phones shoot in a wider range, which looks dull if taken as it is."""

import math
import struct
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms

from referee.editions.pictures.svg_values import srgb

# HEIC and AVIF may give ITU-T H.273's numbers instead of a profile.
_PQ, _HLG = 16, 18
_PRIMARIES = {
    9: ((0.6735, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1250, 0.0456, 0.7968)),  # BT.2020
    12: ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)),  # P3
}
_KNEE = 0.8


def in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    with suppress(ImageCms.PyCMSError):
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        target = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, BytesIO(profile), target, outputMode=mode) or image
    return image


def from_numbered(image: Image.Image, primaries: int, transfer: int) -> Image.Image:
    if transfer in (_PQ, _HLG):
        light = _pq if transfer == _PQ else _hlg
        levels = [round(255 * srgb(_within_paper(light(level / 255)))) for level in range(256)]
        image = image.point(levels * 3 + [*range(256)] * (image.mode == "RGBA"))
    return in_srgb(image, profile_of(primaries)) if primaries in _PRIMARIES else image


def profile_of(primaries: int) -> bytes:
    """sRGB's profile with another red, green and blue."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, xyz in zip((b"rXYZ", b"gXYZ", b"bXYZ"), _PRIMARIES[primaries], strict=True):
        (start,) = struct.unpack_from(">I", profile, profile.index(tag, 128) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(part * 65536) for part in xyz))
    return bytes(profile)


def _pq(level: float) -> float:
    """As a share of white paper, which is 203 of its 10,000 candelas."""
    root = math.pow(level, 1 / 78.84375)
    return (
        math.pow(max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root), 6.277395) * 10_000 / 203
    )


def _hlg(level: float) -> float:
    """As a share of white paper, which is at three quarters of its levels."""
    scene = level**2 / 3 if level <= 0.5 else (math.exp((level - 0.55991) / 0.17883) + 0.28467) / 12
    return math.pow(scene / 0.265, 1.2)


def _within_paper(light: float) -> float:
    """What is brighter than white is eased down to it."""
    return (
        light if light <= _KNEE else _KNEE + (1 - _KNEE) * math.tanh((light - _KNEE) / (1 - _KNEE))
    )
