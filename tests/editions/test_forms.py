"""Files as people really save them give the same result as clean ones."""

import csv
import datetime
import io
import zipfile

import pytest

from referee.editions import load_content
from tests.editions.making import (
    bitmap,
    folder_of,
    problems,
    read,
    toml,
    warnings,
    with_mascot,
    workbook,
    zip_of,
)

ROWS = [
    ["number", "title", "joke", "effect", "amount", "acts"],
    [1, "Crêpe Café", "It’s thin, it’s hot; it costs €5.", "plant", 5, False],
    [90, 'The 12" Sub', "No joke", "forward", 1, True],
]


def table(rows=ROWS, **dialect):
    file = io.StringIO()
    csv.writer(file, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return file.getvalue()


CLEAN = table()
HEAD, FIRST, SECOND = ROWS
FORMS = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "two byte-order marks": f"\ufeff{CLEAN}".encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big end first": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "Excel's Unicode text": table(delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "separate accents": CLEAN.replace("ê", "e\u0302").replace("é", "e\u0301"),
    "semicolons": table(delimiter=";"),
    "tabs": table(delimiter="\t"),
    "bars": table(delimiter="|"),
    "a sep= line": "sep=;\n" + table(delimiter=";"),
    "CRLF": table(lineterminator="\r\n"),
    "CR": table(lineterminator="\r"),
    "CR CR LF": table(lineterminator="\r\r\n"),
    "no last line end": CLEAN.rstrip(),
    "everything quoted": table(quoting=csv.QUOTE_ALL),
    "headers in capitals": table([[name.upper() for name in HEAD], FIRST, SECOND]),
    "columns in another order": table([row[::-1] for row in ROWS]),
    "rows in another order": table([HEAD, SECOND, FIRST]),
    "stray spaces": table([[f" {cell}\xa0 " for cell in row] for row in ROWS]),
    "spaces round quotes": table(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "a line break in a cell": CLEAN.replace("hot; it", "hot;\nit"),
    "empty rows": table([[], HEAD, [""] * 6, FIRST, [" "], [], SECOND, [""] * 6]),
    "empty columns": table([["", *row, "", ""] for row in ROWS]),
    "a title above the header": "Our cards, second try\nBy Ann; number 2\n\n" + CLEAN,
    "a title and semicolons": "Cards, by Ann, Bo, Cy\n" + table(delimiter=";"),
    "the header twice": table([HEAD, FIRST, HEAD, SECOND]),
    "a comment": table([HEAD, ["# tried on Friday"], FIRST, SECOND]),
    "a code fence": f"```csv\n{CLEAN}```\n",
    "5.0 for 5": CLEAN.replace(",5,", ",5.0,").replace("90,", "90.00,"),
    "5,0 for 5": table(delimiter=";").replace(";5;", ";5,0;"),
    "5E+00 for 5": CLEAN.replace(",5,", ",5.00E+00,"),
    "other words for yes": CLEAN.replace("True", "WAHR").replace("False", "no"),
    "a keyword in capitals": CLEAN.replace("plant", "Plant"),
    "columns of notes": table([[*HEAD, "Notes", "who"], [*FIRST, "too good?", "Bo"], SECOND]),
    "a row with only a note": table([[*HEAD, "notes"], FIRST, SECOND, [""] * 6 + ["print it"]]),
}
WORKBOOKS = {
    "plain": lambda: workbook(ROWS),
    "numbers as text": lambda: workbook([[str(cell) for cell in row] for row in ROWS]),
    "fractions": lambda: workbook([HEAD, [1.0, *FIRST[1:4], 0.1 * 3 / 0.06, False], SECOND]),
    "a title and a margin": lambda: workbook([["Ours"], [], *([None, *row] for row in ROWS)]),
    "after a cover sheet": lambda: workbook([["Read me"]], ROWS),
    "beside an old copy": lambda: workbook(("old", [HEAD, SECOND]), ("Cards", ROWS)),
    "a date in the notes": lambda: workbook(
        [[*HEAD, "notes"], [*FIRST, datetime.date(2026, 1, 2)], SECOND]
    ),
}


def cards(files):
    return read("takeover", files).content.cards


def test_the_clean_file_is_read_as_typed():
    card = read("takeover", {"cards.csv": CLEAN}).content.card
    assert [[getattr(card[n], name) for name in HEAD] for n in (1, 90)] == [FIRST, SECOND]


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_csv(form):
    assert FORMS[form] != CLEAN
    assert cards({"cards.csv": FORMS[form]}) == cards({"cards.csv": CLEAN})


@pytest.mark.parametrize("form", WORKBOOKS)
def test_each_form_of_workbook(form):
    assert cards({"cards.xlsx": WORKBOOKS[form]()}) == cards({"cards.csv": CLEAN})


@pytest.mark.parametrize(
    "name",
    [
        *("Cards.CSV", "cards.tsv", "cards.csv.txt", "Ours - cards.csv", "cards - Sheet1.csv"),
        *("cards (1).csv", "cards(2).csv", "cards-2.csv", "cards copy 2.csv", "cards - Copy.csv"),
        *("Copy of cards.csv", "Ours - cards (3).csv", "cards-Table 1.csv"),
    ],
)
def test_each_name_for_a_table(name):
    assert cards({name: CLEAN}) == cards({"cards.csv": CLEAN})


def test_american_and_spaced_headers():
    files = {"groups.csv": "Name,Offense Dice,defense-dice\nmeat,3,4\n"}
    meat = read("leftovers", files).content.group["meat"]
    assert (meat.offence_dice, meat.defence_dice) == (3, 4)


@pytest.mark.parametrize(
    "typed",
    [
        *("#FF0000", "ff0000", "#f00", "#ff0000ff", "Red", "rgb(255, 0, 0)", "RGB (255;0;0)"),
        *("rgb(100% 0% 0%)", "rgba(255, 0, 0, 1)"),
    ],
)
def test_each_form_of_colour(typed):
    content = read("takeover", {"chains.csv": f'id,Color\nred,"{typed}"'}).content
    assert content.chain["red"].colour == "#ff0000"


def test_colours_in_words_and_those_that_are_none():
    content = read("takeover", {"chains.csv": "id,colour\nred,Dark slate-grey"}).content
    assert content.chain["red"].colour == "#2f4f4f"
    for typed in ("rgb(256, 0, 0)", "rgba(1, 2, 3, 0.5)", "#ff000080", "transparent", "crimsn"):
        (only,) = problems("takeover", {"chains.csv": f'id,colour\nred,"{typed}"'})
        assert f"“{typed}” is not a colour" in only
    assert only.endswith("Did you mean “crimson”?")


def test_a_column_of_notes_may_hold_colour_words():
    found = read("takeover", {"chains.csv": "id,name,team\nred,Rosie’s,blue"})
    assert warnings(found) == ["chains.csv, column “team”: This is taken for notes."]


def test_a_cell_merged_down_a_column_holds_for_each_row():
    rows = [["number", "joke"], [1, "The same"], [2, None]]
    book = workbook(rows, change=lambda sheet: sheet.merge_cells("B2:B3"))
    assert [card.joke for card in cards({"cards.xlsx": book})[:2]] == ["The same"] * 2


SETTINGS = 'format = 1\ngame = "leftovers"\nname = "Café"\nplace_bonus = 7\n'


@pytest.mark.parametrize(
    "data",
    [
        SETTINGS.encode("utf-8-sig"),
        SETTINGS.encode("utf-16"),
        SETTINGS.replace("\n", "\r\n"),
        SETTINGS.replace("\n", "\r"),
        f"```toml\n{SETTINGS}```",
        SETTINGS.replace('"Café"', "“Café”"),
        SETTINGS.replace("7", "7.0").replace("1", '"1"'),
        SETTINGS.replace("place_bonus", "Place-Bonus").replace("leftovers", "Leftovers"),
    ],
)
def test_each_form_of_toml(data):
    content = read("leftovers", {"edition.toml": data}).content
    assert (content.name, content.place_bonus) == ("Café", 7)


def test_a_folder_a_wrapped_zip_and_a_littered_one_agree(tmp_path):
    files = {"edition.toml": toml("takeover"), "cards.csv": CLEAN} | with_mascot("é.png", bitmap())
    expected = load_content("takeover", folder_of(tmp_path / "plain", files))
    assert expected.card[90].joke == "No joke" and list(expected.pictures) == ["é.png"]
    wrapped = {f"Ours/v2/{name}": data for name, data in files.items()}
    litter = ["__MACOSX/Ours/v2/._cards.csv", "__MACOSX/Ours/edition.toml", "Ours/v2/.DS_Store"]
    litter += ["Ours/v2/._cards.csv", "Ours/v2/~$cards.xlsx", "Ours/v2/Thumbs.db"]
    littered = wrapped | dict.fromkeys(litter, b"\0\5\26\7")
    zips = [
        zip_of(files, zipfile.ZIP_STORED),
        zip_of(littered),
        zip_of({name.replace("/", "\\"): data for name, data in wrapped.items()}),
        # macOS separates accents, and does not flag its names as UTF-8.
        zip_of({name.replace("é", "XYZ"): data for name, data in files.items()}).replace(
            b"XYZ.png", "e\u0301.png".encode()
        ),
    ]
    for data in zips:
        (tmp_path / "ours.zip").write_bytes(data)
        assert load_content("takeover", tmp_path / "ours.zip") == expected
    assert load_content("takeover", folder_of(tmp_path / "littered", littered)) == expected
    assert load_content("takeover", tmp_path / "plain/edition.toml") == expected


AMBIGUOUS = {
    "Windows-1252": (CLEAN.encode("cp1252"), "row 2: It is not UTF-8"),
    "UTF-16 without a mark": (CLEAN.encode("utf-16-le"), "nor in UTF-16 with a byte-order mark"),
    "UTF-32": (CLEAN.encode("utf-32"), "Save it again as UTF-8"),
    "Mac Roman": (CLEAN.encode("mac-roman"), "row 2: It is not UTF-8"),
    "Cyrillic": ("number,title\n1,Пельмени".encode("cp1251"), "row 2: It is not UTF-8"),
    "Japanese": ("number,title\n1,ラーメン".encode("shift-jis"), "row 2: It is not UTF-8"),
    "two encodings": (CLEAN.encode() + "91,Thé".encode("cp1252"), "row 4: It is not UTF-8"),
    "garbled earlier": (CLEAN.encode().decode("cp1252"), "“title”: “CrÃªpe CafÃ©” has letters"),
    "a thousands separator": ("number,amount\n1,1.000", "“1.000” could be 1 or 1000"),
    "a fraction": ("number,amount\n1,2.5", "“2.5” is not a whole number from 1 to 12"),
    "an unquoted comma": ("number,joke\n1,Hot, fast", "row 2: “fast” is past the last column"),
    "an open quote": ('number,joke\n1,"Hot\n2,Cold\n', "row 2: A quotation mark is not closed"),
    "a column twice": ("number,joke,Joke\n1,a,b", "Columns 2 and 3 both have this name"),
    "a row twice": ("number,joke\n1,a\n1.0,b", "row 3, column “number”: “1” is listed twice"),
    "a renamed column": ("number,how many\n1,3", "“how many”: There is no such column. Did you"),
    "a sorted header": (table([FIRST, HEAD, SECOND]), "row 1: This row is above the header"),
    "totals": ("number,amount\n1,2\nTotal,2", "row 3: This looks like a row of totals"),
    "no header": (table([FIRST, SECOND]), "It has no header"),
    "no key": ("title,joke\na,b", "The header lacks “number”"),
    "nothing": ("", "It is empty"),
    "a failed formula": ("number,joke\n1,#NAME?", "“#NAME?” is a spreadsheet’s error"),
    "an empty cell": ("number,picture\n1,", "could mean the built-in “takeout/"),
    "an old workbook": (b"\xd0\xcf\x11\xe0" + bytes(50), "old or locked Excel workbook"),
    "a date": (workbook([HEAD[:2], [1, datetime.date(2026, 7, 11)]]), "date or time, 2026-07-11"),
    "a bare formula": (workbook([["number", "amount"], [1, "=1+1"]]), "formula with no saved"),
    "two sheets": (workbook(("A", ROWS), ("B", ROWS)), "“A” and “B” could each be the table"),
}


@pytest.mark.parametrize("form", AMBIGUOUS)
def test_an_ambiguous_file_is_refused_with_the_cause(form):
    data, cause = AMBIGUOUS[form]
    first = problems("takeover", {"cards.csv": data})[0]
    assert first.startswith("cards.csv") and cause in first


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["cards.csv", "cards.xlsx"], "“cards.csv” is also the table “cards”"),
        (["card.csv"], "There is no table “card”. Did you mean “cards”?"),
        (["cards (1).csv", "cards.csv"], "cards (1).csv: “cards.csv” is also the table"),
        (["cards (1).csv", "cards (2).csv"], "“cards (1).csv” is also the table"),
        (["old cards.csv"], "Did you mean “cards”?"),
        (["mine.csv"], "Choose from: chains, track, cards"),
        (["tables/cards.csv"], "Move it beside edition.toml"),
        (["cards.xls"], "Save it as .xlsx or CSV"),
    ],
)
def test_a_table_in_the_wrong_file_is_never_passed_over(names, cause):
    (only,) = problems("takeover", dict.fromkeys(names, CLEAN))
    assert cause in only


def test_what_is_set_aside_is_said():
    files = {"cards.csv": "number,who,notes\n1,Bo,x", "old/cards.csv": "", "spare.png": bitmap()}
    files |= {"README.txt": "", "notes.csv": "", "cards.ods": "", "ours.gsheet": ""}
    assert warnings(read("takeover", files)) == [
        "ours.gsheet: It is only a link to Google Sheets. There, choose File › Download › Excel.",
        "old/cards.csv: This file is not read.",
        "cards.ods: This file is not read.",
        "cards.csv, column “who”: This is taken for notes.",
        "spare.png: No table names this picture, so it is unused.",
    ]
