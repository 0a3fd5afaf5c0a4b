from fractions import Fraction

import pytest

from referee.games.leftovers.spending import throw_out_chance
from referee.games.leftovers.state import GONE
from referee.games.leftovers.strength import Dice
from tests.games.leftovers.table import ANN, BO, SALAD, TOP, Table
from tests.games.leftovers.tables import edited

FOUR = "gritty white limp green"
INEDIBLE = "casserole gritty white limp green sour"


def rich(ann, points=100):
    table = Table(f"{ann}; bread", "bread sour")
    table.bank(ANN, points)
    return table


def captured(food, **options):
    """Ann has just taken B1."""
    table = Table("casserole crawling", f"{food}; bread", **options)
    table.scout("B1")
    table.attack("A1", "B1", 6, 6, 6)
    return table


def test_ml23_ml24_a_conquest_must_get_a_new_quality_before_anything_else():
    table = captured("bread sour")
    for move in (("end",), ("very", "B1", "sour"), ("buy", "A1", "white")):
        assert table.refuses(*move) == "B1 has to be given a new quality first."
    assert "already sour" in table.refuses("buy", "B1", "sour")
    assert "costs 20, and Ann has 15" in table.refuses("buy", "B1", "glowing")


@pytest.mark.parametrize(("face", "owner"), [(5, GONE), (6, ANN)])
def test_ml23_ml24_a_food_with_four_qualities_is_a_trap(face, owner):
    table = captured(f"bread {FOUR}")
    table.taint("sour", face)
    assert table["B1"].owner == owner
    assert (table.player(ANN).active, table.player(ANN).bank) == (60 + 30 * (owner == ANN), 10)


@pytest.mark.parametrize("had", range(6))
def test_ml23_every_new_quality_needs_a_roll_above_their_number_as_the_odds_say(had):
    kept = []
    for face in range(1, 7):
        table = rich(" ".join(SALAD.split()[: had + 1]))
        risk = throw_out_chance(table["A1"])
        table.play("buy", "A1", "sour")
        table.roll(face)
        kept += [face] * (table["A1"].owner == ANN)
    assert kept == list(range(had + 2, 7))
    assert risk == Fraction(6 - len(kept), 6)


def test_ml23_a_food_that_is_thrown_out_is_out_of_the_game_and_leaves_a_gap():
    table = rich("fruit")
    table.play("buy", "A1", "sour")
    assert table.roll(1) == "A1 is sniffed out and binned: it needed more than 1, and got 1."
    assert "no such food" in table.refuses("shuffle", "A1", TOP)
    assert table["A2"].number == 5


def test_ml24_earnings_arrive_before_the_compulsory_spend():
    assert captured("bread").offers("buy", "B1", "rancid")


def test_ml24_a_conquest_is_thrown_out_if_no_new_quality_is_affordable():
    table = captured("bread", content=edited(rival_earnings=4))
    assert table.said().endswith("Ann can afford no new quality, so B1 is thrown out.")
    assert (table["B1"].owner, table.player(ANN).bank) == (GONE, 4)


def test_ml24_on_your_turn_you_may_spend_on_any_food_of_yours():
    table = rich("fruit")
    assert table.offers("buy", "A1", "sentient") and table.offers("buy", "A2", "sentient")
    assert "does not belong to Ann" in table.refuses("buy", "B1", "white")
    table.play("end")
    assert "does not belong to Bo" in table.refuses("buy", "A1", "white")


def test_ml25_ml26_very_gelatinous_is_30_in_all_doubles_its_effect_and_needs_no_roll():
    table = rich("bread gelatinous", 20)
    said = table.play("very", "A1", "gelatinous")
    assert "pays 20 to make A1 VERY gelatinous: defence flat 2 → flat 4, value 35." in said
    assert (table.player(ANN).bank, table.player(ANN).active) == (0, 40)
    assert table.prompt.kind == "action"


def test_ml25_very_is_bought_in_play_for_a_quality_that_the_food_has():
    table = Table("bread", "bread")
    table.match = table.match.after(2)
    assert "no quality" in table.refuses("army", ANN, "Jelly", "fruit", "VERY gelatinous", "")
    assert "has to be sour before" in rich("fruit").refuses("very", "A1", "sour")
    assert "costs 10, and Ann has 5" in rich("fruit sour", 5).refuses("very", "A1", "sour")


def test_ml25_very_does_not_count_as_a_quality():
    table = rich("fruit sour")
    table.play("very", "A1", "sour")
    table.play("buy", "A1", "white")
    assert table.roll(3) == "A1 goes unnoticed: it needed more than 2, and got 3."


def test_ml26_very_doubles_every_effect_of_a_quality_once():
    table = rich("fruit glowing")
    table.play("very", "A1", "glowing")
    assert table["A1"].strength[:4] == (70, Dice(1, 4), Dice(), 4)
    assert table.refuses("very", "A1", "glowing") == "A1 is already VERY glowing."


def test_ml25_ml26_only_the_first_quality_of_a_built_inedible_is_safe():
    table = rich(INEDIBLE)
    table.play("very", "A1", "sour")
    assert throw_out_chance(table["A1"]) == 0
    assert "No throw-out roll" in table.play("buy", "A1", "runny")
    table.play("buy", "A1", "sticky")
    assert "binned" in table.roll(6)


def test_ml25_a_food_that_becomes_an_inedible_in_play_has_no_safe_quality():
    table = rich("casserole rancid")
    table.play("very", "A1", "rancid")
    table.play("buy", "A1", "sour")
    assert table.prompt.kind == "throw-out"


def test_ml26_an_inedibles_safe_quality_goes_with_it_to_its_captor():
    table = captured(INEDIBLE)
    table.play("buy", "B1", "runny")
    assert (table.prompt.kind, table["B1"].owner) == ("action", ANN)


def test_ml27_ml28_a_captured_foods_value_is_active_and_cannot_be_spent():
    table = captured(SALAD)
    assert [table.player(seat).active for seat in (ANN, BO)] == [60 + 45, 5]
    assert [table.player(seat).bank for seat in (ANN, BO)] == [15, 0]


def test_ml32_a_quality_adds_its_row_of_the_table_and_the_ruling_shows_before_and_after():
    table = rich("fruit rancid sour")
    said = table.play("buy", "A1", "oozing")
    assert said.endswith("oozing: offence 1 die + 4 → 2 dice, splash 0 → 1, value 40.")
    assert "no quality “tasty”" in rich("fruit").refuses("buy", "A1", "tasty")


def test_ml33_earnings_come_from_the_tables():
    table = captured("bread", content=edited(fresh_earnings=35, rival_earnings=20))
    assert table.player(ANN).bank == 20
    table.taint()
    table.attack("A1", table.fresh(TOP), 6, 6, 6, 1)
    assert table.player(ANN).bank == 15 + 35
