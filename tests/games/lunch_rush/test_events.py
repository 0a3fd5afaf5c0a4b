import pytest

from referee.core.events import Ended
from referee.games.lunch_rush import events as ev
from referee.games.lunch_rush.state import Customer
from tests.games.lunch_rush.table import ANN, BO, CY, SIDES, Full, Scorekeeper, dealt

WORKED = [(5, (5,), 5), (5, (2, 3), 5), (5, (3,), 3), (4, (6,), 2), (2, (6,), -2), (3, (), -3)]


def events(lunch, *moves):
    return [event for move in moves for event in lunch.play(move).match.events]


def serving(meal):
    return f"serve {' '.join(map(str, meal))}" if meal else "no-food"


def foil(lunch, name):
    return lunch.state.rules.card_ids.index(name)


@pytest.mark.parametrize(("hunger", "meal", "points"), WORKED)
def test_the_events_of_each_worked_example_under_the_scorekeeper(hunger, meal, points):
    fed = Customer(hunger, BO, meal)
    assert events(Scorekeeper(), "roll", hunger, "served 1", serving(meal)) == [
        *(ev.Arrived(hunger), ev.Won(BO, hunger), ev.Served(BO, fed), ev.Scored(BO, fed, points)),
    ]


@pytest.mark.parametrize(("hunger", "meal", "points"), WORKED)
def test_the_events_of_each_worked_example_under_the_full_referee(hunger, meal, points):
    fed, moves = Customer(hunger, BO, meal), ("nobody steal", serving(meal), "nobody joker")
    assert events(Full(), hunger, "bid 8", "bid 9", "discard", *moves) == [
        ev.Arrived(hunger),
        *(ev.Won(BO, hunger), ev.Served(BO, fed), ev.Scored(BO, fed, points)),
    ]


def test_the_events_of_the_worked_example_with_a_joker():
    fed, rolled = Customer(1, BO, (4, 2)), ev.HungerChanged(6, 1, is_rolled=True)
    full = events(Full().serve(BO, 6, "4 2"), "joker 0", 1, "nobody joker")
    assert full[:3] == [ev.JokerPlayed(ANN), rolled, ev.Scored(BO, fed, -4)]
    kept = events(Scorekeeper().customer(BO, 6, "4 2"), "joker", 1)
    assert kept == [ev.JokerPlayed(None), rolled, ev.Scored(BO, fed, -4, was=6)]


def test_the_events_of_a_tie_a_steal_and_the_foils_that_answer_them():
    lunch = Full(2, neutral_foils=True).play(4, "bid 10")
    assert events(lunch, "bid 10", "foil 0 free-sample", "steal 1", "foil 0 mall-cop") == [
        *(ev.FoilPlayed(ANN, foil(lunch, "free-sample")), ev.Won(ANN, 4)),
        *(ev.Stolen(BO, ANN, 4, 7), ev.Stolen(ANN, BO, 4, foil(lunch, "mall-cop"))),
    ]


def test_a_foil_that_turns_the_die_says_so():
    lunch = Full(sides=SIDES).serve(ANN, 5, 5)
    assert events(lunch, "foil 2 topsy-turvy") == [
        ev.FoilPlayed(CY, foil(lunch, "topsy-turvy")),
        ev.HungerChanged(5, 2, is_rolled=False),
    ]


def test_the_last_walk_out_ends_lunch():
    lunch = Scorekeeper().customer(CY, 3, 3).play("last")
    assert events(lunch, "walked-out") == [Ended((CY,))]


def test_no_event_tells_which_card_was_dealt_or_discarded():
    one, other = (dealt("1 2 3 4 5 6", "8 8 9 9 9 9") for _ in range(2))
    assert events(one, 4, "discard 1", "draw 7") == events(other, 4, "discard 6", "draw 13")
