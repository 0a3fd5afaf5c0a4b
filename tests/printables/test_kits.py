"""What holds for every registered kit, read back from its PDF."""

import os
import re
import subprocess
import sys
from collections import Counter
from io import BytesIO
from math import ceil
from zipfile import ZipFile

import pytest
from pypdf import PdfReader
from pytest import approx

from printables.catalogue import all_parts, decks
from printables.formats import make
from printables.kit import Job
from printables.kits import PACKAGES, get_kit
from printables.options import CARD_SIZES, Options
from referee import games
from referee.editions import load_content
from tests.matches import played
from tests.printables.checks import faults, kit_file
from tests.printables.reading import fields, page_texts, read
from tests.server import new_match

SETTINGS = [
    {},
    {"paper": "letter", "backs": "short-edge", "card_size": "mini", "low_ink": True},
    {"paper": "letter", "backs": "fold", "card_size": "bridge", "bleed": True},
    {"paper": "letter", "backs": "none"},
]
NAMES = [
    ("Zoë", "Ольга", "李明", "O'Neil (\\)"),
    ("*Bo* :red[x] $5$ <b>", "![](x)", "=1+1", "김민준"),
    ("W" * 80, "Maximiliana " * 6 + "III", "明" * 80, "Nguyễn Ελένη"),
]
every_kit = pytest.mark.parametrize("game_id", PACKAGES)


def job(game_id, **options):
    return Job(load_content(game_id), Options(**options))


def squeezed(text):
    return "".join(text.split())


def test_every_game_has_a_kit():
    assert list(PACKAGES) == list(games.PACKAGES)


@pytest.mark.slow
@every_kit
@pytest.mark.parametrize(
    "options", SETTINGS, ids=lambda options: "-".join(map(str, options.values()))
)
def test_every_part_is_legible_inside_the_margins_with_its_fonts(game_id, options):
    parts = tuple(part.id for part in all_parts(get_kit(game_id), job(game_id)))
    assert faults(kit_file(game_id, parts=parts, **options)) == []


@pytest.mark.slow
@every_kit
@pytest.mark.parametrize("size", CARD_SIZES)
def test_each_deck_prints_every_card_at_true_size(game_id, size):
    for deck in decks(get_kit(game_id), job(game_id)):
        sheets = read(kit_file(game_id, parts=(deck.id,), card_size=size, backs="none"))
        cards = [card for sheet in sheets for card in sheet.cards]
        assert len(cards) == len(deck.cards) * (2 if deck.id == "reference" else 1)
        for card in cards:
            assert sorted(card.box.size) == approx(CARD_SIZES[deck.size or size], abs=0.01)


@pytest.mark.slow
@every_kit
@pytest.mark.parametrize(
    ("backs", "duplex"),
    [
        ("long-edge", "/DuplexFlipLongEdge"),
        ("short-edge", "/DuplexFlipShortEdge"),
        ("fold", "/Simplex"),
    ],
)
def test_the_file_asks_for_no_scaling_and_the_right_flip(game_id, backs, duplex):
    pdf = kit_file(game_id, backs=backs, parts=("rulebook",))
    reader = PdfReader(BytesIO(pdf))
    preferences = reader.root_object["/ViewerPreferences"]
    duplex = duplex if len(reader.pages) > 1 else "/Simplex"
    assert pdf.startswith(b"%PDF-1.7")
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == ("/None", duplex)


@pytest.mark.slow
@every_kit
@pytest.mark.parametrize("options", [{}, {"first_game": True}], ids=["whole", "first"])
def test_contents_and_bookmarks_agree(game_id, options):
    pdf, kit = kit_file(game_id, **options), get_kit(game_id)
    reader, contents = PdfReader(BytesIO(pdf)), squeezed("".join(page_texts(pdf)[:2]))
    marks = {item.title: item for item in reader.outline if not isinstance(item, list)}
    for part in [part for part in all_parts(kit, job(game_id, **options)) if part.usual][1:]:
        page = reader.get_destination_page_number(marks[str(part.title)]) + 1
        row = re.escape(squeezed(f"{part.title} {part.detail}"))
        assert re.search(rf"{row}(\.\d+cop\D+)?{page}\D", contents), part.id
    assert all(squeezed(need) in contents for need in kit.game.rulebook.needs)
    assert f"{ceil(len(reader.pages) / 2)}sheets" in contents
    assert len(pdf) < 5e6


def test_a_board_alone_is_one_sided_whatever_the_printer():
    pdf = kit_file("takeover", parts=("contents", "board"))
    texts = page_texts(pdf)
    assert PdfReader(BytesIO(pdf)).root_object["/ViewerPreferences"]["/Duplex"] == "/Simplex"
    assert "Print on one side only" in texts[0] and f"{len(texts)} sheets" in texts[0]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_ruler_is_true(paper):
    sheet = read(kit_file("lunch-rush", parts=("contents",), paper=paper))[0]
    ticks = [mark.box for mark in sheet.of("stroke") if mark.box.width == 0]
    longest = [tick for tick in ticks if tick.height == approx(3.6, abs=0.01)]
    above = [tick.x - longest[0].x for tick in longest if tick.y == longest[0].y]
    below = [tick.x - longest[0].x for tick in longest if tick.y != longest[0].y]
    assert above == approx(range(0, 101, 10), abs=0.01)
    assert below == approx([0, 25.4, 50.8, 76.2, 101.6], abs=0.01)


@pytest.mark.slow
@every_kit
def test_a_zip_holds_each_part_under_the_name_that_the_contents_give(game_id):
    archive = ZipFile(BytesIO(kit_file(game_id, "zip")))
    usual = [part.id for part in all_parts(get_kit(game_id), job(game_id)) if part.usual]
    assert archive.namelist() == [f"{name}.pdf" for name in usual]
    contents = "".join(page_texts(archive.read("contents.pdf")))
    assert all(name in contents for name in archive.namelist()[1:])


@every_kit
def test_no_two_fields_share_a_name(game_id):
    pages = PdfReader(BytesIO(kit_file(game_id))).pages
    names = Counter(field.get_object()["/T"] for page in pages for field in page.get("/Annots", ()))
    assert [name for name, uses in names.items() if uses > 1] == []


@pytest.mark.slow
@every_kit
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("names", NAMES, ids=["scripts", "markup", "long"])
def test_awkward_names_are_printed_as_typed(game_id, paper, names):
    kit, match = get_kit(game_id), played(new_match(game_id, names), 60, style="random")
    whole = Job(match.setup.content, view=match.game.view(match.state, None))
    parts = tuple(part.id for part in all_parts(kit, whole) if part.filled_in)
    assert parts
    pdf = make(kit, Job(whole.content, Options(paper=paper, parts=parts), whole.view), "pdf")
    assert set(names) <= set(fields(pdf).values())
    assert faults(pdf) == []


@pytest.mark.slow
def test_another_process_writes_the_same_bytes(tmp_path):
    command = [sys.executable, "-c", "from printables.cli import main; main()"]
    environment = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    done = subprocess.run(
        [*command, "all", "--out", tmp_path], env=environment, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert sorted(path.stem for path in tmp_path.iterdir()) == sorted(PACKAGES)
    for game_id in PACKAGES:
        assert (tmp_path / f"{game_id}.pdf").read_bytes() == kit_file(game_id)
