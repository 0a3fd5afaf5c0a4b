"""Spreadsheets in the dashboard: choosing an encoding, and what was not read."""

import io
import re
import sys

import pytest
from openpyxl import load_workbook

from referee.dashboard.carriers.pocket.editions import BuiltInEditions
from referee.dashboard.parts.offers import offered
from referee.games import get_game
from tests.editions.making import bitmap, folder_of, ods, toml, workbook, zip_of
from tests.tabs import Referee

MANIFEST = {"edition.toml": toml("takeover")}
ROWS = [["id", "name"], ["red", "Rosie’s"]]


@pytest.fixture
def laptop(tmp_path):
    laptop = Referee(tmp_path / "data")
    yield laptop
    laptop.room.store.close()


def chains(name, encoding):
    return MANIFEST | {"chains.csv": f"id;name\nred;{name}".encode(encoding)}


def uploaded(laptop, tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    return laptop.open("page=editions").upload("Upload an edition", tmp_path / name)


@pytest.mark.parametrize(
    ("name", "encoding", "title"),
    [("Pečeně <b>", "cp1250", "Central European"), ("Блины", "cp1251", "Cyrillic")],
)
def test_an_upload_asks_which_reading_is_right(laptop, tmp_path, name, encoding, title):
    tab = uploaded(laptop, tmp_path, "town.zip", zip_of(chains(name, encoding)))
    assert "Which of these reads right?" in tab.text and name in tab.text
    tab.press("‹ Back", "Check the letters", "Baltic")
    assert name not in tab.text and "Which of these" not in tab.text
    tab.press("‹ Editions", "Letters", title)
    assert name in tab.text and "Which of these" not in tab.text
    toml_file = laptop.room.library.path("Ours") / "edition.toml"
    assert f'encoding = "windows-{encoding[2:]}"' in toml_file.read_text()


@pytest.mark.parametrize("page", ["editions", "new", "print", "lab"])
def test_a_stored_edition_asks_once_where_it_is_wanted_and_its_table_is_untouched(laptop, page):
    files = chains("Pečeně", "cp1250")
    folder = folder_of(laptop.room.library.folder / "Ours", files)
    tab = laptop.open(f"page={page}&game=takeover")
    assert "cannot be read yet" in tab.text and "Peèenì" not in tab.text
    tab.press("Check the letters", "Central European")
    assert (tab.visit.params["page"], tab.visit.params["edition"]) == (page, "Ours")
    assert "cannot be read yet" not in laptop.open(f"page={page}&game=takeover").text
    assert laptop.room.library.content("takeover", "Ours").chain["red"].name == "Pečeně"
    assert (folder / "chains.csv").read_bytes() == files["chains.csv"]


def test_an_upload_names_what_it_did_not_read(laptop, tmp_path):
    files = MANIFEST | {"cards.numbers/Index.zip": "x", "ours.ods": ods(chains=ROWS)}
    tab = uploaded(laptop, tmp_path, "town.zip", zip_of(files))
    assert "cards.numbers: It is a Numbers document" in tab.text
    assert "Rosie’s" in tab.press("Open it").text


def test_a_workbook_goes_up_alone_and_comes_down_whole(laptop, tmp_path):
    tab = uploaded(laptop, tmp_path, "Town (2).xlsx", workbook(("chains", ROWS)))
    assert "Rosie’s" in tab.text and laptop.room.library.all_names() == ["Town"]
    token = re.search(r"files/offer/(\w+)/Town\.xlsx", tab.press("Download").frame["html"])[1]
    book = load_workbook(io.BytesIO(offered(token).make()))
    assert book.sheetnames == ["chains", "track", "cards", "edition"]
    assert "Rosie’s" in [cell.value for cell in book["chains"]["B"]]


def test_a_second_upload_says_that_the_first_is_unchanged_and_takes_a_move_back(laptop, tmp_path):
    assert uploaded(laptop, tmp_path, "Town.xlsx", workbook(("chains", ROWS))).notice == ""
    tab = uploaded(laptop, tmp_path, "Town (1).xlsx", laptop.room.library.workbook("Town"))
    assert tab.notice == "“Town” is as it was. This upload is beside it, as “Town 2”."
    before = laptop.room.library.content("takeover", "Town 2")
    tab.tap("show", "cards", 4).tap("move", 0)
    assert laptop.room.library.content("takeover", "Town 2").card[1].title == before.card[5].title
    tab.press("↶ Undo moving")
    assert laptop.room.library.content("takeover", "Town 2") == before


def test_the_pocket_says_which_editions_need_the_laptop(laptop, monkeypatch):
    folder = laptop.room.library.folder
    folder_of(folder / "Excel", MANIFEST | {"chains.xlsx": workbook(ROWS)})
    folder_of(folder / "Calc", MANIFEST | {"chains.ods": ods(Sheet1=ROWS)})
    monkeypatch.setitem(sys.modules, "referee.editions.tables.xlsx", None)
    laptop.room.library = BuiltInEditions(folder, {})
    tab = laptop.open("page=new&game=takeover")
    assert "“Excel” has pictures or an Excel workbook, which only the laptop can read" in tab.text
    assert "Rosie’s" in tab.press("Calc").tap("choose-side", 0).text


def with_a_mascot(laptop, name, size):
    library = laptop.room.library
    name = library.rename(library.copy("takeover"), name)
    picture = library.add_picture(name, "me.png", bitmap("PNG", size))
    laptop.open(f"page=editions&edition={name}&row=0").tap("set", "mascot", picture)
    return library.content("takeover", name).pictures


@pytest.mark.parametrize("since", ["renamed", "binned", "name taken", "picture replaced"])
def test_a_workbook_finds_its_pictures_whatever_has_happened_since(laptop, tmp_path, since):
    library, pictures = laptop.room.library, with_a_mascot(laptop, "Town", (40, 40))
    book = library.workbook("Town")
    library.rename("Town", "City")
    if since == "binned":
        library.delete("City")
    elif since == "name taken":
        library.rename(library.copy("takeover"), "Town")
    elif since == "picture replaced":
        laptop.open("page=editions&edition=City&row=0").tap("set", "mascot", "common/logo")
    name = uploaded(laptop, tmp_path, "Town.xlsx", book).visit.params["edition"]
    assert library.content("takeover", name).pictures == pictures


def test_a_workbook_takes_no_picture_on_a_guess(laptop, tmp_path):
    library, pictures = laptop.room.library, with_a_mascot(laptop, "Town", (40, 40))
    with_a_mascot(laptop, "Another", (50, 50))
    book = library.workbook("Town")
    library.rename("Town", "City")
    tab = uploaded(laptop, tmp_path, "Town.xlsx", book)
    assert "“Another” and “City” have different pictures" in tab.text
    library.rename("City", "Town")
    uploaded(laptop, tmp_path, "Town.xlsx", book)
    assert library.content("takeover", "Town 2").pictures == pictures


def into_the_editor(laptop, tmp_path, name, data):
    """In which the first card has a joke of the user's own."""
    tab = laptop.open("page=editions").tap("copy", "takeover", "")
    tab.tap("show", "cards", 0).tap("set", "joke", "Mine").tap("show", "chains")
    (tmp_path / name).write_bytes(data)
    return tab.upload("Upload a table", tmp_path / name)


def cards(laptop):
    library = laptop.room.library
    return library.content("takeover", library.all_names()[0]).cards


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("export.csv", b"Number;Title;Remove\r\n1;Ours;\r\n3;;yes\r\n"),
        ("Book1.xlsx", workbook([["number", "title", "remove"], [1, "Ours"], [3, "", "yes"]])),
    ],
    ids=["csv", "workbook"],
)
def test_a_table_goes_into_the_open_edition_and_changes_only_what_it_has(
    laptop, tmp_path, name, data
):
    tab = into_the_editor(laptop, tmp_path, name, data)
    before = cards(laptop)
    assert f"leaves out {len(before) - 2} rows" in tab.text
    tab.press("Keep those too")
    first, *others = cards(laptop)
    assert (first.title, first.joke, others) == ("Ours", "Mine", [before[1], *before[3:]])
    assert tab.seen["table"] == "cards"
    tab.press(f"↶ Undo uploading {name}")
    assert cards(laptop) == before


def test_a_table_may_take_the_place_of_all_the_rows(laptop, tmp_path):
    data = "number,title,effect\n99,Pečeně,lose\n1,Ours,plant".encode("cp1250")
    tab = into_the_editor(laptop, tmp_path, "cards.csv", data)
    tab.press("Central European: Pečeně", "Delete those")
    assert [(card.title, card.joke) for card in cards(laptop)] == [("Pečeně", ""), ("Ours", "Mine")]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"title\nOurs", "header lacks “number”"),
        (b"number,title\n1,a,b", "past the last column"),
        (b"number,remove\n1,perhaps", "yes or no"),
        (b"%PDF", "It is a PDF"),
        (workbook(("chains", ROWS), ("cards", [["number"]])), "more than one table"),
    ],
    ids=["key", "spill", "remove", "pdf", "sheets"],
)
def test_a_table_that_cannot_be_read_changes_nothing(laptop, tmp_path, data, why):
    tab = into_the_editor(laptop, tmp_path, "cards.csv", data)
    before = cards(laptop)
    assert "Not uploaded" in tab.text and why in tab.text
    assert why in tab.tap("put-table").notice and cards(laptop) == before


def test_a_table_that_is_uploaded_as_an_edition_asks_which_it_is_for(laptop, tmp_path):
    library = laptop.room.library
    name, title = library.copy("takeover"), get_game("takeover").title
    library.copy("lunch-rush")
    tab = uploaded(laptop, tmp_path, "chains.csv", b"id,name\nred,Rosie")
    assert [label for label, _ in tab.buttons()] == ["Close", name, f"A new edition of {title}"]
    tab.press(name, "Keep those too")
    assert library.content("takeover", name).chain["red"].name == "Rosie"
    assert "any game’s table" in uploaded(laptop, tmp_path, "list.csv", b"milk,eggs").text
