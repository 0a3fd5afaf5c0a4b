"""Photos and downloads in the forms that phones and web sites give."""

import io
import struct
from pathlib import Path

import pytest
from PIL import Image

from referee.editions.pictures.album import clean_picture
from referee.editions.pictures.kinds import uri_bytes
from referee.editions.pictures.photo_colours import profile_of
from tests.editions.making import bitmap, problems, read, warnings, with_mascot

# Flat colours, saved with pillow-heif.
HEIC = {path.stem: path.read_bytes() for path in (Path(__file__).parent / "photos").glob("*.heic")}
RED, BLUE = pytest.approx((255, 0, 0), abs=8), pytest.approx((0, 0, 255), abs=8)
# Display P3's (200, 90, 60), by the matrix of CSS Color 4.
VIVID = pytest.approx((215, 81, 49), abs=4)


def cleaned(data):
    data = clean_picture(data)
    assert clean_picture(data) == data
    return Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def example(kind):
    return HEIC["sideways"] if kind == "HEIC" else bitmap(kind, (96, 64))


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("WEBP", "a.webp"),
        ("WEBP", "art/photo.php"),
        ("GIF", "a.svg"),
        ("AVIF", "download"),
        ("HEIC", "a.jpg"),
    ],
)
def test_a_picture_is_taken_by_what_it_holds(kind, name):
    edition = read("takeover", with_mascot(name, example(kind)))
    image = Image.open(io.BytesIO(uri_bytes(edition.content.pictures[name])))
    assert image.format in ("PNG", "JPEG") and not warnings(edition)
    assert image.getpixel((image.width - 5, image.height - 5)) == RED


def test_a_file_that_is_not_named_as_a_picture_is_no_rival_to_one_that_is():
    files = {"chains.csv": "id,mascot\nred,logo", "logo.png": bitmap(), "logo": "", "a.doc": ""}
    edition = read("takeover", files)
    assert list(edition.content.pictures) == ["logo.png"] and not warnings(edition)


@pytest.mark.parametrize("kind", ["WEBP", "AVIF", "HEIC"])
def test_a_photo_is_turned_once_and_stripped(kind):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x0110: "Ann's phone"})
    data = HEIC["sideways"] if kind == "HEIC" else bitmap(kind, (96, 64), exif=exif)
    image = cleaned(data)
    assert (image.size, image.getpixel((58, 5)), image.getpixel((5, 5))) == ((64, 96), BLUE, RED)
    assert b"Ann's phone" in data and b"Ann's phone" not in clean_picture(data)


@pytest.mark.parametrize("kind", ["WEBP", "GIF", "AVIF", "HEIC"])
def test_a_cut_out_stays_cut_out(kind):
    image = Image.new("RGBA", (64, 64))
    image.paste("red", (0, 0, 32, 64))
    image = cleaned(HEIC["cut-out"] if kind == "HEIC" else saved(image, kind))
    assert image.getpixel((5, 5))[:3] == RED
    assert [image.getpixel((x, 5))[3] for x in (5, 58)] == pytest.approx([255, 0], abs=2)


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "AVIF", "PNG"])
@pytest.mark.parametrize("blank_first", [False, True])
def test_an_animation_is_its_first_frame_that_shows_something(kind, blank_first):
    shown = Image.open(io.BytesIO(bitmap(size=(64, 64))))
    first, *rest = [Image.new("RGB", (64, 64), "white")] * blank_first + [shown, shown.rotate(180)]
    image = cleaned(saved(first, kind, save_all=True, append_images=rest))
    assert image.getpixel((5, 5)) == BLUE and not image.is_animated


@pytest.mark.parametrize("kind", ["WEBP", "AVIF", "p3-profile", "p3-ten-bit", "AVIF by number"])
def test_a_wider_range_of_colours_is_not_dulled(kind):
    image = Image.new("RGB", (64, 64), (200, 90, 60))
    if kind == "AVIF by number":
        data = saved(image, "AVIF").replace(b"nclx\0\1", b"nclx\0\x0c")
    else:
        data = HEIC.get(kind) or saved(image, kind, icc_profile=profile_of(12))
    assert cleaned(data).getpixel((5, 5)) == VIVID


def test_a_photo_of_high_dynamic_range_is_not_left_dark():
    # Level 121 is 71 candelas, which is 35% of white paper, and 160 in sRGB.
    assert cleaned(HEIC["hdr"]).getpixel((5, 5)) == pytest.approx((160, 160, 160), abs=3)


@pytest.mark.parametrize("kind", ["WEBP", "GIF", "AVIF", "HEIC"])
@pytest.mark.parametrize("share", [0.1, 0.5, 0.9])
def test_a_picture_that_is_cut_short_is_refused(kind, share):
    data = example(kind)
    (only,) = problems("takeover", with_mascot("a.png", data[: int(len(data) * share)]))
    assert only == "a.png: The picture is damaged or cut short. Save it again."


def test_a_small_file_cannot_ask_for_too_many_pixels():
    gif, heic = example("GIF"), HEIC["sideways"]
    at = heic.index(b"ispe") + 8
    for data in (
        gif[:6] + struct.pack("<HH", 9000, 9000) + gif[10:],
        heic[:at] + struct.pack(">II", 9000, 9000) + heic[at + 8 :],
    ):
        assert "9,000 × 9,000 pixels" in problems("takeover", with_mascot("a.png", data))[0]
