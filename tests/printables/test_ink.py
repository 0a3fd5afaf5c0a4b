"""Low ink, and telling things apart without colour."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from printables.catalogue import all_parts, decks
from printables.drawing.geometry import Size
from printables.images import card_image
from printables.kit import Job
from printables.kits import PACKAGES, get_kit
from printables.options import CARD_SIZES, Options
from printables.parts import Page
from printables.pdf import page_pdf
from printables.raster import page_image
from referee.editions import load_content
from tests.printables.checks import ink, kit_file
from tests.server import new_match

pytestmark = pytest.mark.slow

# Machado, Oliveira and Fernandes (2009), at full severity.
EYES = {
    "greyscale": (0.299, 0.587, 0.114, 0) * 3,
    "protanopia": (0.152, 1.053, -0.205, 0, 0.115, 0.786, 0.099, 0, -0.004, -0.048, 1.052, 0),
    "deuteranopia": (0.367, 0.861, -0.228, 0, 0.280, 0.673, 0.047, 0, -0.012, 0.043, 0.969, 0),
    "tritanopia": (1.256, -0.077, -0.179, 0, -0.078, 0.931, 0.148, 0, 0.005, 0.691, 0.304, 0),
}
every_kit = pytest.mark.parametrize("game_id", PACKAGES)
either_ink = pytest.mark.parametrize("low_ink", [False, True])


def unlike(one, other, eye):
    """The share of the area in which two pictures differ starkly in lightness."""
    one, other = (image.convert("RGB", EYES[eye]).convert("L") for image in (one, other))
    stark = ImageChops.difference(one, other).point(lambda level: 255 * (level > 96))
    return ImageStat.Stat(stark).mean[0] / 255


def lookalikes(images, least):
    return [
        (a, b, eye)
        for a, b in combinations(images, 2)
        for eye in EYES
        if unlike(images[a], images[b], eye) < least
    ]


@every_kit
def test_low_ink_takes_at_most_two_fifths_of_the_ink(game_id):
    # Coarse pixels are quick, and count against low ink. Leftovers, mostly words, has no slack.
    dpi = 300 if game_id == "leftovers" else 120
    colour, low = (ink(kit_file(game_id, backs="none", low_ink=low), dpi) for low in (False, True))
    assert low <= 0.4 * colour


@every_kit
def test_low_ink_needs_no_colour_cartridge(game_id):
    pdf = kit_file(game_id, backs="none", low_ink=True)
    for index in range(len(PdfReader(BytesIO(pdf)).pages)):
        red, green, blue = page_image(pdf, index, dpi=30).split()
        assert red == green == blue, f"page {index + 1}"


@every_kit
@either_ink
def test_each_side_has_a_symbol_of_its_own_that_is_printed_and_reads_at_6_mm(
    game_id, low_ink, monkeypatch
):
    kit, job = get_kit(game_id), Job(load_content(game_id), Options(low_ink=low_ink))
    # In Leftovers a player's symbol goes with the seat, not with the army.
    seated = new_match(game_id, "ABCD").standings
    sides = seated if game_id == "leftovers" else kit.game.sides(job.content)

    def symbol(side):
        page = Page(Size(6, 6), lambda pen: pen.picture(side.symbol, pen.page))
        return page_image(page_pdf(page, job), dpi=200)

    assert lookalikes({side.name: symbol(side) for side in sides}, 0.08) == []
    drawn = set()
    monkeypatch.setattr("printables.drawing.pen.Pen.picture", lambda _, name, box: drawn.add(name))
    for part in all_parts(kit, job):
        for page in part.pages()[:4] if part.id != "rulebook" else ():
            page_pdf(page, job)
    assert {side.symbol for side in sides} <= drawn


@either_ink
@pytest.mark.parametrize("deck_id", ["ribs", "classic"])
def test_a_fanned_hand_shows_kind_and_value_without_colour(deck_id, low_ink):
    job = Job(load_content("lunch-rush"), Options(low_ink=low_ink))
    deck = next(deck for deck in decks(get_kit("lunch-rush"), job) if deck.id == deck_id)
    faces = {(f.kind, f.value, f.suit, f.unit): f for f in (card.face for card in deck.cards)}
    # The strip that shows is 14 mm wide. The picture is taken away, so that it cannot help.
    corners = {
        key: card_image(replace(face, picture=""), CARD_SIZES["poker"], job, 127).crop(
            (16, 16, 70, 120)
        )
        for key, face in faces.items()
        if key[2] in ("", "symbols/hearts") or key[1] == "A"
    }
    assert len(corners) >= 15
    assert lookalikes(corners, 0.005) == []
