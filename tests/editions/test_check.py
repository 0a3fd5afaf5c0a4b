"""What Check finds in an edition that reads well: how it prints, and how it plays."""

import pytest

from referee import check
from referee.api import simulate
from referee.core.errors import FoodCourtError
from referee.editions.reader import built_in
from referee.games import PACKAGES
from referee.lab.trial import endless
from tests.editions.making import bitmap, folder_of, read, toml
from tests.editions.test_commands import edition as command
from tests.tabs import Referee


def endless_track():
    squares = built_in("takeover").content.squares
    dull = [square.number for square in squares if square.kind not in ("home", "europe")]
    return {"track.csv": "number,kind,chain\n" + "".join(f"{n},bankrupt,\n" for n in dull)}


def restaurant(name):
    cards = f"restaurant,kind,value,copies,name\n{name},food,1,9,Crust\n{name},bid,8,9,Leaflet"
    return {"restaurants.csv": f"id,name\n{name},Pizza", "cards.csv": cards}


def places(faults):
    return [(fault.file, fault.row, fault.column) for fault in faults]


@pytest.mark.parametrize("game", PACKAGES)
def test_no_released_tables_are_faulted(game):
    for version in range(1, built_in(game).based_on + 1):
        edition = built_in(game, version)
        assert check.problems(edition) == check.quick_warnings(edition) == []
        assert endless(edition.game, edition.content) == ""


def test_a_price_that_drops_a_recruit_is_named_with_the_recruit():
    edition = read("leftovers", {"groups.csv": "name,cost\nmeat,26"}, "based_on = 2")
    (warning,) = check.quick_warnings(edition)
    assert str(warning) == (
        "groups.csv, row 2, column “cost”: With “meat” at 26 and not 25, The Mystery Meat costs "
        "102 points, and an army has 100, so it leaves out Cheese Fuse."
    )


@pytest.mark.parametrize(("army", "why"), [("meat", "costs 105 points"), ("bread", "has room")])
def test_a_recruit_too_many_is_named_at_its_own_row(army, why):
    files = {"recruits.csv": f"army,name,group\n{army},Late Roll,bread"}
    (warning,) = check.quick_warnings(read("leftovers", files, "based_on = 2"))
    assert warning[1:3] == ("recruits.csv", 2)
    assert why in warning.message and warning.message.endswith("leaves out Late Roll.")


@pytest.mark.parametrize("name", ["rulebook", "contents", "ribs-box", "score-pad"])
def test_an_id_that_the_kit_has_already_is_a_problem(name):
    edition = read("lunch-rush", restaurant(name))
    assert places(check.problems(edition)) == [("restaurants.csv", 2, "id")]


def test_an_edition_that_cannot_be_printed_can_still_be_played(tmp_path):
    referee = Referee(tmp_path)
    files = {"edition.toml": toml("lunch-rush"), **restaurant("rulebook")}
    folder = folder_of(referee.room.library.folder / "Ours", files)
    with pytest.raises(FoodCourtError, match=r"restaurants.csv, row 2, column “id”: “rulebook”"):
        command("check", folder)
    assert simulate("lunch-rush", games=1, sides=["rulebook"], edition=folder)["finished"] == 1
    tab = referee.open("page=editions&edition=Ours")
    assert {"Play", "Print"} & {label for label, _ in tab.buttons()} == {"Play"}
    assert "Not ready to print" in tab.press("Check").text
    shelf = referee.open("page=editions")
    assert "1 problem to put right" in shelf.text
    assert "Play Ours" in {label for label, _ in shelf.buttons()}


@pytest.mark.parametrize(
    ("game", "files", "expected"),
    [
        (
            "lunch-rush",
            {
                "cards.csv": "restaurant,kind,value,name,flavour\n"
                "ribs,food,1,Twin,Fine\nloup,food,1,Twin,ᚠ",
                "foils.csv": "id,restaurant,effect,name\nsteal,ribs,flip,Flip",
            },
            [("cards.csv", 3, "flavour"), ("foils.csv", 2, "")],
        ),
        (
            "takeover",
            {
                "chains.csv": "id,name,mascot\npurple,ᚠ Diner,tiny.png\ngreen,ᚢ Deli,chains/green",
                "tiny.png": bitmap(size=(40, 30)),
            },
            [("chains.csv", 2, "mascot"), ("chains.csv", 2, "name"), ("chains.csv", 3, "name")],
        ),
        ("leftovers", {"armies.csv": "id,name\nmeat,The ᚠ"}, [("armies.csv", 2, "name")]),
    ],
)
def test_a_print_warning_names_its_file_and_row_once(game, files, expected):
    assert sorted(places(check.slow_warnings(read(game, files)))) == expected


def test_the_command_warns_of_a_track_on_which_no_game_ends(tmp_path):
    folder_of(tmp_path, {"edition.toml": toml("takeover"), **endless_track()})
    assert "A game may never end: 2 of 2 simulated games" in command("check", tmp_path)


def test_a_fridge_in_which_nobody_can_win_a_fight_is_endless_too():
    groups = "".join(f"{name},0,5\n" for name in built_in("leftovers").content.group)
    qualities = "".join(f"{name},0\n" for name in built_in("leftovers").content.quality)
    files = {"groups.csv": f"name,offence_dice,defence_dice\n{groups}"}
    edition = read("leftovers", files | {"qualities.csv": f"name,offence\n{qualities}"})
    assert "may never end" in endless(edition.game, edition.content)


def test_one_army_is_enough_for_the_quick_games():
    files = {"armies.csv": "id,name\nus,Us", "recruits.csv": "army,name,group\nus,Ham,meat"}
    edition = read("leftovers", files, 'replace = ["armies", "recruits"]')
    assert endless(edition.game, edition.content) == ""
