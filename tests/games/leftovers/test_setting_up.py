import pytest

from referee.core.errors import BadSetupError
from referee.core.match import Match
from referee.core.setup import Player
from referee.games.leftovers import GAME, fridge
from referee.games.leftovers.designs import army_move, cost_of, preset
from referee.games.leftovers.strength import stage_of
from tests.games.leftovers.table import ANN, BO, CY, DI, NAMES, SALAD, TOP, SetUp, Table, army
from tests.games.leftovers.tables import CONTENT

DRAWERS = ("crisper", "butter bin", "meat drawer")
SIX_QUALITIES = "gritty white limp green congealed sour"


def refusal(table, text):
    return table.refuses("army", *army_move(ANN, army(text)).args)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_ml1_ml5_there_is_a_shelf_for_each_player_and_three_other_places(players):
    places = fridge.places(SetUp(players).state)
    assert places[players:] == DRAWERS
    assert len(set(places)) == players + 3
    assert all(name.endswith("shelf") for name in places[:players])


@pytest.mark.parametrize("players", [1, 5])
def test_ml1_two_to_four_play(players):
    with pytest.raises(BadSetupError, match="2 to 4 players"):
        GAME.setup([f"P{n}" for n in range(players)], CONTENT)


def test_ml1_the_lowest_total_of_two_dice_takes_the_top_shelf():
    table = SetUp(3)
    said = table.roll(1, 6, 4, 4, 3, 3)
    assert table.state.order == (CY, ANN, BO)
    assert "Cy takes the top shelf, Ann takes the middle shelf and Bo takes the bottom" in said


def test_ml1_only_those_who_tie_roll_again_and_only_among_themselves():
    table = SetUp(3)
    table.roll(3, 4, 2, 2, 6, 1)
    assert table.prompt.text == "Ann rolls again, after a tie: die 1 of 2."
    table.roll(2, 2)
    assert table.prompt.seats == (CY,)
    table.roll(1, 3, 1, 2, 1, 1)
    assert table.state.order == (BO, CY, ANN)


def test_ml1_earlier_rolls_still_count_after_many_ties():
    table = SetUp(4)
    table.roll(6, 6, 1, 1, 6, 6, 1, 1, *[3] * 8 * 5)
    table.roll(1, 2, 6, 6, 1, 1, 6, 6, *[4] * 4 * 5)
    table.roll(5, 5, 5, 6)
    assert table.state.order == (BO, DI, CY, ANN)


@pytest.mark.parametrize(
    ("faces", "items"),
    [
        ((1, 6, 1, 1), [3, 8, 3, 1, 1]),
        ((4, 2, 2, 6), [6, 4, 3, 1, 6]),
        ((3, 3, 4, 2), [5, 5, 4, 1, 2]),
    ],
)
def test_ml2_each_place_is_stocked_by_its_own_rule_for_all_to_count(faces, items):
    table = SetUp(secret_armies=True)
    table.roll(1, 1, 2, 2, *faces)
    seen = GAME.view(table.state, None)
    assert [len(fridge.foods_in(seen, place)) for place in range(5)] == items
    assert not any(food.group for food in table.state.foods)


def test_ml3_an_army_has_100_points_and_starts_on_its_own_shelf():
    table = SetUp()
    table.roll(6, 6, 1, 1, 1, 1, 1, 1)
    assert "costs 105 points" in refusal(table, "casserole; casserole; casserole")
    table.make(army_move(ANN, army("casserole; casserole; meat sticky")))
    table.make(army_move(BO, army("bread", "B")))
    assert [food.name for food in table.items(1)] == ["", "", "", "A1", "A2", "A3"]
    assert (table["B1"].place, table["B1"].number, table.player(ANN).active) == (TOP, 4, 100)


def test_ml3_ml5_an_army_has_at_least_one_food_and_no_more_than_fit_among_12():
    table = SetUp().stock(shelf=6)
    assert "at least one food" in table.refuses("army", ANN)
    assert "room for 4 foods, not 5" in refusal(table, ";".join(["bread"] * 5))
    table.make(army_move(ANN, army(";".join(["bread"] * 4))))
    table.play("preset", BO, "monster")
    assert len(table.items(TOP)) == 12


def test_ml4_a_foods_value_is_its_group_and_its_qualities():
    salad = Table(SALAD, "bread")["A1"]
    assert (salad.strength.value, fridge.stage(salad)) == (45, "gapable")


def test_ml4_ml5_the_classes_change_at_20_and_60():
    stages = [stage_of(value) for value in (5, 15, 19, 20, 55, 59, 60, 200)]
    assert stages == ["scrapable"] * 3 + ["gapable"] * 3 + ["inedible"] * 2


def test_ml5_fresh_food_is_rolled_before_armies_are_built():
    table = SetUp()
    table.roll(1, 1, 2, 2)
    assert "die has to be rolled" in table.refuses("preset", ANN, "raiders")


def test_ml5_unspent_points_are_banked_and_the_top_shelf_plays_first():
    table = SetUp(3)
    table.roll(3, 3, 6, 6, 1, 1, *[1] * 5)
    for seat, text in enumerate(("meat", "bread", SALAD)):
        table.make(army_move(seat, army(text)))
    assert [player.bank for player in table.state.players] == [80, 95, 55]
    turns = []
    for _ in range(4):
        turns.append((table.state.round, table.state.turn))
        table.play("end")
    assert turns == [(1, CY), (1, ANN), (1, BO), (2, CY)]


def test_ml5_a_food_has_each_quality_once():
    assert "sour twice" in refusal(SetUp().stock(), "fruit sour sour")
    table = Table("fruit sour", "bread")
    table.bank(ANN, 50)
    assert table.refuses("buy", "A1", "sour") == "A1 is already sour."


def test_ml5_only_an_inedible_starts_with_more_than_five_qualities_and_nothing_is_rolled():
    assert "Only an Inedible" in refusal(SetUp().stock(), f"meat {SIX_QUALITIES} runny")
    table = Table(f"meat {SIX_QUALITIES} sticky", SALAD)
    assert (len(table["A1"].qualities), len(table["B1"].qualities)) == (7, 5)


def test_an_army_with_a_slip_in_it_is_refused_with_the_reason():
    table = SetUp().stock()
    assert "Did you mean “dairy”?" in refusal(table, "diary")
    assert "Did you mean “gritty”?" in refusal(table, "dairy grity")
    assert "cannot be empty" in table.refuses("army", ANN, " ", "dairy", "", "")
    assert "no food group “tofu”" in table.refuses("army", ANN, "Brie", "dairy", "", "tofu")
    assert "not a complete" in table.refuses("army", ANN, "Brie", "dairy")
    assert "Choose raiders or monster" in table.refuses("preset", ANN, "navy")


def test_players_build_in_any_order_each_for_themselves_and_once():
    table = SetUp(3).stock()
    assert table.prompt.seats == (ANN, BO, CY)
    assert GAME.movers(table.state, table.move("preset", CY, "monster")) == (CY,)
    table.play("preset", CY, "monster")
    assert table.prompt.seats == (ANN, BO)
    assert "no army to build" in table.refuses("preset", CY, "raiders")
    assert table.player(CY).foods == 0


def test_a_preset_spends_on_its_extras_what_the_foods_that_do_not_fit_would_have_cost():
    leaders = {room: preset(CONTENT, "raiders", room)[0].qualities for room in (6, 5, 4)}
    assert leaders == {
        6: ("rancid", "sticky"),
        5: ("rancid", "sticky", "limp"),
        4: ("rancid", "sticky", "gelatinous"),
    }
    assert cost_of(CONTENT, preset(CONTENT, "raiders", 4)) == 100


def test_a_side_chosen_before_the_game_must_be_a_preset():
    with pytest.raises(BadSetupError, match="Did you mean “raiders”"):
        Match.begin(GAME, GAME.setup([Player(NAMES[0], "raider"), NAMES[1]], CONTENT))


def test_with_even_shelves_one_roll_stocks_them_all():
    table = SetUp(3, even_shelves=True)
    table.roll(1, 1, 2, 2, 3, 3)
    assert table.prompt.text == "Roll for the fresh food on every shelf."
    assert table.roll(4) == "Every shelf gets 4 + 2 = 6 fresh items."
    assert [len(table.items(shelf)) for shelf in range(3)] == [6, 6, 6]
    assert table.prompt.text == "Roll for the fresh food in the crisper."
