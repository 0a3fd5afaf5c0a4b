from tests.games.lunch_rush.table import ANN, BO, CY, SIDES, Full


def test_lr16_nothing_is_reshuffled_and_the_highest_score_wins():
    lunch = Full().play("fix-cards 0 4").customer(ANN, 3, 3).customer(BO, 5, 5)
    assert (lunch.state.left, lunch.match.outcome) == ((0,), None)
    outcome = lunch.customer(CY, 4, 4).match.outcome
    assert (outcome.winners, outcome.ending) == ((BO,), "deck ran out")
    assert outcome.reason == "Bo has the highest score, 5 points, after 3 customers served."
    lunch.refuses(3, "game is over")


def test_lr16_the_least_bad_score_wins():
    lunch = Full(2).play("fix-cards 0 1").customer(ANN, 1, None).customer(BO, 2, None)
    assert lunch.match.outcome.winners == (ANN,)


def test_lr17_the_customer_for_whom_the_last_card_is_drawn_is_played_out_short_handed():
    lunch = Full().play("fix-cards 0 1").customer(ANN, 3, 3)
    assert "the next customer is the last" in lunch.said
    assert lunch.state.held == (5, 6, 6)
    assert lunch.customer(ANN, 2, 2).match.outcome.winners == (ANN,)


def test_lr17_a_discard_that_empties_the_deck_makes_this_customer_the_last():
    lunch = Full().play("fix-cards 0 1", 4, "discard")
    assert "this customer is the last" in lunch.said
    lunch.refuses("discard", "deck is empty", "LR17")
    lunch.play("bid 8", "pass").decline("steal").play("serve 4").decline("joker")
    assert lunch.match.outcome.winners == (BO,)


def test_lr17_a_walk_out_that_takes_the_last_card_ends_lunch():
    assert Full().play("fix-cards 0 1", 4, *["pass"] * 3).match.outcome


def test_lr17_equal_top_scores_share_the_win():
    lunch = Full().play("fix-cards 0 2").customer(ANN, 4, 4).customer(CY, 4, 4)
    assert lunch.match.outcome.winners == (ANN, CY)
    assert "Ann and Cy share the win with 4 points each" in lunch.said


def test_lr19_lunch_ends_when_any_one_deck_runs_out():
    lunch = Full(sides=SIDES[:2]).play("fix-cards 1 2").customer(BO, 4, 4)
    assert lunch.state.left == (30, 0)
    assert lunch.play(3).offers("discard")
    lunch.play("pass").refuses("discard", "deck is empty")
    assert lunch.play("pass").match.outcome.winners == (BO,)
