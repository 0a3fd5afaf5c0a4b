"""Files that do not say their encoding: nothing is guessed, and the user names it."""

import pytest

from referee.core.errors import FoodCourtError
from referee.editions import load_content
from referee.editions.library import Library
from referee.editions.library.writer import WorkingCopy
from referee.editions.tables.encodings import ENCODINGS, encoding_called, readings
from tests.editions.making import folder_of, problems, read, svg, toml, upload, warnings, zip_of
from tests.editions.test_commands import edition
from tests.editions.test_library import edit

NAMES = {
    "French": ("windows-1252", "Crêperie d’Hélène"),
    "Czech": ("windows-1250", "Večeře u Jiřího"),
    "Hungarian": ("windows-1250", "Gyűrűs Sütöde Győr"),
    "Croatian": ("windows-1250", "Ćevapčići kod Đure"),
    "Polish": ("windows-1250", "Gołąbki Pani Żanety"),
    "Turkish": ("windows-1254", "Kızarmış Tavuk Dağı"),
    "Lithuanian": ("windows-1257", "Šaltibarščių užeiga"),
    "Russian": ("windows-1251", "Блины у Маши"),
    "Ukrainian": ("windows-1251", "Гірка Їжа"),
    "Greek": ("windows-1253", "Σουβλάκι του Νίκου"),
    "Japanese": ("cp932", "ソース十番ラーメン"),  # Two of these end in a backslash's byte.
    "Chinese": ("gb18030", "老王饺子馆"),
    "Korean": ("cp949", "할머니 김밥"),
    "Hebrew": ("windows-1255", "פלאפל של דני"),
    "old Mac": ("mac-roman", "Crêperie d’Hélène"),
}
CZECH = NAMES["Czech"][1]


def chains(name=CZECH, encoding="windows-1250"):
    return {"chains.csv": f"id;name\r\nred;{name}\r\n".encode(encoding)}


def red(content):
    return content.chain["red"].name


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "editions")


@pytest.mark.parametrize("language", NAMES)
def test_an_unnamed_encoding_is_refused_with_the_cure_and_a_named_one_is_right(language):
    encoding, name = NAMES[language]
    (said,) = problems("takeover", chains(name, encoding))
    assert said.startswith("chains.csv, row 2: It is not UTF-8, and does not say its encoding.")
    assert "“CSV UTF-8”" in said and "name its encoding in edition.toml" in said
    assert readings(chains(name, encoding).values())[encoding_called(encoding)] == [name]
    named = read("takeover", chains(name, encoding), f'encoding = "{encoding}"')
    assert (red(named.content), warnings(named)) == (name, [])


@pytest.mark.parametrize("settings", [[], ['encoding = "windows-1251"'], ['encoding = "UTF-8"']])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_needs_no_name_and_heeds_none(encoding, settings):
    found = read("takeover", chains(CZECH, encoding), *settings)
    assert (red(found.content), warnings(found)) == (CZECH, [])


@pytest.mark.parametrize("name", [CZECH, "Блины", "Győr"])
def test_letters_that_excel_turned_into_question_marks(name):
    lossy = f"id;name\nred;{name}".encode("cp1252", "replace")
    said = warnings(read("takeover", {"chains.csv": lossy}, 'encoding = "1252"'))[0]
    assert said.startswith("chains.csv, row 2, column “name”") and "may have lost letters" in said


def test_question_marks_that_are_meant():
    assert warnings(read("takeover", chains("Who? Me???", "ascii"))) == []
    assert warnings(read("takeover", chains("???", "utf-8-sig"))) == []


def test_the_samples_hold_the_telling_word_wherever_it_is():
    rows = "".join(f"{n},Káva {n}\n" for n in range(900)) + "901,and so at last to Győr\n"
    western, central = list(readings([rows.encode("cp1250")]).values())[:2]
    assert "to Gyõr" in western and "to Győr" in central


def test_names_for_an_encoding():
    assert all(encoding_called(e.name) == e == encoding_called(e.title) for e in ENCODINGS)
    for name in ("CP1250", "Windows 1250", "czech", "1250"):
        assert encoding_called(name).name == "windows-1250"
    for name, ours in (("Shift_JIS", "cp932"), ("latin1", "windows-1252"), ("GBK", "gb18030")):
        assert encoding_called(name).name == ours
    assert [encoding_called(name) for name in ("rot13", "zlib", "", "a\0")] == [None] * 4
    (only,) = problems("takeover", {}, 'encoding = "Turkisch"')
    assert only.endswith("There is no encoding “Turkisch”. Did you mean “Turkish”?")


def test_a_named_encoding_that_does_not_fit_is_refused():
    (only,) = problems("takeover", chains("Šťáva"), 'encoding = "windows-1252"')
    assert "row 2: It is not UTF-8, nor windows-1252" in only
    mixed = "id;name\ngreen;Pečeně\n".encode("utf-8-sig") + "red;Kuře".encode("cp1250")
    (only,) = problems("takeover", {"chains.csv": mixed}, 'encoding = "windows-1250"')
    assert "row 3: It is damaged, or mixes two encodings" in only


def test_the_command_shows_each_reading_and_keeps_the_choice(tmp_path):
    written = "# ours\r\n" + toml("takeover").replace("\n", "\r\n")
    folder_of(tmp_path, {"edition.toml": written} | chains())
    assert f"windows-1250  Central European        “{CZECH}”\n" in edition("encoding", tmp_path)
    edition("encoding", tmp_path, "baltic")
    assert CZECH in edition("encoding", tmp_path, "windows-1250")
    kept = (tmp_path / "edition.toml").read_bytes().decode()
    assert kept == f'encoding = "windows-1250"\r\n{written}'
    assert red(load_content("takeover", tmp_path)) == CZECH
    with pytest.raises(FoodCourtError, match=r"“chains\.csv” cannot be read as Japanese"):
        edition("encoding", tmp_path, "euc-jp")


def test_nothing_is_saved_before_the_choice_and_the_choice_outlives_an_edit(library):
    data = zip_of({"edition.toml": toml("takeover")} | chains())
    _, name = upload(library, data, "a.zip"), upload(library, data, "a.zip")
    for act in (lambda: library.copy("takeover", name), lambda: library.workbook(name)):
        with pytest.raises(FoodCourtError, match="does not say its encoding"):
            act()
    again = upload(library, library.download(name), "b.zip")
    for each in (name, again):
        library.choose_encoding(each, "windows-1250")
        edit(library, each, "cards", title="Ours")
        assert red(library.content("takeover", each)) == CZECH
        assert WorkingCopy.of(library.read(each)).encoding == "windows-1250"


def test_the_toml_files_own_letters_and_a_pictures_name_follow_the_choice(library):
    files = {
        "edition.toml": toml("takeover").replace("Ours", "Pečeně").encode("cp1250"),
        "chains.csv": "id,mascot\nred,kuře.svg".encode("cp1250"),
        "kuře.svg": svg(),
    }
    name = upload(library, zip_of(files), "a.zip")
    library.choose_encoding(name, "windows-1250")
    content = library.content("takeover", name)
    assert (content.name, list(content.pictures)) == ("Pečeně", ["kuře.svg"])
    edit(library, name, "cards", title="Ours")
    assert library.content("takeover", name).name == "Pečeně"


@pytest.mark.parametrize(("encoding", "name"), [("windows-1252", "“Café”"), ("cp932", '"ソ十"')])
def test_a_stored_toml_file_that_is_not_unicode_waits_for_the_choice(library, encoding, name):
    written = toml("leftovers", "place_bonus = 7").replace('"Ours"', name)
    folder_of(library.folder / "Ours", {"edition.toml": written.encode(encoding)})
    (only,) = library.read("Ours").findings.problems
    assert str(only).startswith("edition.toml, line 3: It is not UTF-8")
    with pytest.raises(FoodCourtError):
        library.rename("Ours", "Theirs")
    library.choose_encoding("Ours", encoding)
    content = library.content("leftovers", "Ours")
    assert (content.name, content.place_bonus) == (name[1:-1], 7)


def test_an_upload_that_waits_on_a_choice_loses_no_stray_table(library):
    files = {"edition.toml": toml("takeover"), "card.csv": "number,title\n1,Ours"} | chains()
    name = upload(library, zip_of(files), "a.zip")
    library.choose_encoding(name, "windows-1250")
    with pytest.raises(FoodCourtError, match="There is no table “card”"):
        library.content("takeover", name)
