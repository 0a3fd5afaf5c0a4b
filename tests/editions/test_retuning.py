"""An edition stays on the built-in tables that it was written against."""

import shutil

import pytest

from referee.editions import load_content, reader
from referee.editions.faults import EditionError
from referee.editions.library import Library
from referee.editions.library.summary import changes
from referee.editions.library.writer import WorkingCopy
from tests.editions.making import folder_of, read, toml

DEARER = {"qualities.csv": "name,cost\nsentient,40"}


@pytest.fixture
def retuned(tmp_path, monkeypatch):
    """A later release, in whose tables gritty costs 10 and the place bonus is 3."""
    folder = shutil.copytree(reader._folder("leftovers"), tmp_path / "edition")
    latest = shutil.copytree(folder / "1", folder / "99")
    for name, old, new in (
        ("qualities.csv", "gritty,5", "gritty,10"),
        ("edition.toml", "place_bonus = 2", "place_bonus = 3"),
    ):
        (latest / name).write_text((latest / name).read_text("utf-8").replace(old, new), "utf-8")
    monkeypatch.setattr(reader, "_folder", lambda _: folder)
    reader._latest.cache_clear()
    yield
    reader._latest.cache_clear()


def prices(content):
    return content.quality["gritty"].cost, content.quality["sentient"].cost, content.place_bonus


def test_a_partial_edition_is_not_retuned_with_the_built_in_tables(retuned):
    old = read("leftovers", DEARER)
    assert prices(load_content("leftovers")) == (10, 30, 3)
    assert prices(old.content) == (5, 40, 2)
    assert str(changes(old, "qualities")) == "1 changed"
    assert prices(read("leftovers", DEARER, "based_on = 99").content) == (10, 40, 3)


def test_the_editor_keeps_an_old_edition_old_and_starts_a_new_one_from_today(retuned, tmp_path):
    library = Library(tmp_path / "editions")
    folder_of(library.folder / "old", {"edition.toml": toml("leftovers")})
    library.save("old", WorkingCopy.of(library.read("old")))
    copies = ("old", library.copy("leftovers", "old"), library.copy("leftovers"))
    assert [prices(library.content("leftovers", name))[0] for name in copies] == [5, 5, 10]
    assert [len(library.read(name).files) for name in copies] == [1, 1, 1]


@pytest.mark.parametrize(("value", "cause"), [("99", "Update Food Court"), ('"old"', "number")])
def test_tables_that_this_release_lacks_are_named(value, cause):
    with pytest.raises(EditionError, match=f"based_on.*{cause}"):
        read("leftovers", DEARER, f"based_on = {value}")
