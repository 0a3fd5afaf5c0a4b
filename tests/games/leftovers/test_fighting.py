import pytest

from referee.games.leftovers.state import FRESH
from referee.games.leftovers.strength import Dice, strength_of, to_dice
from tests.games.leftovers.table import ANN, BO, BOTTOM, SALAD, TOP, Table
from tests.games.leftovers.tables import CONTENT

BURSTER = "fruit bloated rancid"
"""Splash 3, and 1 die + 3."""


def duel(ann, bo, **house_rules):
    """A1 faces B1. Each side has a bread to spare, so that the game goes on."""
    table = Table(f"{ann}; bread", f"{bo}; bread", **house_rules)
    table.face("B1")
    return table


def test_ml12_the_salad_rolls_five_against_the_cottage_cheeses_three():
    table = Table(SALAD, "bread")
    said = table.attack("A1", table.fresh(TOP), 5, 3)
    assert said == "A1 5 + 3 = 8 beats Cottage cheese 3. Ann corrupts it and earns 10."
    assert "ML12" in table.rulings[-1].rules


@pytest.mark.parametrize(("total", "owner"), [(3, BO), (4, BO), (5, ANN)])
def test_ml12_with_no_dice_the_salad_has_its_four_points_and_holds_on_a_tie(total, owner):
    table = duel("fruit", SALAD)
    table.attack("A1", "B1", total)
    assert table["B1"].owner == owner


def test_ml12_each_owner_rolls_their_own_dice_and_adds_their_points():
    table = duel("casserole sour", "meat gelatinous")
    table.attack("A1", "B1", 2)
    assert table.prompt.seats == (ANN,)
    assert table.prompt.text == "A1 attacks with 2 dice + 1: roll die 2 of 2."
    table.roll(5)
    assert table.prompt.seats == (BO,)
    assert table.roll(6) == "A1 2 + 5 + 1 = 8 only ties with B1 6 + 2 = 8."


def test_ml12_a_fight_without_dice_is_settled_at_once():
    assert "A1 1 beats B1 0" in duel("bread sour", "bread").attack("A1", "B1")


def test_ml12_a_food_attacks_only_for_its_owner_and_never_its_own_side():
    table = duel("fruit", "fruit")
    assert "its own side" in table.refuses("attack", "A1", "A2")
    assert "does not belong to Ann" in table.refuses("attack", "B1", "A1")


@pytest.mark.parametrize(
    ("points", "dice"),
    [(4, (0, 4)), (5, (1, 0)), (9, (1, 4)), (10, (2, 0)), (14, (2, 4)), (17, (2, 4))],
)
def test_ml13_ml14_five_points_become_a_die_up_to_two_dice_and_four(points, dice):
    assert to_dice(points) == dice


def test_ml13_the_salad_attacks_with_a_die_and_three_and_defends_with_a_flat_four():
    salad = Table(SALAD, "bread")["A1"].strength
    assert (str(salad.offence), str(salad.defence)) == ("1 die + 3", "flat 4")
    assert Table("bread crusted gelatinous", "bread")["A1"].strength.defence == Dice(1, 0)


def test_ml14_the_groups_dice_and_the_fresh_die_come_on_top():
    qualities = ["crawling", "fossilised", "sentient"]
    assert strength_of(CONTENT, "meat", qualities, very=qualities)[1:3] == ((3, 4), (3, 4))
    assert strength_of(CONTENT, "meat", fresh=True).defence == (2, 0)


def test_ml15_fresh_food_has_one_defence_die_and_rolls_its_sixes_again():
    table = Table(SALAD, "bread")
    assert table.attack("A1", table.fresh(TOP), 1, 6) == "Fresh food rolls its six again."
    assert "1 + 3 = 4 beats Cottage cheese 2." in table.roll(2)


def test_ml16_every_six_on_every_fresh_die_is_replaced_but_not_the_attackers():
    table = Table(SALAD, "bread")
    said = table.attack("A1", table.fresh(TOP, "meat"), 6, 6, 6, 4, 6, 3)
    assert "6 + 3 = 9 beats Meat 4 + 3 = 7." in said


def test_ml16_the_fresh_die_and_its_second_rolls_are_lost_with_freshness():
    table = Table(SALAD, "fruit")
    table.attack("A1", table.fresh(BOTTOM, "meat"), 6, 1, 1)
    table.taint("sour")
    assert table["Meat"].strength.defence == Dice(1, 0)
    table.play("end")
    table.play("fix-actions", 2)
    table.scout("Meat")
    assert table.attack("B1", "Meat", 5, 6) == "B1 5 loses to Meat 6."


def test_house_rule_a_fresh_six_is_kept_and_the_new_roll_added():
    table = Table(SALAD, "bread", kept_sixes=True)
    said = table.attack("A1", table.fresh(TOP), 6, 6, 6, 1)
    assert said.endswith("9 loses to Cottage cheese 6 + 6 + 1 = 13.")


@pytest.mark.parametrize(("kept", "ends"), [(True, "6 + 1 + 8 × 6 = 121."), (False, "cheese 1.")])
def test_a_long_run_of_fresh_sixes_counts_in_full(kept, ends):
    table = Table(SALAD, "bread", kept_sixes=kept)
    assert ends in table.attack("A1", table.fresh(TOP), 6, *[6] * 20, 1)


def test_a_food_that_never_rests_is_divided_by_a_power_of_two():
    table = Table(SALAD, "bread", halve_again=True, actions=12)
    cheese = table.fresh(TOP)
    said = [table.attack("A1", cheese, 1, 5) for _ in range(12)]
    assert "÷ 1024 = 0" in said[10] and "÷ 2^11 = 0" in said[11]


def test_ml17_ml18_further_attacks_are_the_total_halved_and_rounded_down():
    table = Table(SALAD, "bread")
    cheese = table.fresh(TOP)
    table.attack("A1", cheese, 1, 5)
    for _ in range(2):
        said = table.attack("A1", cheese, 6, 4)
        assert said == "A1, tired, (6 + 3) ÷ 2 = 4 only ties with Cottage cheese 4."
    assert table.state.foods[cheese].owner == FRESH


def test_house_rule_xenos_rule_halves_again_until_a_rest():
    table = Table(SALAD, "bread", halve_again=True)
    cheese = table.fresh(TOP)
    table.attack("A1", cheese, 1, 5)
    assert "÷ 2 = 4" in table.attack("A1", cheese, 6, 5)
    assert "÷ 4 = 2" in table.attack("A1", cheese, 6, 5)
    table.next_round()
    assert "÷ 8 = 1" in table.attack("A1", cheese, 6, 5)
    table.next_round(), table.next_round()
    assert "9 beats" in table.attack("A1", cheese, 6, 5)


def test_ml18_a_rest_is_one_whole_turn_of_its_owners_without_attacking():
    table = Table(SALAD, "bread")
    cheese = table.fresh(TOP)
    table.attack("A1", cheese, 1, 5)
    for _ in range(2):
        table.next_round()
        assert "tired" in table.attack("A1", cheese, 1, 5)
    table.next_round()
    table.play("shuffle", "A1", TOP)
    table.next_round()
    assert "tired" not in table.attack("A1", cheese, 1, 5)


def test_ml18_a_tired_food_defends_in_full():
    table = duel(SALAD, "fruit crusted white")
    table.attack("A1", "B1", 1)
    table.play("end")
    assert table.attack("B1", "A1", 4) == "B1 4 only ties with A1 4."


def test_ml18_a_food_that_changes_hands_is_rested_and_may_attack_at_once():
    table = duel("fruit", "fruit crusted")
    table.attack("A1", "B1", 1)
    table.play("end")
    table.play("fix-actions", 2)
    table.attack("B1", "A1", 1)
    table.taint()
    assert table.attack("A1", table.fresh(BOTTOM), 6, 1).startswith("A1 6 beats")


@pytest.mark.parametrize(("guard", "roll", "owner"), [("vegetable white", 4, ANN), ("meat", 4, BO)])
def test_ml21_ml22_splash_adds_its_sixes_after_halving(guard, roll, owner):
    table = duel(guard, f"{BURSTER} white")
    table.attack("A1", "B1", *[1] * table["A1"].strength.offence.dice)
    table.play("splash")
    assert "B1 splashes back: (4 + 3) ÷ 2 + 2 sixes = 5" in table.roll(6, 2, 6, 4, roll)
    assert table["A1"].owner == owner


def test_ml21_the_splash_is_a_choice_and_only_for_a_defender_with_splash_factor():
    table = duel("bread runny", BURSTER)
    table.attack("A1", "B1")
    assert (table.prompt.kind, table.prompt.seats) == ("splash", (BO,))
    assert "whether to splash" in table.refuses("end")
    assert table.play("pass") == "Bo does not splash."
    assert (table.prompt.kind, table["A1"].owner) == ("action", ANN)
    table = duel("bread runny", "bread")
    table.attack("A1", "B1")
    assert table.prompt.kind == "action"


def test_ml21_ml22_ml24_a_fallen_defender_splashes_for_its_old_owner_and_two_foods_swap():
    table = duel("fruit", BURSTER)
    table.attack("A1", "B1", 6)
    assert (table["B1"].owner, table.prompt.seats) == (ANN, (BO,))
    table.play("splash")
    assert "Bo captures it and earns 15" in table.roll(1, 1, 1, 1)
    assert table.prompt.text == "Ann must give B1 a new quality."
    table.taint()
    assert (table.prompt.text, table.state.turn) == ("Bo must give A1 a new quality.", ANN)
    table.taint()
    assert (table["A1"].owner, table["B1"].owner) == (BO, ANN)


def test_ml22_a_splash_is_free_tires_nobody_meets_no_bonus_and_cannot_be_splashed():
    table = Table("bread fuzzy gelatinous", BURSTER)
    table.scout("B1")
    table.attack("A1", "B1")
    actions = table.state.actions
    table.play("splash")
    assert table.roll(1, 1, 1, 3) == "B1 splashes back: (3 + 3) ÷ 2 = 3 only ties with A1 3."
    assert (table.prompt.kind, table.state.actions, table["B1"].tired) == ("action", actions, 0)


def test_ml22_a_tired_food_is_not_halved_twice():
    table = duel("bread crusted", BURSTER)
    table.play("fix-tired", "B1", "tired")
    table.attack("A1", "B1")
    table.play("splash")
    assert "(5 + 3) ÷ 2 = 4 beats A1 3" in table.roll(1, 1, 1, 5)
