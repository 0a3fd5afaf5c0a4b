"""The Scorekeeper counts, settles contests, draws cards, and calls immunity and the win."""

import pytest

from referee.core.errors import IllegalMoveError
from referee.games.takeover import GAME
from referee.games.takeover.events import ReachedTen
from tests.games.takeover.news import news
from tests.games.takeover.table import ANN, BO, CORNERS, CY, Table, deck
from tests.matches import steps

RULES = ({}, {"executive": True}, {"first_game": True}, {"safe_ten": True, "risky_battles": True})


def keeper(*counts, **rules):
    table = Table(first=None, level="scorekeeper", **rules)
    for seat, number in enumerate(counts):
        table.play("fix-count", seat, number)
    return table


def scores(table):
    return [player.score for player in table.standings]


@pytest.mark.parametrize("rules", RULES)
def test_fed_a_full_games_results_it_names_the_same_winner_at_the_same_point(rules):
    endings = set()
    for seed in range(24):
        players = 2 + seed % 4
        kept = Table(players, first=None, level="scorekeeper", **rules).match
        for step in steps(Table(players, first=None, **rules).match, seed):
            kept = kept.replay((move,) for move in news(step))
            assert (scores(kept), kept.outcome) == (scores(step), step.outcome)
            assert [o.immune for o in kept.state.owners] == [o.immune for o in step.state.owners]
        endings.add(kept.outcome.ending)
    assert endings >= ({"round limit"} if "first_game" in rules else {"home", "Europe"})


def test_ten_are_immune_and_home_is_only_for_them():
    table = keeper(9, 2)
    with pytest.raises(IllegalMoveError):
        table.play("home", ANN)
    assert ReachedTen(ANN) in table.play("plant", ANN, 2).events
    assert scores(table) == [10, 2, 0]
    with pytest.raises(IllegalMoveError):
        table.play("take", BO, ANN)
    assert scores(table.play("take", ANN, BO)) == [10, 1, 0]
    assert table.play("home", ANN).outcome.winners == (ANN,)


@pytest.mark.parametrize(("dice", "after"), [((4, 4, 1), [2, 0, 0]), ((3, 5), [1, 1, 0])])
def test_a_contest_is_settled_from_tapped_dice(dice, after):
    table = keeper(1, 1).play("contest", ANN, BO).roll(*dice)
    assert (scores(table), table.prompt.kind) == (after, "news")


@pytest.mark.parametrize(("leads", "winner"), [((0, 0), ANN), ((0, 1), BO), ((1, 1), ANN)])
def test_an_executive_contest_asks_who_leads_and_then_forgets(leads, winner):
    table = keeper(executive=True, roll_it_out=True).play("corner", BO, CORNERS[1])
    table.play("contest-corner", ANN, CORNERS[1]).play("edge", *leads).roll(4, 4, 1)
    assert (table[winner].corners, table.state.leaders) == ((CORNERS[1] - 1,), {})


def test_a_card_that_it_draws_plants_is_kept_or_is_left_to_the_table():
    table = keeper(0, 3, content=deck(("everyone-plants", 1), "cancel-takeover", ("forward", 3)))
    assert scores(table.play("draw", CY).play("card", 1)) == [1, 4, 1]
    table.play("draw", BO).play("card", 2).play("take", ANN, BO)
    assert (scores(table), table[BO].cards) == ([1, 4, 1], ())
    assert "tap whatever changes hands" in table.play("draw", ANN).play("card", 3).ruling.text


def test_each_draw_is_a_roll_of_its_own_even_from_the_same_pile():
    table = keeper(content=deck("lose"))
    first = table.play("draw", ANN).prompt.unseen
    assert table.play("card", 1).play("draw", ANN).prompt.unseen not in ("", first)


def test_a_contest_is_off_when_its_defender_leaves():
    table = keeper(1, 1, 1).play("contest", ANN, BO).play("fix-leave", BO)
    assert (scores(table), table.prompt.seats) == ([1, 0, 1], (ANN, CY))


def test_it_claims_no_pawn_or_state():
    table = keeper(2).play("corner", ANN, CORNERS[1])
    assert table.whereabouts["Ann (Whataburger)"] == (
        "2 in the US",
        "Europe: Italy",
    )
    assert not {"fix-pawn", "fix-state"} & {fix.kind for fix in GAME.corrections(table.state)}
