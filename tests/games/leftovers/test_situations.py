"""Twenty situations, each ruled on from the rulebook's words and then put to the rules."""

from referee.games.leftovers import GAME
from tests.games.leftovers.table import (
    ANN,
    BO,
    BOTTOM,
    BUTTER_BIN,
    CRISPER,
    MEAT_DRAWER,
    TOP,
    SetUp,
    Table,
)
from tests.games.leftovers.tables import CONTENT
from tests.situations import rests_on

by = rests_on(GAME, CONTENT)
BREAD = "bread; bread"


@by("Those who tie roll again, between themselves.")
def test_two_of_three_tie_for_the_lower_shelves():
    table = SetUp(3)
    table.roll(5, 5, 5, 5, 4, 4, 1, 2, 1, 1)
    assert table.state.order == (2, BO, ANN)


@by("one action for every four foods, rounded up")
def test_five_foods():
    assert Table("; ".join(["bread"] * 5), BREAD, actions=0).state.actions == 2


@by("Next turn.")
def test_conquering_a_fifth_food():
    table = Table("dairy; bread; bread; bread", BREAD, actions=0)
    table.attack("A1", table.fresh(TOP), 6, 1)
    table.taint("gritty")
    assert (table.player(ANN).foods, table.state.actions) == (5, 0)


@by("It is now explored for everyone.")
def test_attacking_fresh_food_that_a_rival_explored():
    table = Table(BREAD, "dairy")
    table.play("explore", item := table.unexplored(CRISPER)[0])
    table.roll(1)
    table.play("end")
    assert table.offers("attack", "B1", item)


@by("only when no unexplored fresh food is left in its place")
def test_exploring_a_rival_behind_fresh_food():
    table = Table(BREAD, BREAD)
    assert not table.offers("explore", "B1")
    while table.unexplored(BOTTOM):
        table.fresh(BOTTOM)
    assert table.offers("explore", "B1")


@by("A food that you have owned or fought is explored already.")
def test_hitting_back_at_an_attacker_without_exploring_it():
    table = Table(BREAD, "dairy white")
    table.face("B1")
    table.attack("A1", "B1")
    table.play("end")
    assert table.offers("attack", "B1", "A1")


@by("A tie goes to the defender.", "adds the place bonus of 2")
def test_five_against_three_in_another_place():
    table = Table("dairy", BREAD)
    table.attack("A1", table.fresh(CRISPER), 5, 3)
    assert table.player(ANN).foods == 1


@by("roll any six on its defence dice again")
def test_a_fresh_vegetable_rolls_two_sixes():
    table = Table("dairy", BREAD)
    table.attack("A1", table.fresh(TOP, "vegetable"), 3, 6, 6, 1, 1)
    assert table.player(ANN).foods == 2


@by("it must sit out one whole turn of yours without attacking")
def test_how_long_a_failed_attacker_is_tired():
    table = Table("dairy", BREAD)
    table.attack("A1", table.fresh(TOP), 1, 5)
    table.next_round()
    assert table["A1"].tired
    table.next_round()
    assert not table["A1"].tired


@by("It stays as tired, and as explored, as it was.")
def test_shuffling_a_tired_food_that_a_rival_knows():
    table = Table(BREAD, "dairy white")
    table.face("B1")
    table.attack("A1", "B1")
    table.play("shuffle", "A1", TOP)
    assert table["A1"].tired and BO in table["A1"].explored_by


@by("to a place with room where you already have a food")
def test_shuffling_in_beside_fresh_food():
    assert not Table(BREAD, BREAD).offers("shuffle", "A1", CRISPER)


@by("The others keep their slots until a shuffle leaves or joins that place.")
def test_the_slots_after_a_throw_out():
    table = Table("bread; bread; bread", BREAD)
    table.bank(ANN, 5)
    table.play("buy", "A1", "gritty")
    table.roll(1)
    assert (table["A2"].number, table["A3"].number) == (5, 6)
    table.play("shuffle", "A2", TOP)
    assert (table["A3"].number, table["A2"].number) == (4, 5)


@by("halve it, rounding down, and add 1 for each six", "meets no place bonus")
def test_a_splash_across_the_fridge():
    table = Table("bread white; bread", "fruit runny white")
    table.scout("B1")
    table.attack("A1", "B1")
    table.play("splash")
    table.roll(6, 3)
    assert table["A1"].owner == BO


@by("Even your last food may splash as it falls.", "The attacker buys a quality and rolls first")
def test_a_last_food_falls_and_swaps_sides():
    table = Table("dairy; bread", "fruit runny")
    table.face("B1")
    table.attack("A1", "B1", 6)
    table.play("splash")
    table.roll(1, 4)
    assert table.prompt.seats == (ANN,)
    table.taint("gritty")
    table.taint("gritty")
    assert (table["A1"].owner, table.outcome) == (BO, None)


@by("its captor keeps it only on a six", "You keep the earnings, less whatever you spent on it.")
def test_capturing_a_food_with_four_qualities():
    table = Table("casserole", "bread gritty white limp sour; bread")
    table.face("B1")
    table.attack("A1", "B1", 6, 6)
    table.taint("green", 5)
    assert (table.player(ANN).foods, table.player(ANN).bank) == (1, CONTENT.rival_earnings - 5)


@by("is let off its first such roll, whoever owns it by then")
def test_capturing_an_inedible():
    table = Table("casserole", "casserole crawling; bread")
    table.face("B1")
    table.attack("A1", "B1", 6, 6)
    table.play("buy", "B1", "white")
    assert table.prompt.kind == "action"


@by("A food that started the game as an Inedible")
def test_a_food_that_grows_into_an_inedible():
    table = Table("casserole gritty rancid", BREAD)
    table.bank(ANN, 20)
    table.play("very", "A1", "gritty")
    table.play("buy", "A1", "white")
    assert table.prompt.kind == "throw-out"


@by("Its effect doubles, and what you paid adds to the value.", "Every five become a die")
def test_very_rancid_dairy():
    table = Table("dairy rancid", BREAD)
    table.bank(ANN, 30)
    table.play("very", "A1", "rancid")
    assert (table["A1"].strength.offence.short, table.player(ANN).active) == ("2d+1", 55)


@by("Three places in which every item is yours.", "and after a shuffle")
def test_shuffling_into_a_third_place():
    table = Table("bread; bread; bread", BREAD)
    table.clear(TOP, BUTTER_BIN, MEAT_DRAWER)
    table.play("shuffle", "A1", BUTTER_BIN)
    assert table.outcome is None
    table.play("shuffle", "A2", MEAT_DRAWER)
    assert table.outcome.winners == (ANN,)


@by("If that is under its defence points, counted before any become dice")
def test_exploring_a_secret_food_with_five_defence_points():
    for roll, group in ((4, "casserole"), (5, "bread")):
        table = Table(BREAD, "bread fossilised", secret_armies=True)
        table.scout("B1", roll)
        assert table.view(ANN, "B1").group == group
