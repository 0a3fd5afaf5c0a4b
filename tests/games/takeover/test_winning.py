import pytest

from referee.core.errors import IllegalMoveError
from tests.games.takeover.table import (
    ANN,
    BO,
    CORNERS,
    CY,
    ORANGE,
    RED,
    SIZE,
    WIN,
    Table,
    ahead,
    deck,
    square,
)

HOME = square("home", ORANGE)


def runner(steps, **table):
    return Table(**table).having(10).put(ANN, ahead(HOME, -steps))


def with_corners(table, seat, corners):
    for corner in corners:
        table.play("fix-corner", corner, seat)
    return table


def takeout_near_home(direction):
    """The nearest Order Takeout square after (1) or before (-1) Ann's home, and how far it is."""
    squares = Table().state.content.squares
    steps = next(
        n for n in range(1, SIZE) if squares[ahead(HOME, n * direction) - 1].kind == "takeout"
    )
    return ahead(HOME, steps * direction), steps


def test_ft20_ten_and_home_wins():
    table = runner(3)
    assert table.outcome is None
    assert table.roll(3).outcome[:2] == ((ANN,), "home")
    with pytest.raises(IllegalMoveError, match="The game is over"):
        table.roll(1)


def test_ft20_passing_home_with_nine_does_not():
    assert Table().having(9).put(ANN, ahead(HOME, -1)).roll(2).outcome is None


def test_ft21_passing_home_wins_before_any_square_acts():
    lose = square("lose", ORANGE)
    table = runner(2).play("fix-count", BO, 3).put(BO, lose).roll(lose - HOME + 2)
    assert table.outcome.winners == (ANN,)
    assert table[ANN].at + 1 == HOME


def test_ft21_a_card_that_moves_forward_past_home_wins():
    at, steps = takeout_near_home(-1)
    table = Table(content=deck(("forward", steps + 2))).having(10).draw(1, at=at)
    assert table.outcome.ending == "home"


@pytest.mark.parametrize(("beyond", "wins"), [(0, True), (1, False)])
def test_ft21_a_backward_move_must_land_on_home(beyond, wins):
    at, steps = takeout_near_home(1)
    table = Table(content=deck(("back", steps + beyond))).having(10).draw(1, at=at)
    assert (table.outcome is not None) == wins


def test_ft21_a_jump_home_wins():
    assert Table(content=deck("to-home")).having(10).draw(1).outcome.ending == "home"


def test_ft21_planting_the_tenth_while_standing_on_home_wins():
    assert Table().having(9).land(HOME).outcome[:2] == ((ANN,), "home")
    table = Table(content=deck("everyone-plants")).having(0, 9).put(BO, square("home", RED))
    assert table.draw(1).outcome[:2] == ((BO,), "home")


def test_ft21_squares_and_your_own_cards_still_hurt():
    assert Table().having(10).land(square("lose", RED)).counts[ANN] == 9
    assert Table().having(10).land(square("bankrupt")).counts[ANN] == 0
    assert Table(content=deck("lose")).having(10).draw(1).counts[ANN] == 9


def test_ft21_below_ten_immunity_and_the_run_home_end():
    table = Table(2).having(10).land(square("lose", RED))
    assert "no longer immune" in table.ruling.text
    assert table.land(square("cook-off", ORANGE), BO).roll(*WIN).counts == [8, 1]


@pytest.mark.parametrize(("europe", "us"), [(1, 10), (2, 9), (3, 8), (4, 7)])
def test_ft22_europe_and_the_us_together_win_at_once(europe, us):
    by_planting = with_corners(Table().having(us - 1), ANN, CORNERS[:europe])
    by_a_corner = with_corners(Table().having(us), ANN, CORNERS[1:europe])
    assert by_planting.outcome is by_a_corner.outcome is None
    assert by_planting.land(square("plain", ORANGE)).outcome[:2] == ((ANN,), "Europe")
    assert by_a_corner.land(CORNERS[0]).outcome[:2] == ((ANN,), "Europe")


def test_ft23_a_battle_can_win_before_bankrupt_acts():
    at = square("bankrupt")
    table = with_corners(Table().having(9, 1), ANN, CORNERS[:1]).put(BO, at).land(at).roll(*WIN)
    assert table.outcome.winners == (ANN,)


@pytest.mark.parametrize(("mover", "winner"), [(ANN, ANN), (BO, CY), (CY, CY)])
def test_ft23_of_several_winners_the_first_clockwise_from_the_mover_wins(mover, winner):
    table = Table(content=deck("everyone-plants")).having(9, 0, 9)
    table.play("fix-corner", CORNERS[1], ANN).play("fix-corner", CORNERS[2], CY)
    assert table.draw(1, mover).outcome.winners == (winner,)


def test_house_rule_exact_home():
    table = runner(1, exact_home=True).roll(2)
    assert table.outcome is None
    assert table.state.steps_home(ANN) == SIZE - 1
    assert runner(2, exact_home=True).roll(2).outcome.ending == "home"


def test_house_rule_safe_ten():
    cards = deck(("lose", 2), "cancel-bankrupt")
    table = Table(content=cards, safe_ten=True, roll_it_out=True)
    table.having(10).draw(2).land(square("lose", RED)).land(square("bankrupt")).draw(1)
    assert (table.counts[ANN], table[ANN].cards) == (10, (2,))
    assert table.having(9).land(square("lose", RED)).counts[ANN] == 8


@pytest.mark.parametrize(("counts", "winners"), [((2, 2, 1), (BO,)), ((3, 2, 1), (ANN, BO))])
def test_house_rule_round_limit_counts_europe_and_shares_a_tie(counts, winners):
    table = Table(first=CY, round_limit=10).having(*counts).play("fix-corner", 1, BO)
    assert table.roll(*[2] * 29).outcome is None
    assert table.roll(2).outcome[:2] == (winners, "round limit")
    assert table.state.round == 10
