from math import dist

import pytest

from referee.core.errors import IllegalMoveError
from referee.core.moves import Move
from referee.games.takeover.moving import move_and_plant
from referee.games.takeover.regions import (
    MIDWEST,
    NORTHEAST,
    PLAINS,
    REGION,
    REGIONS,
    SOUTH,
    SOUTHWEST,
    WEST,
)
from referee.games.takeover.states import STATES
from tests.games.takeover.table import (
    ANN,
    BO,
    CORNERS,
    CY,
    GREEN,
    LOSE,
    ORANGE,
    RED,
    WIN,
    Table,
    ahead,
    deck,
    square,
)

HOME, QUIET, PLANT_TWO = square("home", ORANGE), square("plain", GREEN), square("plant-two", ORANGE)


def executive(players=3, **rest):
    return Table(players, executive=True, **rest)


def offered(table):
    return [move.args[0] for move in table.prompt.moves]


@pytest.mark.parametrize("steps", [2, 5])
def test_ft27_two_dice_are_rolled_and_either_moves_the_pawn(steps):
    table = executive().put(ANN, 3).roll(5, 2)
    assert (table.asking, offered(table), table[ANN].at) == (("move", ANN), [5, 2], 2)
    assert table.play("move", steps)[ANN].at == 2 + steps


def test_ft27_a_double_needs_no_choice_and_other_distances_are_refused():
    assert executive().put(ANN, 3).roll(2, 2)[ANN].at == 4
    with pytest.raises(IllegalMoveError, match="move you 5 or 2"):
        executive().put(ANN, 3).roll(5, 2).play("move", 7)


def test_ft27_any_number_leaves_home():
    assert executive().roll(2, 6).play("move", 6)[ANN].at + 1 == HOME + 6


def test_ft27_a_pawn_put_right_before_the_choice_keeps_its_dice():
    table = executive().put(ANN, 3).roll(5, 2).put(ANN, 10)
    assert table.play("move", 2)[ANN].at + 1 == 12


def test_ft28_the_regions_share_out_the_states_and_each_is_of_one_piece():
    assert sorted(code for region in REGIONS for code in region.states) == sorted(STATES)
    for region in REGIONS:
        first, *rest = (STATES[code][2:] for code in region.states if code not in ("AK", "HI"))
        joined = [first]
        for place in joined:
            joined += [p for p in rest if p not in joined and dist(p, place) < 1.01]
        assert len(joined) == 1 + len(rest), region.name


def test_ft28_it_takes_three_and_more_than_anyone_to_lead():
    table = executive().holding(ANN, "TN SC")
    assert table.state.leaders == {}
    assert table.holding(ANN, "NC").state.leaders == {"south": ANN}
    assert "Ann leads the South" in table.ruling.text
    assert table.holding(BO, "MS AL GA").state.leaders == {}
    assert "Ann no longer leads the South" in table.ruling.text
    assert table.holding(BO, "FL").state.leaders == {"south": BO}
    assert table.play("fix-leave", BO).state.leaders == {"south": ANN}


def test_ft28_nobody_leads_in_the_designers_game():
    table = Table().leading(ANN, MIDWEST).land(square("lose", RED))
    assert (table.state.leaders, table.counts[ANN]) == ({}, 2)


def test_ft28_west_may_add_the_dice():
    table = executive().leading(ANN, WEST).put(ANN, 3).roll(5, 2)
    assert offered(table) == [5, 2, 7]
    assert table.play("move", 7)[ANN].at == 9
    assert offered(executive().leading(ANN, WEST).put(ANN, 3).roll(2, 2)) == [2, 4]


def test_ft28_plains_plants_on_any_plain_square_but_no_other():
    table = executive().leading(ANN, PLAINS)
    assert table.land(QUIET).asking == ("plant", ANN)
    for kind in ("home", "plant-two"):
        assert table.land(square(kind, GREEN)).asking == ("roll", BO)
    assert table.land(QUIET, BO).asking == ("roll", CY)


def test_ft28_midwest_is_safe_from_squares_and_own_cards_but_not_from_rivals():
    table = executive(content=deck("lose", "cancel-bankrupt"), risky_battles=True)
    table.leading(ANN, MIDWEST).draw(2).land(square("lose", RED)).land(square("bankrupt")).draw(1)
    assert (table.counts[ANN], table[ANN].cards) == (3, (2,))
    assert table.holding(BO, "TX").put(BO, QUIET).land(QUIET).roll(*LOSE).asking == ("lose", ANN)
    assert table.land(square("cook-off", GREEN), BO).roll(*WIN).asking == ("take", BO)


@pytest.mark.parametrize(
    ("regions", "dice", "won"),
    [
        ({}, (3, 1, 4), False),
        ({ANN: SOUTHWEST}, (2, 1, 4), True),
        ({ANN: SOUTHWEST}, (2, 1, 5), False),
        ({BO: SOUTHWEST}, (3, 1, 4), False),
        ({BO: NORTHEAST}, (4, 1, 4), False),
        ({ANN: NORTHEAST}, (4, 1, 4), True),
        ({ANN: SOUTHWEST, BO: NORTHEAST}, (3, 1, 4), True),
        ({ANN: SOUTHWEST, BO: NORTHEAST}, (2, 1, 4), False),
    ],
)
def test_ft28_southwest_attacks_better_and_northeast_defends_better(regions, dice, won):
    table = executive().play("fix-corner", 1, BO)
    for seat, region in regions.items():
        table.leading(seat, region)
    assert table.land(1).roll(*dice)[ANN].corners == (0,) * won


def test_ft28_south_plants_on_a_double_and_then_moves():
    table = executive().leading(ANN, SOUTH).put(ANN, QUIET - 2).roll(2, 2)
    assert (table.asking, table[ANN].at + 1) == (("plant", ANN), QUIET - 2)
    assert (table.play("plant", "TX").counts[ANN], table[ANN].at + 1) == (4, QUIET)


def test_ft28_a_lead_won_in_a_battle_already_counts_on_the_square():
    lose = square("lose", GREEN)
    table = executive().holding(ANN, "WI IL").holding(BO, "OH").put(BO, lose).land(lose).roll(*WIN)
    assert (table.counts[ANN], table.asking) == (3, ("roll", BO))


def test_ft28_a_gain_goes_in_one_region_with_one_move_or_is_split():
    table = executive().land(PLANT_TWO)
    asked = table.match
    assert table.play("plant", "AK").play("plant", "ME")[ANN].states == ("AK", "ME")
    table.match = asked
    assert set(table.play("plant-all", "plains")[ANN].states) < set(PLAINS.states)
    assert table.counts[ANN] == 2


def test_ft28_what_a_region_has_no_room_for_is_asked_about_again():
    table = executive().holding(BO, WEST.states[1:]).land(PLANT_TWO).play("plant-all", "west")
    assert (table[ANN].states, table.asking) == (("AK",), ("plant", ANN))
    with pytest.raises(IllegalMoveError, match="West is full"):
        table.land(PLANT_TWO).play("plant-all", "west")


def test_one_button_both_moves_and_plants_unless_a_battle_or_a_card_comes_first():
    table, south = executive().put(ANN, PLANT_TWO - 3).roll(3, 1), REGION["south"]
    moves = (Move("move", (3,)), Move("plant-all", ("south",)))
    assert (move_and_plant(table.state, 3, south), move_and_plant(table.state, 1, south)) == (
        moves,
        (),
    )
    with pytest.raises(IllegalMoveError):
        table.play("move", 3, "south")
    assert move_and_plant(table.put(BO, PLANT_TWO).state, 3, south) == ()


@pytest.mark.parametrize("corners", [1, 2, 3, 4])
def test_ft29_europe_needs_twelve_in_all(corners):
    table = executive().having(11 - corners)
    for number in CORNERS[:corners]:
        table.play("fix-corner", number, ANN)
    assert table.outcome is None
    if corners > 1:
        table.land(PLANT_TWO).play("plant", "ME")
        assert (table.outcome.ending, table.outcome.rules[0]) == ("Europe", "FT29")
    else:
        assert table.put(ANN, ahead(HOME, -3)).roll(1, 4).play("move", 4).outcome.ending == "home"
