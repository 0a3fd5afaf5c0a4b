"""When no fight can be won any more."""

from random import Random

import pytest

from referee.core.autoplay import draw
from referee.games.leftovers import GAME
from referee.games.leftovers.events import Fought
from tests.games.leftovers.table import ANN, BOTTOM, BUTTER_BIN, TOP, Table

WALL = "bread gelatinous white limp"


def emptied(*armies, **options):
    table = Table(*armies, **options)
    table.clear(TOP, BOTTOM, 2, 4)
    table.play("fix-group", table.unexplored(BUTTER_BIN)[0], "dairy")
    table.play("fix-owner", table.items(BUTTER_BIN)[0].id, ANN)
    table.play("fix-group", table.items(BUTTER_BIN)[0].id, "bread")
    table.play("fix-quality", table.items(BUTTER_BIN)[0].id, "add gelatinous")
    table.play("fix-quality", table.items(BUTTER_BIN)[0].id, "add white")
    table.play("fix-quality", table.items(BUTTER_BIN)[0].id, "add limp")
    return table


def is_frozen(table):
    return bool(GAME.stalemate(table.state))


def test_ml30_a_six_that_only_ties_is_no_way_out():
    assert is_frozen(emptied(f"dairy gelatinous white limp; {WALL}", WALL))
    assert not is_frozen(emptied(f"dairy gelatinous white limp gritty; {WALL}", WALL))


def test_a_bank_that_buys_the_missing_point_keeps_the_game_open():
    table = emptied("dairy gelatinous white limp", WALL)
    table.bank(ANN, 5)
    assert not is_frozen(table)


def test_a_sixth_quality_cannot_be_kept_but_very_can():
    table = emptied("dairy gelatinous white limp runny fuzzy", "bread gelatinous white limp")
    table.play("fix-remove", table.items(BUTTER_BIN)[0].id, "now")
    table.bank(ANN, 500)
    assert is_frozen(table)
    table = emptied("dairy gelatinous white limp runny gritty", "bread fossilised crusted white")
    table.play("fix-remove", table.items(BUTTER_BIN)[0].id, "now")
    assert is_frozen(table)
    table.bank(ANN, 10)
    assert not is_frozen(table)


def test_a_foothold_or_the_high_ground_takes_the_place_bonus_away():
    table = emptied("dairy gelatinous white limp", WALL)
    table.play("fix-place", table.items(BUTTER_BIN)[0].id, BOTTOM)
    assert not is_frozen(table)
    assert not is_frozen(emptied("dairy gelatinous white limp", WALL, high_ground=True))


def test_unexplored_food_counts_as_the_weakest_that_it_could_be():
    table = emptied("bread gelatinous white limp palpitating", WALL)
    table.play("fix-add", BOTTOM)
    assert is_frozen(table)
    table.play("fix-add", TOP)
    assert not is_frozen(table)


@pytest.mark.parametrize("seed", range(3))
def test_no_attack_succeeds_in_a_frozen_fridge(seed):
    match, rng = emptied(f"dairy gelatinous white limp; {WALL}", WALL).match, Random(seed)
    fights = []
    for _ in range(400):
        moves = tuple(move for move in match.prompt.moves if move.kind != "shuffle")
        match = match.play(draw(match.prompt._replace(moves=moves), rng))
        fights += [event.won for event in match.events if isinstance(event, Fought)]
    assert (len(fights) > 20, any(fights)) == (True, False)
