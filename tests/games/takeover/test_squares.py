import pytest

from referee.core.errors import IllegalMoveError
from referee.core.moves import Move
from tests.games.takeover.table import (
    ANN,
    BO,
    CORNERS,
    CY,
    LOSE,
    ORANGE,
    RED,
    WIN,
    Table,
    square,
)


@pytest.mark.parametrize(
    ("kind", "chain", "after"),
    [
        pytest.param("plain", ORANGE, 4, id="ft11_plain"),
        pytest.param("plant-two", ORANGE, 5, id="ft12_plant_two"),
        pytest.param("lose", RED, 2, id="ft13_lose"),
        pytest.param("home", ORANGE, 4, id="ft15_own_home"),
        pytest.param("home", RED, 3, id="ft15_rivals_home"),
        pytest.param("plain", RED, 3, id="ft15_rivals_plain"),
        pytest.param("plant-two", RED, 3, id="ft15_rivals_plant_two"),
        pytest.param("lose", ORANGE, 3, id="ft15_own_lose"),
        pytest.param("cook-off", ORANGE, 3, id="ft15_own_cook_off"),
    ],
)
def test_ft11_ft12_ft13_ft15_a_coloured_square_takes_one_tap(kind, chain, after):
    table = Table().having(3, 3, 3).land(square(kind, chain))
    assert table.counts == [after, 3, 3]
    assert table.asking == ("roll", BO)


def test_the_referee_spreads_a_chain_from_its_region_and_names_the_states():
    table = Table().land(square("plant-two", ORANGE))
    assert table.ruling.text.endswith("Ann plants in Texas and Louisiana, making 2 in the US.")
    assert table.land(square("lose", RED))[ANN].states == ("TX",)


def test_ft6_planting_skips_a_state_that_is_taken():
    table = Table().play("fix-state", "TX", BO).land(square("plain", ORANGE))
    assert (table[ANN].states, table[BO].states) == (("LA",), ("TX",))


def test_ft6_a_gain_beyond_ten_is_lost():
    table = Table().having(9).land(square("plant-two", ORANGE))
    assert table.counts[ANN] == 10
    assert "can plant no more" in table.ruling.text


def test_ft6_five_chains_can_fill_the_map():
    table = Table(5).having(9, 10, 10, 10, 10).land(square("plant-two", ORANGE))
    assert len({code for owner in table.state.owners for code in owner.states}) == 50


def test_ft13_with_nothing_to_lose():
    assert Table().land(square("lose", RED)).ruling.text.endswith("Ann has none to lose.")


@pytest.mark.parametrize(("place", "left"), [("LA", (1, 1)), (CORNERS[1], (2, 0))])
def test_ft15_you_choose_which_to_lose_europe_included(place, left):
    table = Table().having(2).play("fix-corner", CORNERS[1], ANN).land(square("lose", RED))
    assert table.prompt.moves == (Move("lose", ("LA",)), Move("lose", (CORNERS[1],)))
    table.play("lose", place)
    assert (len(table[ANN].states), len(table[ANN].corners)) == left


def test_ft15_a_lone_european_restaurant_is_lost_without_asking():
    table = Table().play("fix-corner", CORNERS[1], ANN).land(square("lose", RED))
    assert (table[ANN].corners, table.asking) == ((), ("roll", BO))


@pytest.mark.parametrize(
    ("dice", "after"), [(WIN, [2, 2, 1]), ((3, 3, 2), [2, 2, 1]), (LOSE, [1, 2, 2])]
)
def test_ft14_a_cook_off_is_a_contest_with_a_rival_of_your_choice(dice, after):
    table = Table().having(1, 2, 2).play("fix-corner", 1, CY).land(square("cook-off", RED))
    assert table.prompt.moves == (Move("rival", (BO,)), Move("rival", (CY,)))
    assert table.play("rival", CY).roll(*dice).counts == after
    assert table[CY].corners == (0,)


def test_ft15_a_cook_off_needs_a_rival_with_a_us_restaurant_who_is_not_immune():
    table = Table(5).having(1, 10, 0, 2, 2).play("fix-corner", 1, CY)
    table.land(square("cook-off", RED))
    with pytest.raises(IllegalMoveError, match="Bo has ten US restaurants, and is immune"):
        table.play("rival", BO)
    with pytest.raises(IllegalMoveError, match="Cy has no US restaurant"):
        table.play("rival", CY)
    assert Table().having(1, 10, 0).land(square("cook-off", RED)).asking == ("roll", BO)


def test_a_lone_rival_is_challenged_without_asking():
    table = Table().having(0, 0, 1).land(square("cook-off", RED))
    assert (table.asking, table.state.step.rival) == (("contest", ANN), CY)


def test_ft17_ft19_bankrupt_takes_everything_and_the_pawn_stays():
    table = Table().having(6, 2).play("fix-corner", 1, ANN).land(square("bankrupt"))
    assert (table[ANN].restaurants, table[BO].restaurants) == (0, 2)
    assert table[ANN].at + 1 == square("bankrupt")


@pytest.mark.parametrize(
    ("corner", "name"), [*zip(CORNERS, ("Germany", "Italy", "Spain", "France"), strict=True)]
)
def test_ft19_an_empty_corner_is_taken_and_your_own_does_nothing(corner, name):
    table = Table().land(corner)
    assert table.ruling.text.endswith(f"Ann plants in {name}.")
    assert table.land(corner)[ANN].corners == (corner - 1,)
    assert table.asking == ("roll", BO)


@pytest.mark.parametrize(("dice", "holder"), [(WIN, ANN), ((4, 4, 4), ANN), (LOSE, CY)])
def test_ft18_a_rivals_corner_is_contested(dice, holder):
    table = Table().having(1, 1, 1).play("fix-corner", 1, CY).land(1).roll(*dice)
    assert [seat for seat in range(3) if table[seat].corners] == [holder]
    assert table.counts == [1, 1, 1]


def test_house_rule_states_lets_the_table_tap_where_to_plant():
    table = Table(states="players").play("fix-state", "OH", BO).land(square("plant-two", ORANGE))
    assert len(table.prompt.moves) == 49
    with pytest.raises(IllegalMoveError, match="Ohio already has a restaurant"):
        table.play("plant", "OH")
    assert table.play("plant", "HI").play("plant", "ME")[ANN].states == ("HI", "ME")
    assert table.asking == ("roll", BO)
    assert table.land(square("lose", RED)).play("lose", "HI")[ANN].states == ("ME",)


def test_ft10_ft15_the_attacker_picks_the_state_when_the_table_taps_the_map():
    table = Table(2, states="players").having(0, 3).land(square("cook-off", RED)).roll(*WIN)
    assert {move.args[0] for move in table.prompt.moves} == set(table[BO].states)
    with pytest.raises(IllegalMoveError, match="Bo has no restaurant in Maine"):
        table.play("take", "ME")
    assert table.play("take", "GA")[ANN].states == ("GA",)
