import pytest

from tests.games.leftovers.table import (
    ANN,
    BO,
    BOTTOM,
    BUTTER_BIN,
    CRISPER,
    CY,
    MEAT_DRAWER,
    SALAD,
    TOP,
    Table,
)

HOARD = "casserole sentient fossilised sticky"
"""Worth 100. VERY adds 60, 50 and 20."""


def worth_230(**house_rules):
    table = Table(HOARD, "bread; fruit runny", **house_rules)
    table.bank(ANN, 130)
    for quality in table["A1"].qualities:
        if not table.outcome:
            table.play("very", "A1", quality)
    return table


def holding_two_places():
    table = Table(f"{SALAD}; bread; bread; bread", "bread")
    table.clear(TOP, CRISPER)
    table.play("shuffle", "A2", CRISPER)
    return table


def test_ml29_the_last_army_wins_though_fresh_food_is_left():
    table = Table(SALAD, "bread")
    table.scout("B1")
    table.attack("A1", "B1", 6)
    assert table.taint().endswith("Ann has the last army in the fridge.")
    assert table.outcome[:2] == ((ANN,), "last army")
    assert table.prompt is None
    assert "game is over" in table.refuses("end")


@pytest.mark.parametrize(("quality", "wins"), [("rancid", False), ("glowing", True)])
def test_ml29_ml30_250_active_points_win_and_banked_ones_do_not_count(quality, wins):
    table = worth_230()
    table.bank(ANN, 500)
    assert table.outcome is None
    table.play("buy", "A1", quality)
    assert (table.outcome and table.outcome[:2]) == (((ANN,), "points") if wins else None)


def test_house_rule_a_different_target():
    assert worth_230(target=200).outcome.reason == "Ann’s foods are worth 210 points; 200 wins."
    table = worth_230(target=300)
    table.bank(ANN, 25)
    table.play("buy", "A1", "crawling")
    assert (table.player(ANN).active, table.outcome) == (255, None)


def test_ml29_three_places_win():
    table = holding_two_places()
    table.play("explore", *table.unexplored(BUTTER_BIN))
    table.attack("A1", "Butter", 6, 1)
    assert table.taint().endswith("Ann controls the top shelf, the crisper and the butter bin.")
    assert table.outcome[:2] == ((ANN,), "three places")


def test_ml30_an_empty_place_is_nobodys_until_a_shuffle_takes_it():
    table = holding_two_places()
    table.clear(BUTTER_BIN, MEAT_DRAWER)
    assert table.outcome is None
    table.play("shuffle", "A3", MEAT_DRAWER)
    assert table.outcome.ending == "three places"


@pytest.mark.parametrize("place", [MEAT_DRAWER, BOTTOM], ids=["fresh food", "a rival’s"])
def test_ml30_any_other_item_disputes_a_place(place):
    table = holding_two_places()
    table.clear(BOTTOM)
    table.play("fix-place", "A3", place)
    assert table.outcome is None


@pytest.mark.parametrize(("face", "wins"), [(1, False), (2, True)])
def test_ml30_a_conquest_wins_only_once_it_has_survived_its_roll(face, wins):
    table = worth_230()
    table.attack("A1", table.fresh(TOP, "casserole"), 6, 6, 6, 1)
    assert (table.player(ANN).active, table.outcome) == (265, None)
    table.taint(face=face)
    assert bool(table.outcome) == wins


def test_ml30_a_spend_wins_only_after_its_roll():
    table = worth_230()
    table.bank(ANN, 25)
    table.play("buy", "A1", "sour")
    table.play("buy", "A1", "glowing")
    assert (table.player(ANN).active, table.outcome) == (255, None)
    table.roll(5)
    assert table.outcome.winners == (BO,)


def swapped(table):
    """A1 takes B1, whose splash takes A1."""
    table.scout("B1")
    table.attack("A1", "B1", 6)
    assert table.outcome is None
    table.play("splash")
    table.roll(6, 6)


def test_ml30_nobody_wins_before_the_splash_and_with_no_food_left_it_is_a_draw():
    table = Table("fruit", "fruit runny")
    swapped(table)
    table.taint(face=1)
    table.taint(face=1)
    assert table.outcome[:2] == ((), "draw")


def test_ml30_a_win_is_checked_for_everyone_and_can_come_out_of_turn():
    table = Table("fruit", "fruit runny")
    swapped(table)
    table.taint(face=1)
    table.taint()
    assert (table.state.turn, table.outcome.winners) == (ANN, (BO,))


@pytest.mark.parametrize(("turn", "winner"), [(ANN, ANN), (BO, CY), (CY, CY)])
def test_ml30_of_several_winners_the_turns_player_comes_first_then_turn_order(turn, winner):
    table = Table(HOARD, "fruit", HOARD, target=150)
    table.play("fix-turn", turn)
    table.play("explore", 0)
    # Nothing is checked while a die is awaited, so both arrive together.
    table.play("fix-quality", "A1", "very sentient")
    table.play("fix-quality", "C1", "very fossilised")
    table.roll(1)
    assert table.outcome.winners == (winner,)


@pytest.mark.parametrize(("bo", "winners"), [("meat", (BO,)), ("fruit", (ANN, BO))])
def test_ml30_a_game_called_early_goes_to_the_most_active_points(bo, winners):
    table = Table("dairy", bo, "bread")
    table.bank(CY, 200)
    table.play("fix-call", "now")
    assert table.outcome[:2] == (winners, "called early")
