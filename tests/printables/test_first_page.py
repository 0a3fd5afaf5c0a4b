"""Page 1 says only what is true of the pages behind it."""

import re
from io import BytesIO
from zipfile import ZipFile

import pdfplumber
import pytest
from pypdf import PdfReader

from printables.kits import PACKAGES
from tests.printables.checks import kit_file
from tests.printables.reading import page_texts

every_kit = pytest.mark.parametrize("game_id", PACKAGES)
ON_A_FOLD = "with the pictures outside"


def numbers(spans):
    ends = [span.split("–") for span in spans.split(", ")]
    return {n for span in ends for n in range(int(span[0]), int(span[-1]) + 1)}


def table(pdf):
    """The pages that it gives for each kind of paper."""
    with pdfplumber.open(BytesIO(pdf)) as document:
        text = document.pages[0].extract_text()
    pages = {"Plain paper": set(), "Card": set(), "Card, folded": set()}
    for spans, stock in re.findall(rf"(\d[\d–]*(?:, [\d–]+)*) ({'|'.join(pages)})$", text, re.M):
        pages[stock] |= numbers(spans)
    return pages


@every_kit
@pytest.mark.parametrize("backs", ["long-edge", "none", "fold"])
def test_the_table_has_every_page_on_its_own_paper_and_adds_up_to_the_total(game_id, backs):
    pdf = kit_file(game_id, first_game=True, backs=backs)
    texts, listed = page_texts(pdf), table(pdf)
    paper, card = listed["Plain paper"], listed["Card"] | listed["Card, folded"]
    assert [*sorted(paper), *sorted(card)] == list(range(1, len(texts) + 1))
    assert {n for n, text in enumerate(texts, 1) if ": how it joins" in text} <= paper
    sides = 2 if backs == "long-edge" else 1
    plain, stiff = len(paper) // sides, -(-len(card) // sides)
    assert f"{plain + stiff} sheets ({plain} of plain paper and {stiff} of card)" in texts[0]


@every_kit
def test_the_pages_that_it_says_to_fold_are_those_with_a_fold(game_id):
    pdf = kit_file(game_id, first_game=True, backs="fold")
    first, *_ = texts = page_texts(pdf)
    folded = {n for n, text in enumerate(texts, 1) if ON_A_FOLD in text}
    told = re.search(r"On pages (.+?), and no others: fold, glue, then cut", first)
    assert numbers(told[1]) == table(pdf)["Card, folded"] == folded


@pytest.mark.parametrize(
    ("game_id", "part"),
    [("leftovers", "board"), ("lunch-rush", "score-pad"), ("takeover", "pieces")],
)
def test_with_no_cards_it_says_nothing_of_folding(game_id, part):
    assert "fold" not in page_texts(kit_file(game_id, parts=("contents", part), backs="fold"))[0]


def test_a_zips_table_says_which_files_fold_and_which_page_is_paper():
    parts = ("contents", "board", "takeout")
    archive = ZipFile(BytesIO(kit_file("takeover", "zip", parts=parts, backs="fold")))
    (first,) = page_texts(archive.read("contents.pdf"))
    assert "board.pdf Card, one side; page 1 on plain paper" in first
    assert "takeout.pdf Card, folded" in first
    assert "how it joins" in page_texts(archive.read("board.pdf"))[0]
    assert all(ON_A_FOLD in text for text in page_texts(archive.read("takeout.pdf")))


def test_every_file_has_a_language_and_a_title_that_a_viewer_shows():
    archive = ZipFile(BytesIO(kit_file("takeover", "zip", parts=("contents", "takeout"))))
    files = {
        "Marauding Leftovers: print and play": kit_file("leftovers", first_game=True),
        "Lunch Rush: Reprinted cards": kit_file("lunch-rush", cards=("classic-a-spades",)),
        "Fast Food Takeover: Order Takeout": archive.read("takeout.pdf"),
    }
    for title, pdf in files.items():
        reader = PdfReader(BytesIO(pdf))
        assert (reader.metadata.title, reader.root_object["/Lang"]) == (title, "en-GB")
        assert reader.root_object["/ViewerPreferences"]["/DisplayDocTitle"].value is True
