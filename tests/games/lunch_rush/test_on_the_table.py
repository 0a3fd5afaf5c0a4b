"""The words of orders, and the list to check the cards by."""

from referee.games.lunch_rush import GAME
from tests.games.lunch_rush.table import ANN, BO, SIDES, Full, Scorekeeper
from tests.matches import orders


def check_list(lunch):
    return {str(place): (*map(str, pieces),) for place, pieces in GAME.whereabouts(lunch.state)}


def test_the_orders_after_a_meal():
    lunch = Scorekeeper()
    before, after = lunch.match, lunch.customer(BO, 4, 4).match
    assert orders(before, after) == "Cy takes the die. Everyone draws up to six."
    assert orders(after, before) == "Ann takes the die."


def test_a_deck_that_cannot_fill_every_hand_says_who_draws():
    lunch = Full(2).play(4, "bid 8", "bid 9", "nobody steal", "serve 3 1", "fix-cards 0 2")
    assert "Ann draws 1 and Bo draws 1." in orders(lunch.match, lunch.decline("joker").match)


def test_the_check_list_has_the_die_the_hands_the_meal_and_the_decks():
    lunch = Full(sides=SIDES[:2]).serve(ANN, 2, "1 1").play("foil 1 nameless-hunger")
    left = "30 cards to draw"
    assert check_list(lunch) == {
        "The die": ("With Ann", "Showing 4"),
        "Ann": (
            *("3 cards in hand", "The customer", "A meal of 1 + 1", "Nameless Hunger"),
            "A score of 0",
        ),
        "Bo": ("5 cards in hand", "A score of 0"),
        "Ann’s deck": (left, "Played face up: 1 (×2) and 9"),
        "Bo’s deck": (left, "Played face up: Nameless Hunger"),
    }


def test_the_scorekeepers_check_list_claims_no_count_of_the_deck():
    assert check_list(Scorekeeper(2).customer(ANN, 4, 4)) == {
        "The die": ("With Bo",),
        "Ann": ("6 cards in hand", "A score of 4"),
        "Bo": ("6 cards in hand", "A score of 0"),
    }
