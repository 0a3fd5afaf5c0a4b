from referee.games.lunch_rush import GAME
from tests.games.lunch_rush.table import ANN, BO, CY, SIDES, Full, dealt, move_from


def test_lr4_everyone_refills_to_six_from_the_roller_round():
    lunch = Full().play(5, "bid 13", "bid 8", "bid 9").decline("steal").play("serve 2 3")
    assert lunch.state.held == (3, 5, 5)
    lunch.decline("joker")
    assert lunch.said.endswith("Bo draws 1, Cy draws 1 and Ann draws 3.")
    assert (lunch.state.held, lunch.state.left) == ((6, 6, 6), (31,))


def test_lr4_the_roller_draws_first_when_cards_are_short():
    lunch = Full().play("fix-cards 0 1", 5, "bid 13", "bid 8", "bid 9").decline("steal")
    assert lunch.play("serve 5").decline("joker").state.held == (4, 6, 5)


def test_lr5_bids_go_left_from_the_roller_and_the_highest_wins():
    lunch = Full().play("fix-roller 1", 4)
    assert lunch.state.customer.hunger == 4
    order = []
    for bid in ("bid 9", "bid 12", "pass"):
        order += lunch.prompt.seats
        lunch.play(bid)
    assert (order, lunch.state.holder) == ([BO, CY, ANN], CY)
    assert lunch.said == "Ann passes. Cy wins the bid with a Queen."


def test_lr5_a_discard_draws_a_card_and_takes_the_place_of_a_bid():
    lunch = Full().play(4, "discard")
    assert (lunch.asks, lunch.state.left, lunch.state.held) == (("bid", BO), (35,), (6, 6, 6))


def test_lr5_only_a_player_with_no_bid_card_may_discard():
    lunch = dealt("1 1 2 2 3 8", "1 1 2 2 3 joker").play(4)
    lunch.refuses("discard 1", "no bid card", "LR5")
    lunch.play("pass", "discard joker", "draw 13")
    assert (lunch.state.hands[BO][0], lunch.state.hands[BO][13]) == (0, 1)


def test_lr6_bidding_goes_round_once_and_even_a_low_bid_is_discarded():
    lunch = Full().play(4, "bid 10", "bid 13", "bid 8")
    assert (lunch.prompt.kind, lunch.state.holder, lunch.state.held) == ("steal", BO, (5, 5, 5))
    assert [lunch.state.unseen[0][card] for card in (8, 9, 10, 13)] == [3, 4, 3, 3]
    lunch.refuses("bid 13", "steals")


def test_lr6_a_tie_is_bid_again_in_the_same_order_with_no_discard():
    lunch = Full().play("fix-roller 2", 4, "bid 10", "bid 10", "pass")
    assert lunch.state.waiting == (CY, ANN)
    lunch.refuses("discard", "in a tie", "LR6")


def test_lr7_only_the_tied_bid_again_until_one_is_highest():
    lunch = Full().play(4, "bid 12", "bid 11", "bid 12")
    assert lunch.said.endswith("Ann and Cy tie with a Queen each, and bid again.")
    lunch.play("bid 9", "bid 9")
    assert lunch.state.waiting == (ANN, CY)
    assert lunch.play("pass", "bid 8").state.holder == CY


def test_lr8_with_no_bid_the_customer_walks_out_and_a_card_is_discarded():
    lunch = Full().play(4, "pass", "pass", "pass")
    assert (lunch.scores, lunch.state.left, lunch.asks) == ((0, 0, 0), (35,), ("hunger", BO))
    assert GAME.length(lunch.state) == 0


def test_lr8_a_tie_that_nobody_breaks_walks_out_too():
    lunch = Full().play(4, "bid 8", "bid 13", "bid 13", "pass", "pass")
    assert "walks out" in lunch.said
    assert (lunch.state.left, lunch.asks) == ((36 - 1 - 3,), ("hunger", BO))


def test_lr8_lunch_ends_even_if_nobody_ever_bids():
    lunch = Full(2)
    for _ in range(42):
        lunch.play(1, "pass", "pass")
    assert lunch.match.outcome.winners == (ANN, BO)


def test_lr19_a_walk_out_costs_the_rollers_deck():
    lunch = Full(sides=SIDES).play("fix-roller 2", 4, *["pass"] * 4)
    assert lunch.state.left == (30, 30, 29, 30)
    assert "top card of Cy’s deck" in lunch.said


def test_a_fifth_king_cannot_be_bid():
    lunch = Full(2).play(4, *["bid 13"] * 4)
    lunch.refuses("bid 13", "There cannot be another King. The deck has only 4", "LR16")


def test_a_hand_runs_out_in_a_long_tie():
    lunch = Full(2).play(4, *(f"bid {value}" for value in range(8, 14) for _ in range(2)))
    lunch.refuses("bid 8", "Ann has 0 cards in hand")
    assert (lunch.prompt.moves, lunch.prompt.open_ended) == ((move_from("pass"),), False)
