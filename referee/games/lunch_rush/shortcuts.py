"""Moves that stand for several, so that a table needs fewer taps. No prompt lists them."""

from referee.core.dice import die
from referee.core.errors import IllegalMoveError
from referee.core.moves import Move
from referee.games.lunch_rush.bidding import DISCARD, ask_bid
from referee.games.lunch_rush.chances import NOBODY, PASS
from referee.games.lunch_rush.state import State

JUST_RIGHT = "just-right"
"""The Scorekeeper's hunger, and a meal of just that size."""
BID_BY, DISCARD_BY = "bid-by", "discard-by"
"""A seat's bid or discard, which says that those still to bid before them passed."""
UNSTOLEN = "unstolen"
"""A meal, which says that nobody stole the customer."""
KINDS = (JUST_RIGHT, BID_BY, DISCARD_BY, UNSTOLEN)


def is_open(state: State, kind: str) -> bool:
    rules = state.rules
    if not rules.shortcuts or state.outcome:
        return False
    if kind == JUST_RIGHT:
        return not rules.full and state.phase == "hunger" and state.customer.holder is not None
    if kind == UNSTOLEN:
        return state.phase == "steal"
    return state.phase == "bid" and ask_bid(state).open_ended


def plays_for(state: State, move: Move) -> tuple[int, ...]:
    if move.kind == UNSTOLEN and is_open(state, UNSTOLEN):
        return (state.holder,)
    if move.kind in (BID_BY, DISCARD_BY) and move.args and move.args[0] in state.waiting:
        return state.waiting[: state.waiting.index(int(move.args[0])) + 1]
    return ()


def spelled_out(state: State, move: Move) -> tuple[Move, ...]:
    if not is_open(state, move.kind):
        raise IllegalMoveError("The game does not ask for that just now.")
    if move.kind == JUST_RIGHT:
        return die(*move.numbers(1)), Move("serve", move.args)
    if move.kind == UNSTOLEN:
        return NOBODY["steal"], Move("serve", move.args)
    seat, *value = move.numbers(2 if move.kind == BID_BY else 1)
    if seat not in state.waiting:
        raise IllegalMoveError("That player has no bid left to make in this round.", "LR6")
    passes = (PASS,) * state.waiting.index(seat)
    return (*passes, Move("bid", tuple(value)) if value else DISCARD)
