"""Customers coming and going, and the end of lunch."""

from referee.core.errors import IllegalMoveError
from referee.core.moves import NO_RULING, Move, Prompt, Ruling
from referee.core.rulings import after
from referee.games.lunch_rush import hands
from referee.games.lunch_rush.events import Scored
from referee.games.lunch_rush.scoring import bill
from referee.games.lunch_rush.state import Customer, Judged, State, Visit, led_by, put
from referee.games.lunch_rush.winning import end_lunch
from referee.text import Message, Text, sentences

_NOBODY_YET = Customer()


def ask_first(state: State) -> Prompt:
    moves = tuple(Move("first", (seat,)) for seat in state.playing)
    text: Text = Message("Who rolls first?")
    if not state.rules.dealt:
        text = sentences(Message("Deal six cards each."), text)
    return Prompt("first", state.playing, text, moves, (1,) * len(moves))


def pick_first(state: State, move: Move) -> Judged:
    if move.kind != "first":
        raise IllegalMoveError(Message("Pick the first roller before anything else."), "LR3")
    seat = seat_named(state, move.numbers(1)[0])
    state, _ = _welcome(state._replace(first=seat), seat)
    return state, Ruling(Message("{name} rolls first.", name=state.names[seat]), ("LR3",))


def seat_named(state: State, seat: object) -> int:
    if type(seat) is not int or seat not in state.playing:
        raise IllegalMoveError(Message("Nobody is playing in that seat."))
    return seat


def settle(state: State) -> Judged:
    """Score the customer, and bring in the next."""
    holder, (points, text, rules) = state.holder, bill(state.rules, state.customer)
    scores = put(state.scores, holder, state.scores[holder] + points)
    visits = state.visits.plus(Visit(state.customer, points, scores))
    text = sentences(text, now_has(state.names[holder], scores[holder]))
    roller = state.left_of(state.roller if state.rules.die_left else holder)
    judged = _move_on(state._replace(scores=scores, visits=visits, served=state.served + 1), roller)
    return after(text, (*rules, "LR15"), led_by(judged, Scored(holder, state.customer, points)))


def now_has(name: str, score: int) -> Message:
    return Message("{name} now has {score}.", name=name, score=score)


def walk_out(state: State) -> Judged:
    roller, rules = state.roller, state.rules
    text, at = Message("The customer walks out."), rules.deck_of[roller]
    if state.left[at] and not state.called_last:
        if rules.classic:
            text = Message("The customer walks out, and takes the top card of the deck.")
        else:
            name = state.names[roller]
            text = Message(
                "The customer walks out, and takes the top card of {name}’s deck.", name=name
            )
        state = state._replace(burnt=put(state.burnt, at, state.burnt[at] + 1))
        state = hands.take_top(state, roller) if rules.full else state
    return after(text, ("LR8",), lose_customer(state))


def lose_customer(state: State) -> Judged:
    """Nobody scores, and the die goes to the roller's left."""
    visit = Visit(Customer(state.customer.hunger), 0, state.scores)
    return _move_on(state._replace(visits=state.visits.plus(visit)), state.left_of(state.roller))


def _move_on(state: State, roller: int) -> Judged:
    if state.next_roller in state.playing:
        roller = state.next_roller
    if not state.is_last:
        return _welcome(state, roller)
    if state.rules.full or state.visits[-1].customer.holder is None:
        return end_lunch(state)
    # The Scorekeeper hears of jokers after the food, so it waits to be told that there are no more.
    return _welcome(state, roller)[0]._replace(phase="closing"), NO_RULING


def _welcome(state: State, roller: int) -> Judged:
    state = state._replace(
        phase="hunger" if state.rules.full else "server",
        roller=roller,
        next_roller=None,
        customer=_NOBODY_YET,
        waiting=(),
        bids=(),
        tied=False,
        called_last=state.called_last or state.to_come <= 1,
    )
    if not state.rules.full:
        return state, NO_RULING
    state, drawn = hands.refill(state)
    draws = hands.drawing(state, drawn) if drawn else ""
    if not state.is_last:
        return state, Ruling(draws, ("LR4",))
    if state.called_last:
        last = Message("The next customer is the last.")
    else:
        last = Message("That empties a deck: the next customer is the last.")
    return state, Ruling(sentences(draws, last), ("LR4", "LR17"))
