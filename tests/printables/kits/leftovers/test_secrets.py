"""With secret armies, a sheet knows no more than its reader (ML11)."""

import pytest

from referee.games.leftovers import GAME
from referee.games.leftovers.designs import Design, army_move
from tests.games.leftovers.table import ANN, BO, SetUp, Table
from tests.printables.kits.leftovers.printing import printed
from tests.printables.reading import fields, page_texts

COLUMNS = ("Name", "Group", "Qualities", "Offence", "Defence", "Splash", "Value")


def sheet(table, seat=None):
    return printed("inventory", view=GAME.view(table.state, seat))


def row(table, name, seat=None):
    found = fields(sheet(table, seat))
    return tuple(found[f"{name}, {column}"] for column in COLUMNS)


@pytest.mark.slow
@pytest.mark.parametrize("seat", [None, ANN])
@pytest.mark.parametrize("deployed", [False, True])
def test_ml11_the_file_is_the_same_whatever_a_rival_hides(seat, deployed):
    def hiding(*army):
        table = SetUp(secret_armies=True).stock()
        table.make(army_move(BO, army))
        if deployed:
            table.make(army_move(ANN, [Design("Mine", "fruit")]))
        return table

    one = hiding(Design("Brie", "dairy", ("crawling", "fossilised")), Design("Bap", "bread"))
    other = hiding(
        Design("Ham", "meat", ("runny",), "fruit"), Design("Bake", "casserole", ("sour",))
    )
    assert sheet(one, seat) == sheet(other, seat)
    assert (sheet(one, BO) != sheet(other, BO)) == deployed


def test_ml11_an_onlooker_gets_only_what_fights_have_shown():
    table = Table("fruit rancid white", "meat crusted sour", secret_armies=True)
    assert row(table, "Bottom shelf 4") == ("", "", "secret", "", "", "", "")
    table.scout("B1")
    table.attack("A1", "B1", 1, 6)
    assert row(table, "Top shelf 4") == ("", "fruit", "secret", "1d+3", "", "", "")
    assert row(table, "Bottom shelf 4") == ("", "meat", "secret", "", "1d+3", "", "")
    assert all("only what everyone knows" in page for page in page_texts(sheet(table)))


def test_ml11_a_seat_gets_its_own_foods_and_cannot_tell_a_bluff_from_the_truth():
    bluff = Table("fruit sour", "meat crusted rancid", secret_armies=True)
    truth = Table("fruit sour", "casserole crusted", secret_armies=True)
    bluff.scout("B1", face=1)
    truth.scout("B1", face=6)
    assert sheet(bluff, ANN) == sheet(truth, ANN)
    assert row(bluff, "Bottom shelf 4", ANN) == ("", "casserole?", "secret", "", "", "", "")
    assert row(bluff, "Top shelf 4", ANN)[:4] == ("A1", "fruit", "sour; cover: casserole", "1d+1")
    assert all("Private" in page for page in page_texts(sheet(bluff, ANN)))
