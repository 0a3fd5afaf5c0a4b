"""The editions in the data folder, and the games begun with them."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from referee import api
from referee.core.errors import FoodCourtError
from referee.editions import load_content
from referee.editions.files import open_zip
from referee.editions.library import Library
from referee.editions.library.writer import WorkingCopy
from referee.store.store import Store
from tests.editions.making import (
    bitmap,
    folder_of,
    svg,
    toml,
    upload,
    with_mascot,
    workbook,
    zip_of,
)
from tests.matches import played

TOWN = {"edition.toml": toml("takeover")} | with_mascot("logo.png", bitmap())


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "editions")


def edit(library, name, table, /, **cells):
    edited = WorkingCopy.of(library.read(name))
    first, *rest = edited.tables[table]
    library.save(
        name, replace(edited, tables={**edited.tables, table: ({**first, **cells}, *rest)})
    )


def held(library, name):
    return sorted(path.name for path in library.path(name).iterdir())


def test_a_copy_holds_only_the_tables_that_it_changes(library):
    name, title = library.copy("takeover"), load_content("takeover").cards[0].title
    assert (name, held(library, name)) == ("Our Fast Food Takeover", ["edition.toml"])
    edit(library, name, "cards", title="Ours")
    assert held(library, name) == ["cards.csv", "edition.toml"]
    assert library.content("takeover", name).cards[0].title == "Ours"
    edit(library, name, "cards", title=title)
    assert held(library, name) == ["edition.toml"]


def test_only_playable_editions_are_offered(library):
    good, bad, _ = library.copy("takeover"), library.copy("takeover"), library.copy("leftovers")
    folder_of(library.folder / "junk", {"edition.toml": "?"})
    edit(library, bad, "cards", amount="lots")
    assert library.names("takeover") == [good]
    assert WorkingCopy.of(library.read(bad)).tables["cards"][0]["amount"] == "lots"
    with pytest.raises(FoodCourtError, match="“lots” is not a whole number"):
        library.content("takeover", bad)


def test_a_change_made_on_the_laptop_is_noticed(library):
    name = library.copy("leftovers")
    assert library.read(name) is library.read(name)
    folder_of(library.path(name), {"edition.toml": toml("leftovers", "place_bonus = 9")})
    assert library.content("leftovers", name).place_bonus == 9


def test_download_then_upload_gives_the_same_edition_beside_the_first(library):
    name = upload(library, zip_of(TOWN), "town.zip")
    edit(library, name, "cards", picture=library.add_picture(name, "x.svg", svg()), joke="=1+1")
    data = library.download(name)
    assert {"track.csv", "pictures/x.svg", "logo.png"} < open_zip(data).keys()
    expected = library.content("takeover", name).model_dump()
    for other in (upload(library, data, "again.zip"), library.copy("takeover", name)):
        assert other != name
        assert library.content("takeover", other).model_dump() == expected | {"name": other}


def test_a_refused_upload_leaves_nothing(library):
    for data in (b"hello", zip_of(TOWN | {"logo.png": svg("<script/>")})):
        with pytest.raises(FoodCourtError, match="has 1 problem"):
            upload(library, data, "town.zip")
    assert not library.folder.exists()


def test_editing_keeps_notes_and_the_files_that_someone_wrote(library):
    book = workbook([["number", "joke", "notes"], [2, "Ours", "from Bo"]])
    own = {"edition.toml": toml("takeover", "# mine"), "Cards.xlsx": book}
    own |= {"Chains.CSV": "id,name\nred,Rosie’s"}
    folder_of(library.folder / "Ours" / "wrapped", own)
    edit(library, "Ours", "cards", title="New")
    content, folder = library.content("takeover", "Ours"), library.path("Ours") / "wrapped"
    assert (content.card[1].title, content.card[2].joke) == ("New", "Ours")
    assert content.chain["red"].name == "Rosie’s"
    assert "from Bo" in (folder / "cards.csv").read_text("utf-8")
    edit(library, "Ours", "cards", title="Newer")
    assert sorted(path.name for path in (folder / ".originals").iterdir()) == sorted(own)
    assert (folder / ".originals/Cards.xlsx").read_bytes() == book


def test_deleting_loses_nothing(library):
    name = upload(library, zip_of(TOWN), "town.zip")
    before = library.content("takeover", name)
    library.delete(name)
    library.delete(upload(library, zip_of({"edition.toml": toml("leftovers")}), "other.zip"))
    assert (library.all_names(), library.binned()) == ([], ["Ours", "Ours 2"])
    assert library.content("takeover", library.restore("Ours")) == before


@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        ("../../up", "up"),
        ("a/b: c?", "a b c"),
        ("NUL", "Our NUL"),
        ("..", "Untitled"),
        ("麵", "麵"),
    ],
)
def test_any_name_makes_a_folder_in_the_library(library, wanted, given):
    assert library.rename(library.copy("takeover"), wanted) == given
    assert library.all_names() == [given] == [library.content("takeover", given).name]
    assert library.add_picture(given, f"{wanted}.png", bitmap()).count("/") == 1


def test_names_that_are_refused(library):
    first, second = library.copy("takeover"), library.copy("takeover")
    with pytest.raises(FoodCourtError, match="already an edition"):
        library.rename(second, first.upper())
    for act in (library.read, library.delete, library.restore, library.download):
        with pytest.raises(FoodCourtError, match="There is no edition"):
            act("..")


def test_editing_or_deleting_an_edition_never_alters_a_begun_game(library, tmp_path):
    name = upload(library, zip_of(TOWN), "town.zip")
    begun = played(api.new_game("takeover", ["Ann", "Bo"], edition=library.path(name)), 40)
    content, log = begun.setup.content.model_dump(), [m.rulings for m in begun.backwards()]
    assert list(content["pictures"]) == ["logo.png"]
    with closing(Store(tmp_path)) as store:
        table = store.games.create(begun).id

    def unaltered():
        with closing(Store(tmp_path)) as store:
            saved = store.games.load(table).match
        for match in (begun, saved, api.import_game(api.export_game(saved))):
            assert match.setup.content.model_dump() == content
            assert [step.rulings for step in match.backwards()] == log
        return saved

    edit(library, name, "chains", name="Renamed")
    (library.path(name) / "logo.png").write_bytes(bitmap(size=(50, 50)))
    edited = library.content("takeover", name)
    assert edited.chains[0].name == "Renamed" and edited.pictures != content["pictures"]
    unaltered()
    library.delete(name)
    shutil.rmtree(library.folder)
    assert played(unaltered()).outcome
