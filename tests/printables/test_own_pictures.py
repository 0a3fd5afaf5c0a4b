"""Drawing an edition's SVG: it reads no file, and always ends."""

import io
import os
import signal
import subprocess
import sys

import psutil
import pytest
from PIL import Image

from art.gallery import picture_svg
from printables.drawing.geometry import Box, Size
from printables.drawing.own_pictures import bitmap
from printables.errors import PrintError
from printables.kit import Job
from printables.parts import Page
from printables.pdf import page_pdf
from printables.raster import page_image
from referee.editions import limits
from referee.editions.pictures.kinds import data_uri
from tests.editions import making
from tests.editions.drawings import FEATURES, NOISE
from tests.editions.making import read, svg, with_mascot


def printed(data, low_ink=False):
    return Image.open(io.BytesIO(bitmap("a.svg", data_uri(data), low_ink).data)).convert("RGBA")


def test_see_through_shading_darkens_only_the_rim():
    image = printed(FEATURES["see-through shading"])
    assert image.size == (900, 900) and image.getpixel((5, 5))[3] == 0
    assert image.getpixel((450, 450)) == (255, 215, 0, 255)
    assert image.getpixel((720, 450)) == pytest.approx((204, 172, 0, 255), abs=3)


def test_a_pale_shape_has_no_dark_fringe_in_a_pdf():
    pale = svg('<circle cx="5" cy="5" r="4" fill="#fff3c0"/>')
    job = Job(read("takeover", with_mascot("a.svg", pale)).content)
    page = Page(Size(30, 30), lambda pen: pen.picture("a.svg", Box(5, 5, 20, 20)))
    red, _, blue = page_image(page_pdf(page, job), dpi=130).getextrema()
    assert red[0] > 245 and blue[0] == pytest.approx(0xC0, abs=8)


def test_low_ink_fades_a_drawing_and_outlines_one_in_the_house_style():
    assert printed(svg('<path d="M0 0h9v9H0z"/>'), True).getpixel((9, 9)) == (179, 179, 179, 255)
    colours = printed(picture_svg("ribs/dish-5"), True).getcolors(10**6)
    solid = [colour for _, colour in sorted(colours, reverse=True) if colour[3] == 255]
    assert {(0, 0, 0, 255), (255, 255, 255, 255)} <= set(solid[:4])


@pytest.mark.parametrize("address", ["#a.png", "#/../a.png"])
def test_an_address_within_the_picture_is_never_taken_for_a_file(address, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "#").mkdir()
    (tmp_path / address).write_bytes(making.bitmap())
    body = (
        f'<title id="{address[1:]}"/><image width="9" height="9" href="{address}"/>'
        f'<filter id="f"><feImage href="{address}"/></filter>'
        '<rect width="9" height="9" filter="url(#f)"/>'
    )
    assert printed(svg(body)).getchannel("A").getbbox() is None


def test_a_picture_that_was_never_cleaned_is_still_refused_a_file(tmp_path):
    (tmp_path / "a.png").write_bytes(making.bitmap())
    with pytest.raises(PrintError, match=r"“a\.svg” cannot be printed\. It refers to"):
        printed(svg(f'<image width="9" height="9" href="{tmp_path / "a.png"}"/>'))


def test_a_saved_games_heavy_picture_is_stopped_and_named(monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 1)
    with pytest.raises(PrintError, match=r"“a\.svg” cannot be printed\. It takes too long"):
        printed(NOISE)


@pytest.mark.skipif(sys.platform == "win32", reason="Sends a signal.")
def test_ctrl_c_ends_a_long_drawing_and_its_process():
    script = (
        "import signal, sys; from referee.editions.pictures import drawing;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        "drawing.limits.SVG_SECONDS = 100; drawing.drawn(sys.argv[1].encode())"
    )
    heavy = NOISE.decode()
    with psutil.Popen([sys.executable, "-c", script, heavy], stderr=subprocess.PIPE) as printer:
        while not (drawing := [c for c in printer.children() if c.cpu_times().user > 0.2]):
            with pytest.raises(psutil.TimeoutExpired):
                printer.wait(0.05)
        os.kill(printer.pid, signal.SIGINT)
        assert b"KeyboardInterrupt" in printer.communicate(timeout=60)[1]
    assert psutil.wait_procs(drawing, 60)[1] == []
