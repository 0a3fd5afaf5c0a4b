from fractions import Fraction

import pytest

from referee.games.lunch_rush import GAME
from referee.games.lunch_rush.scoring import joker_average
from tests.games.lunch_rush.table import ANN, BO, CONTENT, CY, Full, Scorekeeper, dealt, move_from

both_levels = pytest.mark.parametrize("level", [Scorekeeper, Full])


@both_levels
@pytest.mark.parametrize(
    ("hunger", "food", "points"),
    [(5, 5, 5), (5, "2 3", 5), (5, 3, 3), (4, 6, 2), (2, 6, -2), (3, None, -3)],
)
def test_lr14_worked_examples(level, hunger, food, points):
    assert level().customer(BO, hunger, food).scores == (0, points, 0)


def test_lr13_worked_example_the_food_stays_when_a_joker_rolls_a_one():
    assert Full().serve(BO, 6, "4 2").play("joker 0", 1).decline("joker").scores == (0, -4, 0)
    assert Scorekeeper().customer(BO, 6, "4 2").play("joker", 1).scores == (0, -4, 0)


def test_lr12_worked_example_several_cards_must_add_up_exactly():
    for lunch in (Full().seat(ANN, 5), Scorekeeper().play("served 0", 5)):
        lunch.refuses("serve 2 2", r"2 \+ 2 is not 5", "LR12")
        lunch.refuses("serve 3 3", r"3 \+ 3 is not 5", "LR12")


def test_the_rulebooks_examples_give_the_same_results():
    figures = GAME.figures(CONTENT)
    assert [panel.lead for panel in figures["meals"]] == ["A meal.", "Sent back."]
    scored = (*figures["scores"], *figures["joker"])
    assert [panel.caption.split()[-1] for panel in scored] == ["3.", "−2.", "−4."]
    assert figures["summary"][1].rows[1][1:] == ("1", "2", "1", "0", "−1", "−2", "−2")


@both_levels
def test_lr14_the_ruling_shows_the_arithmetic_and_a_total_can_be_negative(level):
    lunch = level().customer(ANN, 1, 1).customer(ANN, 2, 6)
    assert lunch.said.startswith("6 served for a hunger of 2: 2 − 4 = −2. Ann now has −1.")
    assert "LR14" in lunch.match.rulings[0].rules


def test_lr11_the_holder_is_offered_each_card_and_each_exact_sum():
    lunch = dealt("1 1 2 3 6 13", "1 2 3 4 5 6").win(ANN, 4).play("pass")
    offered = {str(move).removeprefix("serve ") for move in lunch.prompt.moves}
    assert (lunch.asks, offered) == (("serve", ANN), {"1", "2", "3", "6", "3 1", "2 1 1"})
    lunch.refuses("serve 2 2", "Ann has no 2")


def test_lr11_a_meal_is_no_larger_than_the_hand_or_the_deck():
    lunch = Full(two_decks=True).seat(ANN, 6)
    lunch.refuses("serve 1 1 1 1 1 1", "Ann has 5 cards in hand")
    Full().seat(ANN, 5).refuses("serve 1 1 1 1 1", "cannot be another 1")


def test_lr12_a_holder_with_food_must_serve_even_at_a_loss():
    lunch = dealt("6 8 8 9 9 13", "1 2 3 4 5 6").win(ANN, 1).play("pass")
    lunch.refuses("no-food", "must serve", "LR12")
    assert lunch.prompt.moves == (move_from("serve 6"),)


def test_lr12_an_unfed_customer_costs_the_final_hunger():
    assert Full().serve(ANN, 2, None).play("joker 1", 6).decline("joker").scores == (-6, 0, 0)
    assert Scorekeeper().customer(ANN, 2, None).play("joker", 6).scores == (-6, 0, 0)


def test_lr12_jokers_come_after_the_food_and_the_food_stays():
    lunch = Full().seat(ANN, 5)
    lunch.refuses("joker 1", "has to serve the customer first", "LR12")
    lunch.play("serve 5", "joker 1", 2).refuses("serve 2", "food is down and stays", "LR12")


@both_levels
def test_lr15_the_die_goes_to_the_left_of_whoever_served(level):
    lunch = level().customer(BO, 3, 3)
    assert lunch.state.roller == CY
    assert lunch.customer(CY, 3, 3).state.roller == ANN


def test_lr15_a_thief_counts_as_the_server():
    lunch = Full().win(ANN, 3).play("steal 1").decline("steal").play("serve 3").decline("joker")
    assert lunch.asks == ("hunger", CY)


@both_levels
def test_house_rule_the_die_goes_to_the_rollers_left(level):
    assert level(die_left=True).customer(CY, 3, 3).state.roller == BO


@both_levels
def test_house_rule_an_unfed_customer_scores_nothing(level):
    assert level(unfed_zero=True).customer(ANN, 5, None).scores == (0, 0, 0)


@both_levels
def test_house_rule_any_combination_may_be_served(level):
    lunch = level(any_meal=True).customer(ANN, 5, "2 2").customer(BO, 2, "6 3")
    assert lunch.scores == (4, -5, 0)


def test_house_rule_any_combination_lets_the_scorekeeper_take_a_large_total():
    assert Scorekeeper(any_meal=True).customer(ANN, 6, 9).scores == (3, 0, 0)
    Scorekeeper().play("served 0", 6).refuses("serve 9", "from 1 to 6")


@pytest.mark.parametrize(("food", "average"), [(1, 1), (3, Fraction(2)), (6, 1), (None, -3.5)])
def test_what_a_joker_would_do_on_average(food, average):
    state = Full().serve(ANN, 4, food).state
    assert joker_average(state.rules, state.customer) == average
