"""An edition holds only what it changes."""

from pathlib import Path

import pytest

from referee.editions import load_content
from referee.editions.library.summary import summary
from referee.editions.library.writer import WorkingCopy
from referee.editions.reader import built_in, read_path
from referee.games import PACKAGES
from tests.editions.making import problems, read, warnings

FORMAT_1 = Path(__file__).parent / "format-1"


@pytest.mark.parametrize("game", PACKAGES)
def test_an_edition_without_tables_is_the_built_in_one(game):
    content = read(game, {}, f"based_on = {built_in(game).based_on}").content
    assert content.model_dump() == load_content(game).model_dump() | {"name": "Ours"}


@pytest.mark.parametrize("game", PACKAGES)
def test_the_built_in_folder_is_an_edition_like_any_other(game):
    folder = Path(__file__).parents[2] / PACKAGES[game].replace(".", "/") / "edition"
    edition = read_path(folder / str(built_in(game).based_on))
    assert edition.content.model_dump() == load_content(game).model_dump()
    assert warnings(edition) == warnings(built_in(game)) == []


def test_a_row_changes_only_the_columns_that_it_has_and_keeps_its_place():
    usual = load_content("takeover")
    content = read("takeover", {"chains.csv": "id,name\nRED,Rosie’s"}).content
    renamed = usual.chain["red"].model_copy(update={"name": "Rosie’s"})
    assert content.chains == tuple(renamed if c.id == "red" else c for c in usual.chains)
    assert (content.track, content.cards) == (usual.track, usual.cards)
    assert load_content("takeover").chain["red"].name != "Rosie’s"


def test_a_new_row_goes_last_with_the_defaults():
    content = read("leftovers", {"qualities.csv": "name,cost\nsinging,25"}).content
    assert content.qualities[:-1] == built_in("leftovers", 1).content.qualities
    assert tuple(content.qualities[-1].model_dump().values()) == ("singing", 25, 0, 0, 0, "plain")


def test_the_remove_column_drops_a_row():
    content = read("takeover", {"cards.csv": "number,Remove\n2,yes\n3,no\n4,"}).content
    assert content.cards == tuple(c for c in load_content("takeover").cards if c.number != 2)


def test_replace_makes_the_file_the_whole_table():
    usual = load_content("takeover").card
    content = read("takeover", {"cards.csv": "number\n5\n1"}, 'replace = ["cards"]').content
    assert content.cards == (usual[5], usual[1])
    assert read("lunch-rush", {"foils.csv": "id\n"}, 'replace = "foils.csv"').content.foils == ()


def test_a_name_from_another_table_may_be_in_any_case():
    content = read("leftovers", {"names.csv": "group,name\nMEAT,Old ham"}).content
    assert "Old ham" in content.names_of["meat"]


def test_an_empty_cell_that_clears_a_value_is_pointed_out():
    edition = read("takeover", {"chains.csv": "id,slogan\nred,"})
    assert edition.content.chain["red"].slogan == ""
    assert "row 2, column “slogan”: It is empty, which clears the built-in" in warnings(edition)[0]


def test_a_new_row_with_nearly_an_old_name_is_pointed_out():
    assert warnings(read("leftovers", {"qualities.csv": "name,cost\ngelatinus,15"})) == [
        "qualities.csv, row 2, column “name”: This adds the new row “gelatinus”. "
        "Did you mean “gelatinous”?"
    ]


def test_a_row_deleted_from_a_copy_without_replace_is_pointed_out():
    whole = WorkingCopy.of(built_in("takeover")).files(every_table=True)["cards.csv"]
    edition = read("takeover", {"cards.csv": b"\n".join(whole.splitlines()[:-1])})
    assert edition.content.cards == load_content("takeover").cards
    assert "1 built-in row, still in play. To drop those, put replace" in warnings(edition)[0]


def test_changes_listed_under_replace_get_a_hint():
    edition = read("takeover", {"chains.csv": "id,name\nred,Rosie’s"}, 'replace = ["chains"]')
    with pytest.raises(Exception, match=r"To keep those, take “chains” out of replace"):
        _ = edition.content


def test_a_misspelt_key_is_not_taken_for_a_new_row():
    (only,) = problems("leftovers", {"qualities.csv": "name,offence\ngelatinus,3"})
    assert only.endswith("no built-in row is “gelatinus”. Did you mean “gelatinous”?")
    (only,) = problems("leftovers", {"qualities.csv": "name,remove\ngelatinus,x"})
    assert only.endswith("There is no built-in row “gelatinus”. Did you mean “gelatinous”?")


def test_the_summary_says_what_was_read():
    files = {"qualities.csv": "name,cost,remove\ngelatinous,5,\nsinging,25,"}
    lines = list(summary(read("leftovers", files, "place_bonus = 9")))
    assert lines[0] == "“Ours” is an edition of Marauding Leftovers, and can be played."
    assert lines[2].endswith("rows, from qualities.csv (1 added, 1 changed)")
    assert lines[3:5] == ["    added singing", "    changed gelatinous: cost “10” to “5”"]
    assert lines[-1].startswith("  place_bonus: 9 (built in: ")


def test_editions_in_format_1_still_open():
    """These files are as released. Add others for a later format; never change these."""
    lunch = load_content("lunch-rush", FORMAT_1 / "lunch-rush")
    assert (lunch.name, lunch.restaurant["noodles"].mascot) == ("Noodles", "pictures/bowl.svg")
    assert [(card.kind, card.value, card.copies) for card in lunch.cards_of("noodles")] == [
        ("food", 3, 8),
        ("steal", 7, 1),
        ("bid", 10, 6),
        ("joker", 0, 1),
    ]
    assert [(foil.id, foil.effect, foil.amount) for foil in lunch.foils] == [("slurp", "tip", 2)]
    assert lunch.pictures["pictures/bowl.svg"].startswith("data:image/svg+xml;base64,")
    town = load_content("takeover", FORMAT_1 / "takeover")
    assert (town.chain["red"].name, town.chain["red"].region) == ("Rosie’s Diner", "OH")
    assert (town.squares[0].name, 2 in town.card) == ("Poland", False)
    assert (town.card[60].effect, town.card[60].amount, town.card[60].acts) == ("back", 2, False)
    fridge = load_content("leftovers", FORMAT_1 / "leftovers")
    assert (fridge.fresh_earnings, fridge.rival_earnings, fridge.place_bonus) == (15, 25, 1)
    assert (fridge.group["pickle"].cost, fridge.quality["singing"].splash) == (15, 2)
    assert [r.qualities for r in fridge.recruits if r.army == "jar"] == ["singing"]
    assert fridge.names_of["pickle"] == ("Gherkin",)
