"""The Print page, without a browser."""

import re

import pytest

from printables import formats
from printables.kits import get_kit
from printables.parts import Part
from printables.pdf import unwatched
from printables.plan import plan
from referee.dashboard.carriers.pocket import kits, print_page
from referee.dashboard.pages.printing import files, tasks
from referee.dashboard.pages.printing.worker import Worker
from referee.dashboard.parts.offers import offered
from referee.editions import load_content
from tests.printables.checks import kit_file
from tests.printables.reading import page_texts
from tests.server import new_match

LUNCH = "page=print&game=lunch-rush"
DOWNLOAD = "Download the PDF"


def downloaded(tab):
    return offered(re.search(rf"offer/(\w+)/[^>]*>{DOWNLOAD}", tab.frame["html"])[1]).make()


def write(folder, **tables):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "edition.toml").write_text('format = 1\ngame = "lunch-rush"\n')
    for name, text in tables.items():
        (folder / f"{name}.csv").write_text(text, "utf-8")


@pytest.fixture
def edition(tmp_path, referee):
    referee.open(LUNCH).press("Yes, two-sided")
    return tmp_path / "data" / "editions" / "ours"


@pytest.mark.slow
def test_it_offers_a_first_game_for_two_and_asks_once_about_the_printer(restart):
    tab = restart().open(LUNCH).press("A4")
    assert "Two players, first game" in tab.text and DOWNLOAD not in tab.text
    assert "both sides?" in restart().open("page=print&game=takeover").text
    restart().open(LUNCH).press("No, one-sided")
    tab = restart().open(LUNCH)
    assert "both sides?" not in tab.text and "54 pieces to cut out" in tab.text
    assert downloaded(tab) == kit_file("lunch-rush", first_game=True, backs="none")


@pytest.mark.parametrize(
    ("kept", "asks"),
    [
        ({"paper": "letter", "backs": "long-edge", "offset_x": 0, "offset_y": 0}, True),
        ({"paper": "letter", "backs": "fold", "offset_x": 0, "offset_y": 0}, False),
        ({"paper": "a3", "backs": ["fold"], "offset_x": 99, "offset_y": "1"}, True),
        ([], True),
    ],
)
def test_only_a_stored_printer_that_was_chosen_spares_the_question(referee, kept, asks):
    referee.room.store.prefer("printer", kept)
    text = referee.open(LUNCH).text
    assert ("both sides?" in text, DOWNLOAD in text) == (asks, not asks)


def test_players_sides_and_house_rules_reach_the_file(referee):
    tab = referee.open(LUNCH).press("Yes, two-sided", "A4", "Full game", "5")
    assert "Restaurant decks" not in dict(tab.buttons())
    tab.press("2", "Restaurant decks", "Le Loup", "Papa Jim", "An unfed")
    assert "5" not in dict(tab.buttons()) and "Scorekeeper" not in tab.text
    rules = (("unfed-zero", True),)
    assert downloaded(tab) == kit_file("lunch-rush", sides=("loup", "chickin"), house_rules=rules)


def test_a_tables_sheets_follow_its_players_and_house_rules(referee):
    table = referee.save(new_match("lunch-rush", ("Ann", "Bo", "Cy"), unfed_zero=True))
    tab = referee.open(f"page=print&table={table}").press("Clear", "Reference", "No, one", "Fold")
    assert page_texts(downloaded(tab))[0].count("Score nothing") == 3


def test_the_page_says_what_each_zip_holds(referee):
    text = referee.open(LUNCH).text
    assert "4 PDFs, to print each" in text and "1 card back and 54 card faces, as PNGs" in text
    assert "1 deck sheet and 1 card back, as PNGs" in text and "Each board" not in text


def test_an_order_is_planned_once_for_its_captions_previews_and_progress(referee, monkeypatch):
    referee.open(LUNCH).press("Yes, two-sided", "Clear")
    plans = []

    def counted(kit, job, **options):
        plans.append(job)
        return plan(kit, job, **options)

    for module in (tasks, formats):
        monkeypatch.setattr(module, "plan", counted)
    # In this process, where the plans can be counted.
    monkeypatch.setattr(Worker, "do", lambda _, task, progress=unwatched: task(progress))
    files._outline.cache_clear()
    tasks._planned.cache_clear()
    tab = referee.open(LUNCH).tap("part", "classic").press("Next sheet")
    assert "Sheet 2 of" in tab.text and "1 PDF, to print" in tab.text
    assert offered(re.search(r"offer/(\w+)/page-3", tab.frame["html"])[1]).make()
    assert len(plans) == 1
    drawn = []
    with referee.room.changes.listening(lambda _: drawn.append(tab.reload().text)):
        downloaded(tab)
    assert "Making lunch-rush.pdf" in drawn[0] and "Making" not in drawn[-1]
    assert len(plans) == 2, "The file's own worker makes the only other plan."


def test_the_next_sheet_is_fetched_ahead(referee):
    tab = referee.open(LUNCH)
    ahead = re.findall(r'src="([^"]*)" alt="" fetchpriority', tab.frame["html"])
    assert len(ahead) == 2
    assert ahead == re.findall(r'src="([^"]*)" alt="Page', tab.press("Next sheet").frame["html"])


def test_a_kit_that_cannot_be_printed_says_so_and_offers_no_file(referee, edition):
    write(edition, cards="restaurant,kind,value,name\nribs,food,1,Slice 🍕\n")
    tab = referee.open(f"{LUNCH}&edition=ours")
    assert "The card “Slice 🍕”" in tab.text and "U+1F355" in tab.text
    assert not re.search(r"/lunch-rush[a-z-]*\.(pdf|zip)", tab.frame["html"])
    assert DOWNLOAD in tab.tap("part", "classic").text
    write(edition, cards="restaurant,kind,value,name\nribs,food,1,Slice\n")
    assert DOWNLOAD in tab.press("The usual").text


def test_what_was_chosen_and_then_left_the_edition_is_forgotten(referee, edition):
    extra = "id,name,effect,amount\nextra,Extra,tip,1\n"
    write(edition, foils=extra)
    tab = referee.open(f"{LUNCH}&edition=ours").tap("card", "foils-extra", 1)
    assert "Only the 2 cards" in tab.tap("card", "classic-a-spades", 1).text
    (edition / "foils.csv").unlink()
    assert "Only the 1 card" in tab.reload().text and DOWNLOAD in tab.text
    assert "54 pieces" in tab.tap("card", "classic-a-spades", -1).text
    tab.press("Full game", "Restaurant decks").tap("side", "closed-down").tap("part", "gone")
    assert "72 pieces" in tab.text and DOWNLOAD in tab.text


def test_the_pocket_asks_the_same_question_and_offers_the_same_first_kit(referee, monkeypatch):
    orders = kits.orders("lunch-rush", "", load_content("lunch-rush"))
    first = next(order for order in orders if order.choices["kit"] == "first-game")
    pdf, about = first.made()
    assert pdf == kit_file("lunch-rush", first_game=True)
    whole = about | {"kit": "whole", "sheets": 99}
    page = print_page.page([kit | {"file": "a.pdf"} for kit in (about, whole)])
    monkeypatch.setitem(referee.venue.pages, "print", page)
    tab = referee.open("page=print").press("A4")
    assert DOWNLOAD not in tab.text
    assert "54 pieces" in tab.press("Yes, two-sided").text and "99 sheets" not in tab.text
    assert "99 sheets" in referee.open("page=print").press("Whole kit").text


def test_a_kit_whose_parts_cannot_be_listed_leaves_the_page_usable(referee, monkeypatch):
    twins = [Part("twin", "Twin", "", list)] * 2
    monkeypatch.setattr(get_kit("lunch-rush"), "components", lambda job: twins)
    tab = referee.open(LUNCH).press("Whole kit")
    assert "cannot be printed" in tab.text and "the id “twin”" in tab.text
    assert "Whole kit" in tab.press("Fast Food Takeover").text and "twin" not in tab.text
