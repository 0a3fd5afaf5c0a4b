"""Every problem at once, each with its place; and content that cannot be played."""

import pytest

from referee.core.errors import FoodCourtError
from referee.editions import load_content
from tests.editions.making import folder_of, problems, toml


def test_every_problem_comes_at_once_with_file_row_and_column():
    files = {
        "cards.csv": "Our cards\n\nrestaurant,kind,value,copies,name\n"
        "rbis,food,1,2,Rib\nribs,fod,2,2,Rack\nribs,food,3,many,Slab\nribs,food,9,1,Ox\n",
        "foils.csv": "id,effect,name,flavuor\nMy Foil,win tie,Mine,\nother,blokc,Other,\n",
        "restaurants.csv": "id,colour,mascot\nribs,reddish,ribs/mascott\n",
    }
    assert problems("lunch-rush", files, 'nmae = "x"') == [
        "edition.toml, line 4, setting “nmae”: There is no such setting. Did you mean “name”?",
        "cards.csv, row 4, column “restaurant”: There is no restaurant “rbis”. "
        "Did you mean “ribs”?",
        "cards.csv, row 5, column “kind”: There is no kind “fod”. Did you mean “food”?",
        "cards.csv, row 6, column “copies”: “many” is not a whole number from 0 to 20.",
        "cards.csv, row 7, column “value”: A food card’s value is from 1 to 6.",
        "foils.csv, row 1, column “flavuor”: There is no such column. Did you mean “flavour”? "
        "If it holds notes, start its name with “note”.",
        "foils.csv, row 2, column “id”: “My Foil” has characters that this column cannot hold. "
        "Did you mean “my-foil”?",
        "foils.csv, row 3, column “effect”: There is no effect “blokc”. Did you mean “block”?",
        "restaurants.csv, row 2, column “colour”: “reddish” is not a colour such as #2b62ad, "
        "crimson or rgb(20, 120, 60).",
        "restaurants.csv, row 2, column “mascot”: There is no picture “ribs/mascott”. "
        "Did you mean “ribs/mascot”?",
    ]


def test_one_slip_is_one_problem():
    files = {
        "restaurants.csv": "id,name,colour\npie,Pie Shop,brownish\n",
        "cards.csv": "restaurant,kind,value,copies,name\npie,food,1,9,Pie\npie,bid,8,9,Bell\n",
    }
    assert len(problems("lunch-rush", files)) == 1
    assert len(problems("lunch-rush", files | {"restaurants.csv": b"\0\1\2\3\0\0\0"})) == 1


def test_a_deck_without_food():
    files = {
        "restaurants.csv": "id,name\npie,Pie Shop\n",
        "cards.csv": "restaurant,kind,value,copies,name\npie,bid,8,9,Bell\n",
    }
    (only,) = problems("lunch-rush", files)
    assert only.startswith("restaurants.csv, row 2, column “id”: The deck of Pie Shop has no food")


def test_a_track_without_a_home():
    home = load_content("takeover").homes["red"] + 1
    assert problems("takeover", {"track.csv": f"number,kind\n{home},plain"}) == [
        "track.csv: The track has no home for the chain “red”."
    ]


def test_cards_that_could_loop():
    squares = load_content("takeover").squares
    first, second = [square.number for square in squares if square.kind == "takeout"][:2]
    rows = f"1,On,forward,{second - first},yes\n2,Back,back,{second - first},yes"
    files = {"cards.csv": f"number,title,effect,amount,acts\n{rows}"}
    (only,) = problems("takeover", files, 'replace = ["cards"]')
    assert only.startswith("cards.csv, row 2, column “acts”: “On” and “Back” could loop for ever")


def test_a_cost_below_zero():
    assert problems("leftovers", {"groups.csv": "name,cost\nbread,-5"}, "place_bonus = -1") == [
        "edition.toml, line 4, setting “place_bonus”: −1 is below zero. "
        "It must be a whole number from 0 to 20.",
        "groups.csv, row 2, column “cost”: −5 is below zero. "
        "It must be a whole number from 0 to 100.",
    ]


def test_a_built_in_row_that_a_change_breaks_is_named_as_built_in():
    found = problems("leftovers", {"groups.csv": "name,cost\nbread,100"})
    assert found and all(line.startswith("the built-in armies.csv, row ") for line in found)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('format = 2\ngame = "takeover"', "line 1, setting “format”: It is in format 2"),
        ('game = "takeover"', "It needs the line: format = 1"),
        ("format = 1", "It must name its game"),
        ('format = 1\ngame = "lunch"', "There is no game “lunch”. Did you mean “lunch-rush”?"),
        ("format = 1\ngame = takeover", "line 2: It is not TOML"),
        (toml("takeover", 'Name = "Again"'), "“Name” is set twice"),
        (toml("takeover", 'replace = ["card"]'), "There is no table “card”. Did you mean “cards”?"),
        (toml("leftovers", "[settings]", "place_bonus = 3"), "Settings go at the top"),
        (toml("leftovers", "place_bonus = [3]"), "It takes one value"),
        (toml("leftovers", "place_bonus = true"), "“yes” is not a whole number"),
        (toml("leftovers", 'butter_group = "diary"'), "line 4, setting “butter_group”: There is"),
        ("a = " + "[" * 5000, "It is not TOML"),
    ],
    ids=lambda text: text[:30],
)
def test_faults_in_the_toml_file(text, cause):
    (only,) = problems("takeover", {"edition.toml": text})
    assert cause in only


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"cards.csv": ""}, "It has no edition.toml"),
        ({"mine.toml": ""}, "Rename “mine.toml”"),
        ({"a/edition.toml": "", "b/edition.toml": ""}, "more than one edition"),
        ({"edition.toml": toml("leftovers")}, "is for Marauding Leftovers, not Fast Food Takeover"),
    ],
)
def test_a_folder_that_is_not_this_games_edition(tmp_path, files, cause):
    with pytest.raises(FoodCourtError, match=cause):
        load_content("takeover", folder_of(tmp_path, files))


def test_a_path_that_is_no_edition(tmp_path):
    folder_of(tmp_path, {"cards.csv": "number", "cut.zip": b"PK\3\4 and no more"})
    for name, cause in (
        ("gone", "no folder, zip or workbook"),
        ("cards.csv", "not a zip"),
        ("cut.zip", "cut"),
    ):
        with pytest.raises(FoodCourtError, match=cause):
            load_content("takeover", tmp_path / name)
