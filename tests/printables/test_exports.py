"""Pictures for print shops and virtual tables."""

from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image
from pytest import approx

from art.palette import PURPLE, TEAL, channels
from printables.catalogue import boards
from printables.errors import PrintError
from printables.formats import holds
from printables.kit import Job
from printables.kits import get_kit
from printables.options import Options
from referee.editions import load_content
from tests.printables.checks import kit_file
from tests.printables.samples import card, numbered, printed


def pictures(data):
    archive = ZipFile(BytesIO(data))
    return {name: Image.open(BytesIO(archive.read(name))) for name in archive.namelist()}


@pytest.mark.parametrize(
    ("form", "size"), [("game-crafter", (825, 1125)), ("make-playing-cards", (822, 1122))]
)
def test_single_cards_have_the_shops_size_and_bleed_to_the_last_pixel(form, size):
    found = pictures(printed([card("Twin")] * 2, form))
    assert list(found) == ["deck/back.png", "deck/faces/001-Twin.png", "deck/faces/002-Twin.png"]
    for name, image in found.items():
        assert image.size == size
        assert image.info["dpi"] == approx((300, 300), abs=0.1)
        border = channels(TEAL if "back" in name else PURPLE)
        assert {image.getpixel((0, 0)), image.getpixel((size[0] - 1, size[1] - 1))} == {border}


def test_cards_with_different_backs_each_get_theirs():
    assert sorted(pictures(printed(numbered(2), "game-crafter"))) == [
        "deck/backs/001-N0.png",
        "deck/backs/002-N1.png",
        "deck/faces/001-N0.png",
        "deck/faces/002-N1.png",
    ]


def test_a_large_deck_is_split_into_tabletop_sheets_with_the_hidden_face_last():
    plain = card("One")
    last = plain._replace(face=replace(plain.face, colour="#102030"))
    found = pictures(printed([plain] * 68 + [last, plain], "tabletop-simulator"))
    assert list(found) == [
        "deck-1-10x7-69-cards.png",
        "deck-1-back.png",
        "deck-2-2x2-1-cards.png",
        "deck-2-back.png",
    ]
    sheet = found["deck-1-10x7-69-cards.png"]
    width, height = sheet.width / 10, sheet.height / 7
    assert max(sheet.size) <= 4096
    assert width / height == approx(63.5 / 88.9, abs=0.005)
    borders = [sheet.getpixel((column * width + 3, 6 * height + 3)) for column in (7, 8, 9)]
    assert borders == [channels(PURPLE), (16, 32, 48), channels(TEAL)]


@pytest.mark.parametrize("game_id", ["leftovers", "takeover"])
def test_a_board_is_one_picture_that_knows_its_true_size(game_id):
    (board,) = boards(get_kit(game_id), Job(load_content(game_id)))
    (image,) = pictures(kit_file(game_id, "board-images")).values()
    assert max(image.size) == 4096
    assert [side * 25.4 / image.info["dpi"][0] for side in image.size] == approx(
        board.size, abs=0.2
    )


def test_tabletop_simulator_gets_each_pawn_and_token_with_its_count():
    options = {"sides": ("red", "green"), "parts": ("pieces",)}
    found = pictures(kit_file("takeover", "tabletop-simulator", **options))
    counts = sorted((name.split("/")[0], name.rpartition("-")[2]) for name in found)
    assert counts == [("pawns", "x1.png")] * 2 + [("tokens", "x14.png")] * 2
    assert len({image.tobytes() for image in found.values()}) == 4
    job = Job(load_content("takeover"), Options(**options))
    assert holds(get_kit("takeover"), job, "tabletop-simulator").startswith(
        "2 pawns and 2 tokens, "
    )


def test_an_id_cannot_steer_a_path_in_the_zip():
    names = pictures(printed([card("One")._replace(id="../../x")], "game-crafter"))
    assert list(names) == ["deck/back.png", "deck/faces/001-------x.png"]


def test_an_export_with_nothing_in_it_is_refused():
    with pytest.raises(PrintError, match="needs a board"):
        kit_file("lunch-rush", "board-images")
