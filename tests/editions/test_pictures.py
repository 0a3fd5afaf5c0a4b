"""An edition's own pictures."""

import io
import json
import subprocess
import sys
from random import Random

import pytest
from PIL import Image, ImageCms

from referee.core.errors import FoodCourtError
from referee.editions import load_content
from referee.editions.pictures.album import clean_picture
from referee.editions.pictures.kinds import data_uri, uri_bytes
from referee.editions.stored import imported_content, stored_content
from referee.games import get_game
from tests.editions.making import (
    bitmap,
    folder_of,
    problems,
    read,
    svg,
    toml,
    warnings,
    with_mascot,
)

ORIENTATION, CAMERA = 0x0112, 0x0110
AWAY = "https://example.invalid/a"


def kept(name, data):
    return uri_bytes(read("takeover", with_mascot(name, data)).content.pictures[name])


def blue_corner(image):
    image = image.convert("RGB")
    corners = {"left": (5, 5), "right": (image.width - 5, 5), "bottom": (5, image.height - 5)}
    return [name for name, at in corners.items() if image.getpixel(at)[2] > 200]


@pytest.mark.parametrize(
    ("tag", "size", "corner"),
    [(1, (1000, 750), "left"), (6, (750, 1000), "right"), (8, (750, 1000), "bottom")],
)
def test_a_phone_photo_is_turned_reduced_and_stripped(tag, size, corner):
    exif = Image.Exif()
    exif.update({ORIENTATION: tag, CAMERA: "Ann's phone"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = kept("IMG_1.JPG", bitmap("JPEG", (2400, 1800), exif=exif, icc_profile=profile))
    image = Image.open(io.BytesIO(data))
    assert (image.size, blue_corner(image)) == (size, [corner])
    assert b"Ann's phone" not in data and not image.getexif()


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "CMYK"), ("PNG", "P"), ("PNG", "RGBA")])
def test_each_colour_mode_keeps_its_colours_whatever_the_file_is_called(kind, mode):
    assert blue_corner(Image.open(io.BytesIO(kept("a.png", bitmap(kind, mode=mode))))) == ["left"]


def test_sixteen_bit_grey_is_not_washed_out():
    file = io.BytesIO()
    Image.new("I;16", (20, 20), 0x4000).save(file, "PNG")
    assert Image.open(io.BytesIO(kept("a.png", file.getvalue()))).getpixel((0, 0)) == (64, 64, 64)


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_heavy_png_is_lightened_once_and_keeps_its_transparency(mode):
    image = Image.frombytes(mode, (500, 500), Random(1).randbytes(250_000 * len(mode)))
    image.save(file := io.BytesIO(), "PNG")
    light = clean_picture(file.getvalue())
    assert len(light) < len(file.getvalue()) / 2 and clean_picture(light) == light
    assert Image.open(io.BytesIO(light)).has_transparency_data == (mode == "RGBA")


@pytest.mark.parametrize(
    "typed", ["art/Logo.png", "ART\\logo.PNG", "./art/Logo.png", "logo.png", "logo"]
)
def test_each_way_to_name_a_picture(typed):
    files = {"chains.csv": f"id,mascot\nred,{typed}", "art/Logo.png": bitmap()}
    content = read("takeover", files).content
    assert [content.chain["red"].mascot] == list(content.pictures) == ["art/Logo.png"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("logo.png", "could be “a/logo.png” or “b/logo.png”"), ("a/lgoo.png", "mean “a/logo.png”?")],
)
def test_a_doubtful_name(typed, cause):
    files = {"chains.csv": f"id,mascot\nred,{typed}", "a/logo.png": "", "b/logo.png": ""}
    assert cause in problems("takeover", files)[0]


BOMB = '<g id="g0"><path/></g>' + "".join(
    f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9)
)
LAUGHS = ['<!ENTITY e0 "ha">', *(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))]


def declaring(declarations, body="", attributes='viewBox="0 0 10 10"'):
    return f"<!DOCTYPE svg [{declarations}]>".encode() + svg(body, attributes)


REFUSED = {
    "a script": (svg("<script>1</script>"), "holds a script"),
    "a handler": (svg('<path onclick="1"/>'), "holds a script (onclick)"),
    "a handler on the root": (svg("", 'viewBox="0 0 1 1" ONLOAD="1"'), "holds a script"),
    "a script link": (svg('<a href="javascript:1"><path/></a>'), "outside itself"),
    "a web page": (svg("<foreignObject/>"), "web page"),
    "a linked picture": (svg(f'<image href="{AWAY}"/>'), "outside itself"),
    "a linked file": (svg('<image xlink:href="photo.png"/>'), "“photo.png”, outside itself"),
    "another file's shape": (svg('<use href="other.svg#a"/>'), "outside itself"),
    "an SVG within": (svg('<image href="data:image/svg+xml;base64,AAAA"/>'), "outside itself"),
    "a paint": (svg(f'<path fill="URL( {AWAY})"/>'), "outside itself"),
    "a style": (svg(f"<style>a{{fill:url('{AWAY}')}}</style>"), "outside itself"),
    "a style in pieces": (svg("<style>@im<g/>port 'a'</style>"), "“@import”"),
    "an escaped style": (svg('<path style="fill:\\75rl(a)"/>'), "could reach outside"),
    "an entity in a file": (declaring('<!ENTITY a SYSTEM "a.txt">', "&a;"), "could reach outside"),
    "an entity of entities": (declaring('<!ENTITY % a "b">'), "could reach outside"),
    "a script in an entity": (declaring('<!ENTITY a "<script/>">', "&a;"), "holds a script"),
    "an address in an entity": (
        declaring(f'<!ENTITY a "{AWAY}">', '<image href="&a;"/>'),
        "outside itself",
    ),
    "entities that multiply": (declaring("".join(LAUGHS), "&e9;"), "entities written out"),
    "the same, backwards": (declaring("".join(LAUGHS[::-1]), "&e9;"), "entities written out"),
    "a long entity used often": (
        declaring(f'<!ENTITY a "{"a" * 10_000}">', "&a;" * 400),
        "entities written out",
    ),
    "a long default": (
        declaring(f'<!ATTLIST g class CDATA "{"a" * 10_000}">', "<g/>" * 400),
        "3 MB at most",
    ),
    "a long file": (svg(" " * 3_100_000), "It is 3.1 MB, and an SVG may be 3 MB at most"),
    "a damaged picture within": (svg('<image href="data:image/png;base64,AAAA"/>'), "embedded"),
    "reuse without end": (svg('<g id="a"><use href="#a"/></g>'), "contain themselves"),
    "a billion shapes": (svg(BOMB), "more than 20,000 shapes"),
    "deep nesting": (svg("<g>" * 3000 + "</g>" * 3000), "nested too deeply"),
    "a size that is a share": (svg(attributes='width="100%" height="100%"'), "Give it a viewBox"),
    "no size": (svg(attributes=""), "Give it a viewBox"),
    "broken XML": (b"<svg><g></svg>", "not a well-formed SVG"),
    "HTML": (b"<html></html>", "It is a web page"),
    "HTML that is not XML": (b"<!DOCTYPE html><p>One<br>two", "It is a web page"),
    "text": (b"hello", "not a JPEG, HEIC, PNG, WebP, AVIF, GIF or SVG"),
    "a PDF": (b"%PDF-1.7", "It is a PDF"),
    "a TIFF": (bitmap("TIFF", (9, 9)), "It is a TIFF"),
    "a video": (b"\0\0\0\x18ftypqt  ", "It is a video"),
    "half a JPEG": (bitmap("JPEG")[:900], "damaged or cut short"),
    "half a PNG": (bitmap()[:200], "damaged or cut short"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_picture_that_is_refused(case):
    data, cause = REFUSED[case]
    (only,) = problems("takeover", with_mascot("a.svg", data))
    assert only.startswith("a.svg: ") and cause in only


def test_an_svg_from_a_drawing_program_keeps_only_its_drawing():
    body = (
        f'<metadata><x:work xmlns:x="urn:x" x:about="{AWAY}"/></metadata>'
        '<linearGradient id="g"><stop/></linearGradient>'
        f'<a href="{AWAY}"><path fill="url(#g)"><set attributeName="href" to="{AWAY}"/></path></a>'
        f'<switch><foreignObject/><image xml:base="{AWAY}" href="{data_uri(bitmap())}"/></switch>'
    )
    prolog = f'\ufeff<?xml version="1.0"?><?xml-stylesheet href="{AWAY}"?>'
    prolog += f'<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "{AWAY}">'
    data = kept("a.svg", prolog.encode() + svg(body, 'width="30px" height="20"'))
    assert b"example.invalid" not in data and b"foreignObject" not in data
    for part in (b'viewBox="0 0 30 20"', b'<path fill="url(#g)"', b'xlink:href="data:image/png'):
        assert part in data
    assert clean_picture(data) == data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_that_only_abbreviate_are_written_out(encoding):
    entities = '<!ENTITY ns "urn:x"><!ENTITY red "#d00"><!ENTITY st0 "fill:&red;">'
    data = declaring(entities, '<path style="&st0;"/>', 'xmlns:x="&ns;" viewBox="0 0 1 1"')
    data = kept("a.svg", data.decode().encode(encoding))
    assert b'<path style="fill:#d00" />' in data and b"ENTITY" not in data


@pytest.mark.parametrize("side", ["25.4mm", "2.54cm", "1in", "72pt", "6pc", "96", " 9.6e1px"])
def test_a_size_in_any_unit_stands_for_a_view_box(side):
    assert b'viewBox="0 0 96 48"' in kept("a.svg", svg("", f'width="{side}" height="12.7mm"'))


@pytest.mark.parametrize(
    ("body", "remarks"),
    [
        ('<filter id="f"/><mask/><pattern/><marker/><text> </text>', []),
        ("<text>Rosie’s</text>", ["Its text prints in the kit’s fonts"]),
    ],
)
def test_what_an_svg_will_lose_on_paper_is_pointed_out(body, remarks):
    found = warnings(read("takeover", with_mascot("a.svg", svg(body))))
    assert all(remark in each for remark, each in zip(remarks, found, strict=True))


@pytest.mark.parametrize(
    ("pictures", "cause"),
    [
        ({"a.svg": data_uri(svg("<script/>"))}, "holds a script"),
        ({"a.svg": data_uri(svg()).replace("image/svg+xml", "text/html")}, "not the kind"),
        ({"a.svg": AWAY}, "is refused"),
        ({"a.svg": "data:image/png;base64,???"}, "damaged"),
        ({}, "a picture that it lacks"),
    ],
)
def test_an_imported_games_pictures_are_checked_too(pictures, cause):
    content = read("takeover", with_mascot("a.svg", svg())).content
    game, data = get_game("takeover"), content.model_dump()
    assert (
        imported_content(game, data).model_dump() == data != load_content("takeover").model_dump()
    )
    with pytest.raises(FoodCourtError, match=cause):
        imported_content(game, data | {"pictures": pictures})
    shown = stored_content(game, data | {"pictures": pictures}).pictures
    assert shown.keys() == pictures.keys() and not set(shown.values()) & set(pictures.values())


IN_THE_POCKET = """
import json, sys
from pathlib import Path
sys.modules.update(dict.fromkeys(["PIL", "pillow_heif", "resvg_py", "tinycss2", "cssselect2"]))
from referee.dashboard.carriers.pocket.editions import BuiltInEditions
editions = BuiltInEditions(Path(sys.argv[1]), {"takeover": {"built": json.load(sys.stdin)}})
print(json.dumps([editions.names("takeover"), editions.content("takeover", "built").pictures]))
editions.read("drawn")
"""


def test_without_the_laptops_libraries_kept_pictures_open_and_files_say_why_not(tmp_path):
    manifest = {"edition.toml": toml("takeover")}
    files = {"chains.csv": "id,mascot\nred,a\ngreen,b", "a.svg": svg(), "b.webp": bitmap("WEBP")}
    folder_of(tmp_path / "drawn", manifest | files)
    folder_of(tmp_path / "plain", manifest)
    content = read("takeover", files).content
    command = [sys.executable, "-X", "utf8", "-c", IN_THE_POCKET, tmp_path]
    done = subprocess.run(command, input=content.model_dump_json().encode(), capture_output=True)
    assert json.loads(done.stdout) == [["built", "plain"], content.pictures]
    assert "only the laptop can read" in done.stderr.decode().splitlines()[-1]
