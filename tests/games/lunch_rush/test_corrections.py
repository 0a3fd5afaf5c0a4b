from referee.core.amending import amend
from tests.games.lunch_rush.table import ANN, BO, CY, SIDES, Full, Scorekeeper, move_from


def test_a_score_can_be_set_and_play_adds_to_it():
    lunch = Scorekeeper().customer(ANN, 4, 4).play("fix-score 0 -3")
    assert lunch.said == "Correction: Ann has −3, not 4."
    assert lunch.customer(ANN, 5, 5).scores == (2, 0, 0)


def test_the_next_roller_can_be_set_between_customers_or_during_one():
    assert Full().play("fix-roller 2").asks == ("hunger", CY)
    lunch = Full().serve(ANN, 4, 4).play("fix-roller 0").decline("joker")
    assert lunch.asks == ("hunger", ANN)
    assert lunch.customer(ANN, 4, 4).asks == ("hunger", BO)


def test_only_the_full_referee_has_a_deck_to_recount():
    assert Full().play("fix-cards 0 7").said == "Correction: the deck has 7 cards left, not 36."
    Full().refuses("fix-cards 0 55", "from 0 to 54")
    Scorekeeper().refuses("fix-cards 0 7", "cannot be corrected")


def test_a_deck_that_turns_out_to_have_more_jokers_can_be_recounted():
    lunch = Full().serve(ANN, 4, 4).play("joker 1", 2, "joker 1", 4, "fix-unseen 0 0 2")
    assert lunch.said == "Correction: the deck has 2 jokers unseen, not 0."
    assert lunch.serve(BO, 3, 3).offers("joker 0")


def test_a_last_customer_called_by_mistake_can_be_taken_back():
    lunch = Scorekeeper().play("last").customer(ANN, 4, 4).play("fix-last no")
    assert lunch.customer(BO, 3, 3).prompt.kind == "server"


def test_a_winner_can_be_renamed():
    lunch = Scorekeeper().customer(ANN, 4, 4).play("end deck", "fix-name 0 Zoë")
    assert lunch.match.outcome.reason.startswith("Zoë has the highest score")


def test_a_game_called_early_goes_to_the_leader():
    outcome = Full().customer(BO, 4, 4).serve(CY, 6, 6).play("fix-call now").match.outcome
    assert (outcome.winners, outcome.ending) == ((BO,), "called early")


def test_a_leader_who_leaves_cannot_win_and_the_die_skips_them():
    lunch = Scorekeeper().customer(BO, 6, 6).play("fix-leave 1").customer(ANN, 1, 1)
    assert lunch.state.roller == CY
    lunch.refuses("served 1", "Nobody is playing in that seat")
    assert lunch.play("end").match.outcome.winners == (ANN,)


def test_a_leavers_bid_goes_with_them():
    assert Full().play(4, "bid 13", "bid 8", "fix-leave 0", "pass").state.holder == BO


def test_a_tie_with_a_leaver_is_won_by_the_one_who_stays():
    assert Full().play(4, "bid 13", "bid 13", "pass", "fix-leave 0").state.holder == BO


def test_a_leavers_customer_goes_with_them():
    lunch = Full().serve(BO, 4, 4).play("fix-leave 1")
    assert (lunch.scores, lunch.asks) == ((0, 0, 0), ("hunger", CY))


def test_a_leavers_empty_deck_does_not_end_lunch():
    lunch = Full(sides=SIDES).play("fix-cards 3 0", "fix-leave 3").customer(ANN, 2, 2)
    assert lunch.match.outcome is None


def test_the_last_restaurant_open_wins():
    outcome = Scorekeeper(2).customer(ANN, 4, 4).play("fix-leave 0").match.outcome
    assert (outcome.winners, outcome.ending) == ((BO,), "last one open")


def test_fixing_who_served_keeps_the_rest_of_lunch():
    lunch = Scorekeeper().customer(ANN, 4, 4).customer(CY, 5, 3).customer(ANN, 2, 2)
    fixed = amend(lunch.match, 2, [(move_from("served 1"),)])
    assert (fixed.match.state.scores, fixed.dropped) == ((2, 4, 3), ())


def test_fixing_an_earlier_hunger_scores_it_anew():
    lunch = Scorekeeper().customer(ANN, 4, 4).customer(CY, 5, 3)
    fixed = amend(lunch.match, 3, [(move_from(2),)])
    assert (fixed.match.state.scores, fixed.dropped) == ((0, 0, 3), ())
