import pytest

from referee.core.moves import Move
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
from tests.games.leftovers.tables import edited


def breads(number):
    return ";".join(["bread"] * number)


@pytest.mark.parametrize(("foods", "actions"), [(1, 1), (4, 1), (5, 2), (8, 2), (9, 3)])
def test_ml6_ml7_there_is_an_action_for_every_four_foods_rounded_up(foods, actions):
    assert Table(breads(foods), "bread", actions=None).state.actions == actions


@pytest.mark.parametrize(("foods", "actions"), [(1, 1), (4, 1), (7, 1), (8, 2), (9, 2)])
def test_house_rule_actions_round_down_to_at_least_one(foods, actions):
    assert Table(breads(foods), "bread", actions=None, round_down=True).state.actions == actions


def test_ml6_exploring_attacking_and_shuffling_cost_one_action_each():
    table = Table("bread", "bread", actions=3)
    table.play("explore", 0)
    table.roll(3)
    assert table.state.actions == 2
    table.attack("A1", 0, 1)
    assert table.state.actions == 1
    table.play("shuffle", "A1", TOP)
    for move in (("explore", 1), ("attack", "A1", 0), ("shuffle", "A1", TOP)):
        assert table.refuses(*move) == "Ann has no actions left."
    assert table.prompt.moves == (Move("end"),)


def test_ml7_actions_are_counted_as_the_turn_starts_and_unused_ones_are_lost():
    table = Table(f"{SALAD};{breads(3)}", "bread", actions=None)
    table.attack("A1", table.fresh(TOP), 6, 1)
    table.taint()
    assert (table.player(ANN).foods, table.state.actions) == (5, 0)
    for _ in range(2):
        table.next_round()
        assert table.state.actions == 2


def test_ml7_spending_costs_no_action_and_needs_none():
    table = Table("fruit sour gritty", "bread", actions=1)
    table.bank(ANN, 20)
    table.play("very", "A1", "sour")
    assert table.state.actions == 1
    table.play("shuffle", "A1", TOP)
    assert table.offers("very", "A1", "gritty")


def test_ml7_a_player_with_no_food_is_out_and_is_passed_over():
    table = Table(SALAD, "bread", "bread")
    table.face("B1")
    table.attack("A1", "B1", 1)
    assert "Bo has no food, and is out." in table.taint()
    table.play("end")
    assert table.state.turn == CY


def test_ml7_the_turn_passes_when_its_player_is_splashed_out():
    table = Table("bread", "meat runny", "bread")
    table.face("B1")
    table.attack("A1", "B1", 1)
    table.play("splash")
    table.roll(1, 6)
    assert "Ann has no food, and is out. Bo’s turn" in table.taint()


def test_ml8_only_explored_food_can_be_attacked():
    table = Table(SALAD, "bread")
    assert table.refuses("attack", "A1", 0) == "Explore Fresh food (top shelf 1) first."
    assert table.refuses("attack", "A1", "B1") == "Explore B1 first."


@pytest.mark.parametrize("face", range(1, 7))
def test_ml8_ml31_one_die_gives_a_fresh_foods_group(face):
    group = ["bread", "vegetable", "dairy", "fruit", "meat", "casserole"][face - 1]
    table = Table(SALAD, "bread")
    table.play("explore", 0)
    assert f"Ann rolls {face}: {group}." in table.roll(face)
    assert table.state.foods[0].group == group
    assert table.offers("attack", "A1", 0)


def test_ml8_fresh_food_gets_a_name_of_its_own_which_the_explorer_may_change():
    table = Table(SALAD, "bread")
    first, second = table.fresh(TOP), table.fresh(TOP)
    assert [food.name for food in table.items(TOP)[:2]] == ["Cottage cheese", "Cottage cheese II"]
    assert table.game.movers(table.state, table.move("fix-food-name", second, "Brie")) == (ANN,)
    table.play("fix-food-name", first, " Old  Brie ")
    assert table.state.foods[first].name == "Old Brie"


def test_ml9_ml10_fresh_food_is_explored_first_place_by_place():
    table = Table(SALAD, "bread")
    for _ in range(3):
        assert table.refuses("explore", "B1") == "Explore the bottom shelf’s fresh food first."
        table.fresh(BOTTOM)
    assert table.unexplored(TOP)
    assert table.offers("explore", "B1")


def test_ml10_fresh_food_explored_by_anyone_is_explored_for_all():
    table = Table(SALAD, "meat")
    table.play("explore", 0)
    table.roll(1)
    table.play("end")
    assert table.offers("attack", "B1", 0)
    assert "needs no exploring" in table.refuses("explore", 0)


def test_ml10_the_butter_is_dairy_with_no_roll():
    table = Table(SALAD, "bread")
    table.play("explore", *table.unexplored(BUTTER_BIN))
    assert (table["Butter"].group, table.prompt.kind, table.state.actions) == ("dairy", "action", 8)


def test_ml10_each_player_explores_a_rivals_food_separately_and_once():
    table = Table(SALAD, "meat", "bread")
    table.scout("C1")
    assert "needs no exploring" in table.refuses("explore", "C1")
    table.play("end")
    assert table.refuses("attack", "B1", "C1") == "Explore C1 first."
    table.play("end"), table.play("end")
    assert table.offers("attack", "A1", "C1")


def test_ml10_a_food_that_you_have_owned_or_fought_needs_no_exploring():
    table = Table(f"{SALAD}; bread", "bread; meat")
    table.scout("B1")
    table.attack("A1", "B1", 6)
    table.taint()
    table.play("end")
    assert table.offers("attack", "B2", "B1")
    assert table.offers("attack", "B2", "A1")
    assert not table.offers("attack", "B2", "A2")


def test_ml11_in_an_open_fridge_all_is_public_and_exploring_a_rival_takes_no_roll():
    table = Table(SALAD, "meat crusted")
    assert table.view(None, "B1") == table["B1"]
    table.scout("B1")
    assert (table.prompt.kind, table.state.actions) == ("action", 8)
    assert "no cover groups" in table.refuses("cover", "A1", "meat")


@pytest.mark.parametrize(("bonus", "ruling"), [(2, "3 + 2 for the place = 5"), (4, "= 7")])
def test_ml19_ml34_a_defender_in_another_place_gets_the_bonus(bonus, ruling):
    table = Table(SALAD, "bread", content=edited(place_bonus=bonus))
    said = table.attack("A1", table.fresh(CRISPER), 2, 3)
    assert ruling in said and "corrupts" not in said


def test_house_rule_the_top_shelf_meets_no_place_bonus():
    table = Table(SALAD, SALAD, high_ground=True)
    assert "beats Cottage cheese 3." in table.attack("A1", table.fresh(CRISPER), 2, 3)
    table.taint()
    table.play("end")
    assert "2 for the place" in table.attack("B1", table.fresh(TOP), 2, 3)


def test_ml20_any_place_attacks_any_other_and_nobody_moves():
    table = Table("bread", SALAD)
    table.play("end")
    table.play("fix-actions", 2)
    for place in (MEAT_DRAWER, TOP):
        prey = table.fresh(place)
        table.attack("B1", prey, 6, 1)
        table.taint()
        assert (table.state.foods[prey].owner, table.state.foods[prey].place) == (BO, place)
    assert table["B1"].place == BOTTOM


def test_ml19_a_shuffle_moves_one_food_and_the_shelf_is_renumbered():
    table = Table(breads(3), "bread")
    table.play("shuffle", "A1", TOP)
    assert [table[name].number for name in ("A2", "A3", "A1")] == [4, 5, 6]
    table.clear(CRISPER)
    table.play("shuffle", "A2", CRISPER)
    assert [table[name][1:3] for name in ("A3", "A1", "A2")] == [(TOP, 4), (TOP, 5), (CRISPER, 1)]


def test_ml20_a_shuffle_needs_your_own_food_and_a_foothold_with_room():
    table = Table(breads(9), "bread")
    assert "does not belong to Ann" in table.refuses("shuffle", "B1", BOTTOM)
    assert "Conquer a food in the crisper" in table.refuses("shuffle", "A1", CRISPER)
    assert table.offers("shuffle", "A1", TOP)
    table.play("fix-place", "A2", CRISPER)
    table.play("fix-place", "B1", TOP)
    assert table.refuses("shuffle", "A2", TOP) == "The top shelf is full."
    assert table.offers("shuffle", "A1", CRISPER)
    table.play("shuffle", "A1", CRISPER)
    assert table["A1"].place == CRISPER


def dodged(**options):
    table = Table(SALAD, "bread", **options)
    table.scout("B1")
    table.play("end")
    table.play("shuffle", "B1", BOTTOM)
    table.play("end")
    return table


def test_ml20_in_an_open_fridge_a_shuffle_hides_nothing():
    assert dodged().offers("attack", "A1", "B1")


def test_ml20_a_shuffle_hides_a_secret_food_and_any_food_under_version_1():
    assert dodged(version=1).refuses("attack", "A1", "B1") == "Explore B1 first."
    assert dodged(secret_armies=True).refuses("attack", "A1", "B1").startswith("Explore Bo’s food")


def test_ml20_a_gap_stays_until_a_shuffle_closes_both_places():
    table = Table(breads(4), "bread")
    table.play("fix-place", "A4", CRISPER)
    table.play("fix-remove", "A1", "now")
    table.play("fix-remove", table.items(CRISPER)[0].id, "now")
    assert [table[name].number for name in ("A2", "A3", "A4")] == [5, 6, 4]
    table.play("shuffle", "A2", CRISPER)
    assert [table[name][1:3] for name in ("A2", "A3", "A4")] == [
        (CRISPER, 4),
        (TOP, 4),
        (CRISPER, 3),
    ]


def test_ml20_under_version_1_a_place_closes_up_at_once():
    table = Table(breads(2), "bread", version=1)
    table.play("fix-remove", "A1", "now")
    assert table["A2"].number == 4


def test_a_food_that_is_added_takes_the_first_gap():
    table = Table(breads(9), "bread")
    table.play("fix-remove", "A2", "now")
    table.play("fix-add", TOP)
    assert [food.number for food in table.items(TOP)] == list(range(1, 13))
