"""Which moves show somebody a secret."""

import pytest

from referee.games.leftovers import GAME
from tests.games.leftovers.table import ANN, BO, SALAD, TOP, SetUp, Table


def revealed(table):
    return GAME.reveals(table.previous.state, table.state)


@pytest.mark.parametrize("secret", [True, False])
def test_each_step_of_a_rival_fight(secret):
    table = Table(SALAD, "meat bloated; bread", secret_armies=secret)
    table.scout("B1")
    assert revealed(table) == secret
    for _ in range(2):
        table.attack("A1", "B1")
        assert revealed(table) == secret
        table.roll(1)
        assert not revealed(table)
        table.roll(6)
        assert (table.prompt.kind, table.prompt.private) == ("splash", secret)
        assert revealed(table) == secret
        table.play("pass")
        assert not revealed(table)


def test_a_capture_reveals_and_so_does_the_end_of_the_game():
    table = Table(SALAD, "bread; bread", secret_armies=True)
    table.scout("B1")
    table.attack("A1", "B1", 6)
    assert revealed(table)
    table.play("fix-owner", "B2", ANN)
    assert revealed(table)
    table.play("fix-call", "now")
    assert revealed(table)


def test_an_attack_on_fresh_food_shows_the_attacker_and_its_dice_show_nothing():
    table = Table(SALAD, "bread", secret_armies=True)
    table.attack("A1", table.fresh(TOP))
    assert revealed(table)
    table.roll(6, 1)
    assert table.prompt.kind == "taint" and not revealed(table)


def test_only_the_last_army_reveals():
    table = SetUp(secret_armies=True).stock()
    table.play("preset", ANN, "monster")
    assert not revealed(table)
    table.play("preset", BO, "raiders")
    assert revealed(table)


@pytest.mark.parametrize(
    "move",
    [
        ("very", "A1", "white"),
        ("buy", "A1", "sour"),
        ("cover", "A1", "meat"),
        ("shuffle", "A1", TOP),
        ("end",),
    ],
)
def test_a_players_own_housekeeping_reveals_nothing(move):
    table = Table(SALAD, "meat fossilised", secret_armies=True)
    table.scout("B1")
    table.attack("A1", "B1", 1, 6, 6)
    table.bank(ANN, 50)
    table.play(*move)
    assert not revealed(table)
