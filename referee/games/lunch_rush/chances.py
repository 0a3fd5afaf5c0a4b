"""The Full referee's two chances that go round the table: to steal, and to play a joker."""

from collections.abc import Sequence

from referee.core.dice import face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import NO_RULING, Move, Prompt, Ruling
from referee.core.rulings import after
from referee.core.words import listed
from referee.games.lunch_rush import hands
from referee.games.lunch_rush.customers import seat_named, settle
from referee.games.lunch_rush.events import HungerChanged, JokerPlayed, Stolen
from referee.games.lunch_rush.foils import foil_events, foil_moves, foiled, hunger_change, read_foil
from referee.games.lunch_rush.state import Customer, Judged, State, led_by
from referee.games.lunch_rush.tables import JOKER, STEAL

PASS = Move("pass")
NOBODY = {phase: Move("nobody", (phase,)) for phase in ("steal", "joker")}
"""Passes for everyone who is waiting. No one seat can say that, so no prompt lists it."""


def offer_steal(state: State, customer: Customer) -> Judged:
    return _offer(state._replace(phase="steal", customer=customer))


def offer_joker(state: State, customer: Customer) -> Judged:
    return _offer(state._replace(phase="joker", customer=customer))


def ask_chance(state: State) -> Prompt:
    rules = state.rules
    # At a real table whoever speaks up is heard, which says that those before them declined.
    seats = state.waiting[:1] if rules.dealt else state.waiting
    moves: list[Move] = []
    for seat in seats:
        hand = hands.playable(state, seat)
        for card in _cards_for(state, seat):
            if hand[card] and card in rules.foils:
                moves += foil_moves(rules, card, state.customer.hunger, seat)
            elif hand[card]:
                moves.append(Move(state.phase, (seat,)))
    moves.append(PASS)
    if state.phase == "steal":
        holder = state.names[state.holder]
        text = f"Does anyone steal {holder}’s customer? The hunger is {state.customer.hunger}."
    else:
        text = f"Any jokers{' or foils' if rules.foils_at['joker'] else ''} before scoring?"
    return Prompt(state.phase, seats, text, tuple(moves), open_ended=not rules.dealt)


def take_chance(state: State, move: Move) -> Judged:
    if move == PASS:
        return carry_on(state, state.waiting[1:])
    if move == NOBODY[state.phase] and not state.rules.dealt:
        return carry_on(state, ())
    if move.kind == "foil" and move.args:
        return _foil(state, seat_named(state, move.args[0]), move)
    if move.kind != state.phase:
        if state.phase == "steal":
            raise IllegalMoveError("First see whether anyone steals the customer.", "LR9")
        raise IllegalMoveError(
            "The food is down and stays. Only jokers and foils are left.", "LR12"
        )
    seat = seat_named(state, move.numbers(1)[0])
    if state.phase == "joker":
        state = _play(state, seat, JOKER)._replace(phase="reroll", waiting=(seat,))
        text = f"{state.names[seat]} plays a joker."
        return state, Ruling(text, ("LR13",), events=(JokerPlayed(seat),))
    holder, customer = state.holder, state.customer
    customer = customer._replace(holder=seat, robbed=(*customer.robbed, holder))
    text = f"{state.names[seat]} steals the customer from {state.names[holder]}."
    judged = offer_steal(_play(state, seat, STEAL), customer)
    stolen = Stolen(seat, holder, customer.hunger, STEAL)
    return after(text, ("LR9", "LR10"), led_by(judged, stolen))


def reroll(state: State, move: Move) -> Judged:
    was, hunger = state.customer.hunger, face_of(move)
    judged = offer_joker(state, state.customer._replace(hunger=hunger))
    return after(rerolled(was, hunger), ("LR13",), led_by(judged, HungerChanged(was, hunger, True)))


def rerolled(was: int, hunger: int) -> str:
    if hunger == was:
        return f"The hunger stays at {was}."
    return f"The hunger goes from {was} to {hunger}."


def carry_on(state: State, waiting: tuple[int, ...]) -> Judged:
    """Offer the chance to these seats, or close it if there are none."""
    if waiting:
        return state._replace(waiting=waiting), NO_RULING
    if state.phase == "joker":
        return settle(state)
    text = f"The customer sits down with {state.names[state.holder]}."
    if not any(deck[STEAL] for deck in state.unseen):
        text = f"No steals are left. {text}"
    return state._replace(phase="serve", waiting=()), Ruling(text, ("LR10",))


def _cards_for(state: State, seat: int) -> Sequence[int]:
    """The cards with which this seat could take the chance."""
    if state.phase == "joker":
        return (JOKER, *state.rules.foils_at["joker"])
    if seat == state.customer.holder:
        return ()
    return (STEAL, *state.rules.foils_at["steal"]) if seat in state.customer.robbed else (STEAL,)


def _offer(state: State) -> Judged:
    """Go round from the holder's left, past anyone who is known to have no card for it."""
    waiting = []
    for seat in state.round_from(state.holder + 1):
        cards = hands.could_hold(state, seat)
        for card in _cards_for(state, seat):
            if cards[card]:
                waiting.append(seat)
                break
    return carry_on(state, tuple(waiting))


def _play(state: State, seat: int, card: int) -> State:
    name = state.names[seat]
    if state.phase == "steal" and seat == state.holder:
        raise IllegalMoveError(f"{name} already has the customer.", "LR10")
    spent = hands.spend(state, seat, card)
    if card not in _cards_for(state, seat):
        raise IllegalMoveError(f"This customer was not stolen from {name}.", "LR21")
    if seat not in state.waiting:
        raise IllegalMoveError(f"{name} has let this chance go by.", "LR10")
    if state.rules.dealt and seat != state.waiting[0]:
        ahead = [state.names[s] for s in state.waiting[: state.waiting.index(seat)]]
        raise IllegalMoveError(f"The chance goes to {listed(ahead)} before {name}.", "LR10")
    return spent


def _foil(state: State, seat: int, move: Move) -> Judged:
    rules, customer = state.rules, state.customer
    stealing = state.phase == "steal"
    card, way = read_foil(rules, move.args[1:], "steal" if stealing else "joker", customer.hunger)
    state, text = _play(state, seat, card), f"{state.names[seat]} plays {rules.foils[card].name}"
    if stealing:
        judged = carry_on(state._replace(customer=customer._replace(holder=seat)), ())
        judged = led_by(judged, Stolen(seat, state.holder, customer.hunger, card))
        return after(f"{text}, and takes the customer back for good.", ("LR21",), judged)
    changed = foiled(rules, customer, card, way)
    text += f"{hunger_change(customer, changed)}."
    events = foil_events(seat, customer, changed)
    return after(text, ("LR21",), led_by(offer_joker(state, changed), *events))
