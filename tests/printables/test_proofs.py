"""Previews of a row, and warnings of what will go wrong on paper."""

import io

import pytest
from PIL import Image

from printables import proofs
from printables.errors import PrintError
from referee.editions import load_content
from referee.editions.tables.columns import schema_of
from referee.games import PACKAGES
from tests.editions.making import bitmap, read, svg

TABLES = [(game, table) for game in PACKAGES for table in schema_of(game).tables]


def with_picture(name, data):
    files = {"cards.csv": f"number,picture\n1,{name}", name: data}
    return read("takeover", files).content


@pytest.mark.parametrize(("game", "table"), [*TABLES, ("leftovers", "settings")])
def test_every_table_has_something_to_show(game, table):
    assert proofs.proofread(game, load_content(game), table, 0)[1:] == ([], True)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.png", bitmap()),
        ("a.jpg", bitmap("JPEG")),
        ("a.svg", svg('<path d="M0 0h9v9H0z" fill="#00f"/>')),
    ],
    ids=["png", "jpeg", "svg"],
)
def test_the_preview_shows_the_editions_own_picture(name, data):
    def blue_share(content):
        image = Image.open(io.BytesIO(proofs.preview("takeover", content, "cards", 0)))
        colours = image.convert("RGB").getcolors(10**6)
        return (
            sum(n for n, (r, g, b) in colours if r + g < 20 < 240 < b) / image.width / image.height
        )

    content = with_picture(name, data)
    assert blue_share(content) > 0.02 > blue_share(load_content("takeover"))
    assert proofs.proofread("takeover", content, "cards", 0) == (True, [], True)


def test_a_small_picture_prints_with_a_warning_whose_advice_is_enough():
    proof = proofs.proofread("takeover", with_picture("a.png", bitmap(size=(60, 40))), "cards", 0)
    (warning,) = proof.warnings
    assert proof.prints and "“a.png” is 60 × 40 pixels" in warning
    width = int(warning.split()[-3]) + 1
    sharp = with_picture("a.png", bitmap(size=(width, width * 2 // 3 + 1)))
    assert proofs.proofread("takeover", sharp, "cards", 0).warnings == []


def test_each_card_that_will_not_print_is_named():
    usual = load_content("takeover")
    first, second, *rest = usual.cards
    wordy = first.model_copy(update={"title": "Wordy", "joke": "On and on. " * 200})
    runic = second.model_copy(update={"title": "Runic", "joke": "ᚠᚢᚦ"})
    content = type(usual)(chains=usual.chains, track=usual.track, cards=(wordy, runic, *rest))
    (one, *first_place), (two, *second_place) = proofs.warnings("takeover", content)
    assert (first_place, second_place) == (["cards", 0, ""], ["cards", 1, "joke"])
    assert one.startswith("The card “Wordy”: ") and "does not fit" in one
    assert two.startswith("The card “Runic”: ") and "cannot be printed" in two
    assert proofs.proofread("takeover", content, "cards", 0) == (True, [one], False)
    with pytest.raises(PrintError, match="The card “Wordy”"):
        proofs.preview("takeover", content, "cards", 0)


def test_the_cell_at_fault_is_found_whatever_quotation_marks_it_holds():
    files = {"cards.csv": "number,title,joke\n2,“Hot” dog,“Yes”: it is “ᚠ” again."}
    (only,) = proofs.warnings("takeover", read("takeover", files).content)
    assert only[1:] == ("cards", 1, "joke")
