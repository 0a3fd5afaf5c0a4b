"""An edition's SVG prints as Chromium draws the file that its maker saved."""

import io

import pytest
from PIL import Image, ImageChops, ImageOps

from printables.drawing.own_pictures import bitmap
from referee.editions.pictures.album import clean_picture
from referee.editions.pictures.kinds import data_uri
from tests.editions.drawings import FEATURES, LETTERING

SIDE = 300


@pytest.fixture(scope="module")
def on_screen(browser):
    """All in one screenshot, each as large as fits in a square."""
    pictures = FEATURES | LETTERING
    style = f"display:block;width:{SIDE}px;height:{SIDE}px;object-fit:contain"
    images = "".join(f'<img style="{style}" src="{data_uri(svg)}">' for svg in pictures.values())
    page = browser.new_page(viewport={"width": SIDE, "height": SIDE * len(pictures)})
    page.set_content(f'<body style="margin:0">{images}')
    strip = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.close()
    return {
        name: strip.crop((0, n * SIDE, SIDE, (n + 1) * SIDE)) for n, name in enumerate(pictures)
    }


def on_paper(svg):
    image = Image.open(io.BytesIO(bitmap("a.svg", data_uri(clean_picture(svg)), False).data))
    paper = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return ImageOps.pad(paper.convert("RGB"), (SIDE, SIDE), color="white")


def unlike(one, other):
    """The share of the picture whose colour differs plainly, leaving out how edges are smoothed."""
    bands = ImageChops.difference(one.reduce(5), other.reduce(5)).split()
    worst = ImageChops.lighter(ImageChops.lighter(bands[0], bands[1]), bands[2])
    return sum(worst.histogram()[24:]) / (worst.width * worst.height)


def inked(image):
    return ImageOps.invert(image).convert("L").point(lambda level: 255 * (level > 60)).getbbox()


@pytest.mark.parametrize("name", FEATURES)
def test_a_drawing_prints_as_it_looks(name, on_screen):
    assert unlike(on_screen[name], Image.new("RGB", (SIDE, SIDE), "white")) > 0.1
    assert unlike(on_screen[name], on_paper(FEATURES[name])) < 0.01


@pytest.mark.parametrize("name", LETTERING)
def test_text_prints_in_its_place_and_at_its_size_in_another_font(name, on_screen):
    assert inked(on_paper(LETTERING[name])) == pytest.approx(inked(on_screen[name]), abs=SIDE / 10)
