import pytest

from referee.games.lunch_rush import GAME
from tests.games.lunch_rush.table import ANN, BO, CY, DI, Full, dealt, move_from


def test_lr9_a_seven_steals_and_another_steals_again():
    lunch = Full().win(ANN, 5).play("steal 1")
    assert (lunch.state.holder, lunch.said) == (BO, "Bo steals the customer from Ann.")
    lunch.play("steal 0", "steal 2").decline("steal").play("serve 5").decline("joker")
    assert lunch.scores == (0, 0, 5)


def test_lr9_a_steal_comes_after_the_bids_and_before_the_food():
    Full().play(5).refuses("steal 1", "bidding is not over")
    Full().serve(ANN, 5, 5).refuses("steal 1", "food is down")


def test_lr9_a_fifth_seven_is_neither_offered_nor_accepted():
    lunch = Full().win(ANN, 5).play("steal 1", "steal 0", "steal 1", "steal 0")
    assert lunch.asks == ("serve", ANN)
    lunch.refuses("steal 2", "There cannot be another 7. The deck has only 4", "LR16")


def test_lr10_anyone_but_the_holder_may_steal_whether_or_not_they_bid():
    lunch = Full(4).win(CY, 5)
    assert lunch.asks == ("steal", DI, ANN, BO)
    lunch.refuses("steal 2", "Cy already has the customer", "LR10")


def test_lr10_the_chance_goes_round_afresh_after_each_card_and_closes_when_all_decline():
    lunch = Full().win(ANN, 5).play("pass")
    lunch.refuses("steal 1", "Bo has let this chance go by", "LR10")
    assert lunch.play("steal 2").asks == ("steal", ANN, BO)
    assert lunch.play("pass", "pass").asks == ("serve", CY)


def test_lr10_the_holder_has_the_last_chance_of_a_joker():
    assert Full().serve(BO, 5, 5).asks == ("joker", CY, ANN, BO)


def test_lr10_dealt_hands_take_their_chances_strictly_in_turn():
    lunch = dealt("1 2 3 4 5 13", "1 2 3 4 5 6", "1 2 3 4 5 7").win(ANN, 5)
    # Bo is asked though he has no 7: skipping him would show his hand.
    assert (lunch.asks, lunch.prompt.moves) == (("steal", BO), (move_from("pass"),))
    lunch.refuses("steal 2", "goes to Bo before Cy", "LR10")
    lunch.refuses("steal 1", "Bo has no 7")
    lunch.refuses("nobody steal", "steals")


@pytest.mark.parametrize(
    ("move", "seats"), [("steal 2", (CY,)), ("pass", (BO,)), ("nobody steal", ()), ("steal 0", ())]
)
def test_a_phone_steals_and_passes_only_for_itself(move, seats):
    assert GAME.movers(Full().win(ANN, 5).state, move_from(move)) == seats


def test_lr13_anyone_may_reroll_the_hunger_any_number_of_times():
    lunch = Full(jokers=4).serve(ANN, 6, 6).play("joker 2", 1)
    assert lunch.said == "The hunger goes from 6 to 1."
    assert lunch.play("joker 0", 1).said == "The hunger stays at 1."
    assert lunch.play("joker 0", 5).decline("joker").scores == (4, 0, 0)


def test_lr13_a_joker_that_cannot_exist_is_not_waited_for():
    lunch = Full().serve(ANN, 6, 6).play("joker 1", 2, "joker 0", 6)
    assert lunch.scores == (6, 0, 0)
    lunch.refuses("joker 1", "There cannot be another joker. The deck has only 2")
    assert lunch.serve(BO, 3, 3).scores == (6, 3, 0)
