"""Twenty situations, each ruled on from the rulebook's words and then put to the rules."""

from referee.games.lunch_rush import GAME
from tests.games.lunch_rush.table import ANN, BO, CONTENT, CY, SIDES, Full, dealt
from tests.situations import rests_on

by = rests_on(GAME, CONTENT)
BIDLESS, FOODLESS = "1 2 3 4 5 7", "8 9 10 11 12 13"


def last_card(lunch):
    return lunch.play("fix-cards 0 1")


@by("8, 9, 10, Jack, Queen and King, from low to high")
def test_a_jack_beats_a_ten():
    assert Full().play(4, "bid 10", "bid 11", "pass").state.holder == BO


@by("bid lower just to be rid of the card")
def test_a_bid_lower_than_the_last():
    assert Full().play(4, "bid 13", "bid 8", "pass").state.holder == ANN


@by("Yes, but you may not discard and draw.")
def test_passing_with_a_bid_card_in_hand():
    lunch = dealt("1 2 3 4 5 8", BIDLESS).play(4)
    assert lunch.offers("pass") and not lunch.offers("discard 1")


@by("Not for this customer: you have had your go.")
def test_drawing_a_king_in_place_of_a_discard():
    assert dealt(BIDLESS, FOODLESS).play(4, "discard 1", "draw 13").asks == ("bid", BO)


@by("Those who tie for highest, and only they", "Nobody discards and draws.")
def test_a_tie_that_only_one_carries_on():
    lunch = Full().play(4, "bid 12", "bid 9", "bid 12")
    assert not lunch.offers("discard")
    assert lunch.play("pass", "bid 8").state.holder == CY


@by("or everyone in a tie does", "pass the die to the roller’s left")
def test_both_tied_players_pass_though_a_third_bid_lower():
    lunch = Full().play(4, "bid 12", "bid 9", "bid 12", "pass", "pass")
    assert (lunch.scores, lunch.asks) == ((0, 0, 0), ("hunger", BO))


@by("A 7 steals from a holder, and there is none.")
def test_stealing_a_customer_who_walks_out():
    assert not Full().play(4, "pass", "pass", "pass").offers("steal 1")


@by("even if they never bid", "Yes, with a 7 of your own.")
def test_a_steal_without_a_bid_and_a_steal_back():
    assert Full().win(ANN, 4).play("steal 2", "steal 0").state.holder == ANN


@by("Saying no earlier does not stop you")
def test_declining_and_then_stealing_from_the_thief():
    assert Full().win(ANN, 4).play("pass", "steal 2", "steal 1").state.holder == BO


@by("several that add up to the hunger exactly")
def test_three_cards_for_a_six_and_two_that_come_close():
    lunch = Full().seat(ANN, 6)
    assert lunch.offers("serve 3 2 1") and not lunch.offers("serve 3 2")


@by("If you have food you must serve", "the hunger, less the gap")
def test_only_a_six_for_a_hunger_of_one():
    lunch = dealt("6 8 9 10 11 12", FOODLESS).play(1, "bid 8", "pass", "pass")
    assert not lunch.offers("no-food")
    assert lunch.play("serve 6", "pass", "pass").scores == (-4, 0)


@by("The holder loses the hunger as it finally stands.")
def test_a_joker_on_an_empty_plate():
    assert Full().serve(ANN, 2, None).play("joker 1", 5).decline("joker").scores == (-5, 0, 0)


@by("end with the holder, who may play one too", "the last roll counts")
def test_the_holder_answers_a_joker_with_another():
    lunch = Full().serve(BO, 6, 6)
    assert lunch.asks == ("joker", CY, ANN, BO)
    assert lunch.play("joker 0", 1, "joker 1", 5).scores == (0, 4, 0)


@by("The player to the holder’s left takes the die")
def test_who_rolls_after_a_steal():
    lunch = Full().win(ANN, 3).play("steal 1").decline("steal").play("serve 3").decline("joker")
    assert lunch.asks == ("hunger", CY)


@by("Lunch is over. That customer was the last", "equal totals share the win")
def test_a_walk_out_takes_the_last_card():
    assert last_card(Full()).play(4, "pass", "pass", "pass").match.outcome.winners == (0, 1, 2)


@by("that customer is the last", "Nobody may discard and draw from an empty deck.")
def test_the_refill_takes_the_last_card():
    lunch = last_card(Full()).customer(ANN, 3, 3).play(5)
    assert not lunch.offers("discard")
    assert lunch.play("pass", "pass", "pass").match.outcome.winners == (ANN,)


@by("With no food, you may keep it and serve an empty plate")
def test_keeping_a_foil_dish():
    lunch = dealt("daily-special 8 9 10 11 12", FOODLESS, neutral_foils=True)
    assert lunch.play(2, "bid 8", "pass", "pass").offers("no-food")


@by("Once it is down, its size is fixed")
def test_a_joker_after_a_wild_dish():
    lunch = Full(neutral_foils=True).seat(ANN, 6).play("foil 0 daily-special", "joker 1", 4)
    assert lunch.decline("joker").scores == (2, 0, 0)


@by("the meal, then doubling, then points on or off", "Two of a kind both count")
def test_a_complaint_played_before_two_doubles():
    lunch = Full(4, sides=SIDES).serve(ANN, 3, 3).play("foil 2 rubber-chicken")
    lunch.play("foil 3 silver-service", "foil 3 silver-service").decline("joker")
    assert lunch.scores[ANN] == 10


@by("wait until you are asked whether you steal, even if they have been stolen again")
def test_taking_back_a_customer_who_was_stolen_twice():
    lunch = Full(neutral_foils=True).win(ANN, 4).play("steal 1", "steal 2", "foil 0 mall-cop")
    assert lunch.asks == ("serve", ANN)
