"""Workbooks: what their cells show, each kind of file, and one that holds a whole edition."""

import datetime
import io
import zipfile
from dataclasses import replace

import pytest
from openpyxl import load_workbook

from referee.core.errors import FoodCourtError
from referee.editions import load_content
from referee.editions.files import open_zip
from referee.editions.library import Library
from referee.editions.library.workbook_writer import workbook as written
from referee.editions.library.writer import WorkingCopy
from referee.editions.reader import built_in, read_files
from referee.editions.tables.number_formats import shown
from referee.games import PACKAGES
from tests.editions.making import (
    folder_of,
    ods,
    problems,
    read,
    rezipped,
    svg,
    toml,
    upload,
    warnings,
    workbook,
    zip_of,
)
from tests.editions.test_commands import edition
from tests.editions.test_library import edit

CHAINS = ("chains", [["id", "name"], ["red", "Rosie’s"]])
CARDS = ("Cards", [["number", "title"], ["1", "Ours"]])
SHOWN = [
    (1, "0%", "100%"),
    (0.07, "0%", "7%"),
    (0.125, "0.00%", "12.50%"),
    (5, '"$"#,##0_);[Red]\\("$"#,##0\\)', "$5"),
    (-5, '"$"#,##0_);[Red]\\("$"#,##0\\)', "($5)"),
    (1234.5, "[$£-809]#,##0.00", "£1,234.50"),
    (5, "#,##0\\ [$€-1];[Red]\\-#,##0\\ [$€-1]", "5 €"),
    (99, '#,##0\\ "Kč"', "99 Kč"),
    (5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$5.00"),
    (7, "000", "007"),
    (2.5, "0", "3"),
    (-3, "0", "-3"),
    (1_000_000, "#,##0", "1,000,000"),
    (0.5, "# ?/?", "1/2"),
    (1.75, "#\\ ??/??", "1 3/4"),
    (100_000, "0.00E+00", "1.00E+05"),
    (1984, "General", "1984"),
    (24, 'General" hours"', "24 hours"),
    (42, "@", "42"),
]


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "editions")


def formatted(rows, **formats):
    def change(sheet):
        for cell, number_format in formats.items():
            sheet[cell].number_format = number_format

    return workbook(rows, change=change)


def both(content):
    return content.chain["red"].name, content.card[1].title


def alone(data):
    return read_files(open_zip(data), "ours")


@pytest.mark.parametrize(("value", "number_format", "text"), SHOWN)
def test_a_number_as_its_cell_shows_it(value, number_format, text):
    assert shown(value, number_format).text == text


def test_words_are_what_the_cell_shows_and_numbers_what_it_holds():
    rows = [["number", "title", "joke", "amount", "notes"], [1, 1, True, 2, 0.5], [2, 5, 7, 3]]
    book = formatted(rows, B2="0%", B3='"$"#,##0', C3="000", D2='"$"0.00', E2="0%")
    found = read("takeover", {"cards.xlsx": book})
    first, second = found.content.cards[:2]
    assert (first.title, first.joke, first.amount) == ("100%", "TRUE", 2)
    assert (second.title, second.joke, warnings(found)) == ("$5", "007", [])
    assert WorkingCopy.of(found).tables["cards"][0]["notes"] == "50%"


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [(4.5, '0.00\\ "€"', "4.50 €"), (5550123, "[<=9999999]###\\-####;0", "5550123")],
)
def test_a_look_that_the_file_does_not_settle_is_a_warning(value, number_format, text):
    book = formatted([["number", "title"], [1, value]], B2=number_format)
    (said,) = warnings(read("takeover", {"cards.xlsx": book}))
    assert said.startswith("cards.xlsx, row 2, column “title”") and f"read as “{text}”" in said


def test_dates_survive_an_edit_as_notes_and_as_faults(library):
    day = datetime.date(2026, 7, 11)
    book = workbook([["number", "title", "notes"], [2, day, day]])
    folder_of(library.folder / "Ours", {"edition.toml": toml("takeover"), "cards.xlsx": book})
    edit(library, "Ours", "cards", title="New")
    (only,) = library.read("Ours").findings.problems
    assert (only.row, only.column) == (3, "title")
    assert WorkingCopy.of(library.read("Ours")).tables["cards"][1]["notes"] == "2026-07-11"


def strict(data):
    def change(part):
        for area in (b"spreadsheetml", b"officeDocument", b"drawingml"):
            usual = b"http://schemas.openxmlformats.org/%s/2006/" % area
            part = part.replace(usual, b"http://purl.oclc.org/ooxml/%s/" % area)
        return part.replace(b"<workbook ", b'<workbook conformance="strict" ')

    return rezipped(data, change)


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("our town.xlsx", lambda: workbook(CHAINS, ("Notes", [["x"]]), ("Sheet3", []), CARDS)),
        ("strict.xlsx", lambda: strict(workbook(CHAINS, CARDS))),
        ("our town.ods", lambda: ods(chains=CHAINS[1], Cards=CARDS[1])),
    ],
)
def test_one_workbook_holds_every_table(tmp_path, name, make):
    found = read("takeover", {name: make()})
    assert (both(found.content), warnings(found)) == (("Rosie’s", "Ours"), [])
    for path in (folder_of(tmp_path, {name: make()}), tmp_path / name):
        assert both(load_content("takeover", path)) == ("Rosie’s", "Ours")


def number(value, seen, kind="float", more=""):
    return (
        f'<table:table-cell office:value-type="{kind}" office:value="{value}" {more}>'
        f"<text:p>{seen}</text:p></table:table-cell>"
    )


def test_an_ods_sheet_as_libreoffice_packs_it():
    gap = '<table:table-cell table:number-columns-repeated="16384"/>'
    empty = f'<table:table-row table:number-rows-repeated="{{}}">{gap}</table:table-row>'
    merged = (
        '<table:table-cell table:number-rows-spanned="2"><office:annotation><text:p>Hm</text:p>'
        "</office:annotation><text:p>Hot<text:s/><text:span>and</text:span> fast</text:p>"
        "<text:p>too</text:p></table:table-cell>"
    )
    rows = [
        ["number", "amount", "joke", "title"],
        empty.format(3),
        [number(2, 2, more='table:number-columns-repeated="2"'), merged, number(1, "100%")],
        [number(3, 3), number(4, "4,00"), "<table:covered-table-cell/>", number(4.5, "4,50 €")],
        empty.format(10**12),
    ]
    found = read("takeover", {"cards.ods": ods(Sheet1=rows)})
    assert [(card.amount, card.joke, card.title) for card in found.content.cards[1:3]] == [
        (2, "Hot and fast too", "100%"),
        (4, "Hot and fast too", "4,50 €"),
    ]
    assert found.tables["cards"][1].line.number == 5 and warnings(found) == []


REPEATED = (
    '<table:table-row table:number-rows-repeated="1000000000"><table:table-cell '
    'table:number-columns-repeated="1000000000"><text:p>{}</text:p></table:table-cell>'
    "</table:table-row>"
)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (["1", '<table:table-cell table:formula="of:=1+1"/>'], "formula with no saved result"),
        (["1", number(0, "Err:502", "string", 'table:formula="of:=x"')], "a spreadsheet’s error"),
        (["1", number(0, "11/07", "date", 'office:date-value="2026-07-11"')], "time, 2026-07-11"),
        (REPEATED.format("x"), "more than 2,000 rows"),
        (REPEATED.format("x" * 30_000), "too much text"),
        ("<table:table-row>", "not a workbook that can be read"),
        ("<table:table-row-group>" * 5000 + "</table:table-row-group>" * 5000, "not a workbook"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_an_ods_sheet_that_is_refused(row, cause):
    (only,) = problems("takeover", {"cards.ods": ods(cards=[["number", "title"], row])})
    assert only.startswith("cards.ods") and cause in only


def test_an_ods_file_declares_no_entities():
    start = b'<!DOCTYPE a [<!ENTITY e "Ours">]><office:doc'
    book = ods(cards=[["number", "title"], ["1", "&e;"]])
    book = rezipped(book, lambda part: part.replace(b"<office:doc", start))
    assert "not a workbook that can be read" in problems("takeover", {"cards.ods": book})[0]


def test_a_problem_names_its_sheet():
    book = workbook(CHAINS, ("cards", [["number", "amount"], [1, "x"]]))
    (only,) = problems("takeover", {"ours.xlsx": book})
    assert only.startswith("ours.xlsx, sheet “cards”, row 2, column “amount”: “x” is not")


@pytest.mark.parametrize("title", ["Crads", "Our deck"])
def test_a_sheet_that_holds_a_table_under_another_name_is_refused(title):
    (only,) = problems("takeover", {"ours.xlsx": workbook(CHAINS, (title, CARDS[1]))})
    assert f"sheet “{title}”: There is no table “{title}”. Did you mean “cards”?" in only


def test_sheets_that_are_not_read_are_named():
    book = workbook(CHAINS, CARDS, ("cards (2)", CARDS[1]), ("Sums", [[1, 2]]))
    assert warnings(read("takeover", {"ours.xlsx": book})) == [
        f"ours.xlsx, sheet “{title}”: It is not named after a table, so is not read."
        for title in ("cards (2)", "Sums")
    ]
    found = read("takeover", {"cards.xlsx": workbook(CHAINS, CARDS)})
    assert both(found.content) == (load_content("takeover").chain["red"].name, "Ours")
    assert "sheet “chains”: It is not read, since the file is named for" in warnings(found)[0]


def test_a_sheet_and_a_file_cannot_both_be_a_table():
    (only,) = problems("takeover", {"ours.xlsx": workbook(CARDS), "cards.csv": "number\n1"})
    assert only.startswith("ours.xlsx, sheet “Cards”: “cards.csv” is also the table “cards”")


def test_a_lone_workbook_must_tell_its_game():
    with pytest.raises(FoodCourtError, match="one of lunch-rush, takeover in B1"):
        alone(workbook(CARDS))
    assert (
        alone(workbook(CARDS, ("Edition", [["Game", "Takeover"]]))).content.card[1].title == "Ours"
    )
    with pytest.raises(FoodCourtError, match="sheet “edition”, row 2, setting “place_bonus”"):
        _ = alone(workbook(("edition", [["game", "leftovers"], ["place_bonus", 99]]))).content


def test_a_settings_sheet_beside_the_toml_file_is_not_passed_over():
    book = workbook(("edition", [["game", "leftovers"], ["name", "Old"], ["place_bonus", 9]]))
    found = read("leftovers", {"ours.xlsx": book}, "place_bonus = 4")
    assert found.content.place_bonus == 4
    assert warnings(found) == [
        "ours.xlsx, sheet “edition”, row 3, setting “place_bonus”: This is not read, since "
        "edition.toml counts. Set it there."
    ]


@pytest.mark.parametrize("game", PACKAGES)
def test_a_new_workbook_is_the_built_in_edition(game, tmp_path):
    path = tmp_path / "Ann’s.xlsx"
    edition("new", game, path)
    found = alone(path.read_bytes())
    assert found.content.model_dump() == load_content(game).model_dump() | {"name": "Ann’s"}
    assert (found.based_on, warnings(found)) == (built_in(game).based_on, [])
    with pytest.raises(FoodCourtError, match="already exists"):
        edition("new", game, path)


def test_written_text_stays_text():
    texts = ["=1+1", "+1", "-x", "@a", "'=b", "100%", "$5", "007", "7-11", "TRUE", "_x0041_", "麵"]
    edited = WorkingCopy.of(built_in("takeover"))
    rows = list(edited.tables["cards"])
    for at, text in enumerate(texts):
        rows[at] = {**rows[at], "title": text, "=notes": text}
    data = written(replace(edited.named("=A1"), tables={**edited.tables, "cards": tuple(rows)}))
    cells = [cell for sheet in load_workbook(io.BytesIO(data)) for row in sheet for cell in row]
    kinds = {(cell.data_type, cell.number_format) for cell in cells if isinstance(cell.value, str)}
    assert kinds == {("s", "@")}
    found = alone(data)
    assert found.name == "=A1" and WorkingCopy.of(found).tables["cards"] == tuple(rows)


def test_a_download_comes_back_with_its_pictures_and_without_a_deleted_row(library):
    name = library.copy("takeover")
    edit(library, name, "chains", mascot=library.add_picture(name, "x.svg", svg()))
    book, file = load_workbook(io.BytesIO(library.workbook(name))), io.BytesIO()
    book["cards"].delete_rows(2)
    book.save(file)
    before = library.content("takeover", name)
    after = library.content("takeover", upload(library, file.getvalue(), f"{name} (1).xlsx"))
    assert (after.name, after.cards) == (f"{name} 2", before.cards[1:])
    assert after.chains == before.chains and after.pictures == before.pictures != {}


def test_an_uploaded_workbook_is_kept_as_it_came_until_it_is_edited(library):
    data = workbook(CHAINS, CARDS)
    name = upload(library, data, "../Town [2] (1).xlsx")
    assert (library.path(name) / "Town [2].xlsx").read_bytes() == data
    assert both(read_files(open_zip(library.download(name)), "x").content) == ("Rosie’s", "Ours")
    edit(library, name, "cards", title="New")
    assert both(library.content("takeover", name)) == ("Rosie’s", "New")
    assert (library.path(name) / ".originals/Town [2].xlsx").read_bytes() == data


def test_an_unread_ods_file_stays_unread_when_its_table_is_put_back(library):
    files = {"cards.csv": "number,title\n1,Mine", "cards.ods": ods(cards=CARDS[1])}
    folder_of(library.folder / "Ours", files | {"edition.toml": toml("takeover")})
    edit(library, "Ours", "cards", title=load_content("takeover").cards[0].title)
    assert library.content("takeover", "Ours").cards == load_content("takeover").cards


def test_a_numbers_document_is_named_in_every_form(tmp_path):
    inside = {"Index/Document.iwa": "x", "preview.jpg": "x"}
    package = {f"cards.numbers/{name}": data for name, data in inside.items()}
    said = "It is a Numbers document, which cannot be read. Use File › Export To › Excel."
    assert warnings(read("takeover", package)) == [f"cards.numbers: {said}"]
    for name in ("cards.numbers", "ours.numbers", "cards.xlsx"):
        assert problems("takeover", {name: zip_of(inside)}) == [f"{name}: {said}"]
    folder_of(tmp_path, package | {"ours.numbers": zip_of(inside)})
    for path in (tmp_path, tmp_path / "cards.numbers", tmp_path / "ours.numbers"):
        with pytest.raises(FoodCourtError, match=said):
            load_content("takeover", path)


DINER = [["id", "name"], ["red", "Diner"]]


@pytest.mark.parametrize("style", [27, 31, 36, 50, 56, 58, 71, 81])
def test_a_date_in_an_asian_excels_own_format_is_no_name(style):
    def dated(sheet):
        sheet["B2"].number_format = "0.00"

    data = workbook([DINER[0], ["red", 46214]], change=dated)
    data = rezipped(data, lambda part: part.replace(b'numFmtId="2"', b'numFmtId="%d"' % style))
    (only,) = problems("takeover", {"chains.xlsx": data})
    assert "row 2, column “name”: The spreadsheet has made it a date or time, 2026-07-11" in only


@pytest.mark.parametrize("renamed", [str.upper, str.title, lambda name: name.replace("/", "\\")])
def test_a_workbooks_parts_may_be_named_in_any_case_and_with_backslashes(renamed, tmp_path):
    with zipfile.ZipFile(io.BytesIO(workbook(("chains", DINER)))) as archive:
        data = zip_of({renamed(name): archive.read(name) for name in archive.namelist()})
    (tmp_path / "ours.xlsx").write_bytes(data)
    assert load_content("takeover", tmp_path / "ours.xlsx").chain["red"].name == "Diner"
    assert read("takeover", {"chains.xlsx": data}).content.chain["red"].name == "Diner"
