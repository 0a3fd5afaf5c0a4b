from referee.core.amending import amend
from referee.core.match import Match
from referee.games.lunch_rush import GAME
from tests.games.lunch_rush.table import ANN, BO, CONTENT, CY, NAMES, Scorekeeper, move_from


def test_a_customer_takes_three_moves_and_the_next_roller_is_named():
    lunch = Scorekeeper().play("served 1", 5, "serve 3")
    assert (lunch.scores, lunch.prompt.text) == ((0, 3, 0), "Cy, roll the customer’s hunger.")


def test_anyone_may_give_the_hunger_before_the_bids():
    lunch = Scorekeeper().play("roll")
    assert lunch.asks == ("hunger", ANN, BO, CY)
    assert lunch.play(5).prompt.text == "Bid! Who serves the customer?"
    lunch.refuses("roll", "who serves")
    assert lunch.play("served 2", "serve 5").scores == (0, 0, 5)


def test_lr13_a_joker_scores_the_same_customer_anew():
    lunch = Scorekeeper().customer(BO, 3, 3).customer(BO, 6, 6).play("joker", 2)
    assert lunch.said == (
        "The hunger goes from 6 to 2. 6 served for a hunger of 2: 2 − 4 = −2. Bo now has 1."
    )
    assert lunch.play("joker", 5).scores == (0, 7, 0)
    assert (len(lunch.state.visits), lunch.state.roller) == (2, CY)


def test_a_joker_keeps_a_correction_made_since():
    lunch = Scorekeeper().customer(BO, 6, 6).play("fix-score 1 20", "joker", 5)
    assert lunch.scores == (0, 18, 0)


def test_a_joker_needs_a_customer_who_has_just_been_served():
    Scorekeeper().refuses("joker", "just after the food")
    Scorekeeper().customer(BO, 6, 6).play("walked-out").refuses("joker", "just after the food")
    Scorekeeper().customer(BO, 6, 6).play("roll", 3).refuses("joker", "just after the food")


def test_lr8_a_walk_out_is_one_move():
    lunch = Scorekeeper().play("walked-out")
    assert lunch.said == "The customer walks out, and takes the top card of the deck."
    assert (lunch.scores, lunch.state.roller) == ((0, 0, 0), BO)


def test_lr17_the_last_customer_can_still_be_jokered():
    lunch = Scorekeeper().customer(ANN, 3, 3).play("last").customer(BO, 6, 6)
    assert lunch.match.outcome is None
    lunch.refuses("served 0", "That was the last customer", "LR17")
    assert lunch.play("joker", 1, "end").match.outcome.winners == (ANN,)


def test_lr17_a_last_customer_who_walks_out_ends_lunch():
    lunch = Scorekeeper().customer(CY, 3, 3).play("last")
    lunch.refuses("last", "called already")
    assert lunch.play("walked-out").match.outcome.winners == (CY,)
    assert "Discard" not in lunch.said


def test_lunch_can_be_ended_without_warning_but_not_before_it_starts():
    Scorekeeper().refuses("end", "before the first customer")
    Scorekeeper().refuses("end deck", "before the first customer")
    assert Scorekeeper().customer(CY, 3, 3).play("end deck").match.outcome.ending == "deck ran out"


def test_lunch_ended_with_no_last_customer_is_called_early():
    lunch = Scorekeeper().customer(CY, 3, 3).play("end")
    assert (lunch.match.outcome.ending, lunch.match.outcome.winners) == ("called early", (CY,))
    assert lunch.said == (
        "Lunch is called early. Cy has the highest score, 3 points, after 1 customer served."
    )


def test_once_the_last_customer_is_called_the_deck_has_run_out():
    lunch = Scorekeeper().customer(CY, 3, 3).play("last")
    assert not lunch.offers("end deck")
    assert lunch.match.play(move_from("end")).outcome.ending == "deck ran out"
    assert lunch.play("fix-last no", "end").match.outcome.ending == "called early"


def test_under_rules_version_1_every_end_is_the_deck_running_out():
    lunch = Scorekeeper()
    lunch.match = Match.begin(GAME, GAME.setup(NAMES[:3], CONTENT, rules_version=1))
    lunch.play("first 0").customer(CY, 3, 3).refuses("end deck", "who serves")
    assert lunch.play("end").match.outcome.ending == "deck ran out"


def test_the_last_customer_is_this_one_once_the_hunger_is_rolled_and_else_the_next():
    lunch = Scorekeeper().customer(CY, 3, 3).play("last")
    assert lunch.said == "A deck has run out: the next customer, number 2, is the last."
    assert lunch.prompt.text == "Ann, roll the last customer’s hunger."
    assert lunch.play("roll", 4).prompt.text == "Bid! Who serves the last customer?"
    lunch = Scorekeeper().play("roll", 4, "last")
    assert lunch.said == "A deck has run out: this customer, number 1, is the last."


def test_a_phone_claims_a_customer_only_for_itself():
    assert GAME.movers(Scorekeeper().state, move_from("served 2")) == (CY,)


def test_ending_lunch_belongs_to_the_tablet():
    state = Scorekeeper().customer(CY, 3, 3).state
    assert GAME.movers(state, move_from("end")) == GAME.movers(state, move_from("last")) == ()


def test_a_fix_keeps_a_later_ending_only_where_it_is_legal():
    match = Scorekeeper().customer(CY, 3, 3).play("last").customer(BO, 6, 6).play("end").match
    fixed = amend(match, 7, [(move_from(1),)])
    assert (fixed.dropped, fixed.match.outcome.winners) == ((), (CY,))
    unserved = amend(match, 8, [])
    assert [step.entry for step, _ in unserved.dropped] == [(move_from("end"),)]
