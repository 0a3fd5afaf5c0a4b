"""The Full referee's two chances that go round the table: to steal, and to play a joker."""

from collections.abc import Sequence

from referee.core.dice import face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import NO_RULING, Move, Prompt, Ruling
from referee.core.rulings import after
from referee.games.lunch_rush import hands
from referee.games.lunch_rush.customers import seat_named, settle
from referee.games.lunch_rush.events import HungerChanged, JokerPlayed, Stolen
from referee.games.lunch_rush.foils import foil_events, foil_moves, foiled, read_foil
from referee.games.lunch_rush.state import Customer, Judged, State, led_by
from referee.games.lunch_rush.tables import JOKER, STEAL
from referee.text import Message, Text, sentences, term

PASS = Move("pass")
NOBODY = {phase: Move("nobody", (phase,)) for phase in ("steal", "joker")}
"""Passes for everyone who is waiting. No one seat can say that, so no prompt lists it."""
_ANY_JOKERS = Message("Any jokers before scoring?")
_ANY_FOILS = Message("Any jokers or foils before scoring?")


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
        name, hunger = state.names[state.holder], state.customer.hunger
        text = Message(
            "Does anyone steal {name}’s customer? The hunger is {hunger}.", name=name, hunger=hunger
        )
    else:
        text = _ANY_FOILS if rules.foils_at["joker"] else _ANY_JOKERS
    if rules.dealt:
        return Prompt(state.phase, seats, text, tuple(moves), private=True, discreet=True)
    return Prompt(state.phase, seats, text, tuple(moves), open_ended=True)


def take_chance(state: State, move: Move) -> Judged:
    if move == PASS:
        return carry_on(state, state.waiting[1:])
    if move == NOBODY[state.phase] and not state.rules.dealt:
        return carry_on(state, ())
    if move.kind == "foil" and move.args:
        return _foil(state, seat_named(state, move.args[0]), move)
    if move.kind != state.phase:
        if state.phase == "steal":
            raise IllegalMoveError(Message("First see whether anyone steals the customer."), "LR9")
        raise IllegalMoveError(
            Message("The food is down and stays. Only jokers and foils are left."), "LR12"
        )
    seat = seat_named(state, move.numbers(1)[0])
    if state.phase == "joker":
        state = _play(state, seat, JOKER)._replace(phase="reroll", waiting=(seat,))
        text = Message("{name} plays a joker.", name=state.names[seat])
        return state, Ruling(text, ("LR13",), events=(JokerPlayed(seat),))
    holder, customer = state.holder, state.customer
    customer = customer._replace(holder=seat, robbed=(*customer.robbed, holder))
    thief, victim = state.names[seat], state.names[holder]
    text = Message("{thief} steals the customer from {victim}.", thief=thief, victim=victim)
    judged = offer_steal(_play(state, seat, STEAL), customer)
    stolen = Stolen(seat, holder, customer.hunger, STEAL)
    return after(text, ("LR9", "LR10"), led_by(judged, stolen))


def reroll(state: State, move: Move) -> Judged:
    was, hunger = state.customer.hunger, face_of(move)
    judged = offer_joker(state, state.customer._replace(hunger=hunger))
    return after(rerolled(was, hunger), ("LR13",), led_by(judged, HungerChanged(was, hunger, True)))


def rerolled(was: int, hunger: int) -> Message:
    if hunger == was:
        return Message("The hunger stays at {was}.", was=was)
    return Message("The hunger goes from {was} to {hunger}.", was=was, hunger=hunger)


def carry_on(state: State, waiting: tuple[int, ...]) -> Judged:
    """Offer the chance to these seats, or close it if there are none."""
    if waiting:
        return state._replace(waiting=waiting), NO_RULING
    if state.phase == "joker":
        return settle(state)
    text: Text = Message("The customer sits down with {name}.", name=state.names[state.holder])
    if not any(deck[STEAL] for deck in state.unseen):
        text = sentences(Message("No steals are left."), text)
    return state._replace(phase="serve", waiting=()), Ruling(text, ("LR10",))


def _cards_for(state: State, seat: int) -> Sequence[int]:
    """The cards with which this seat could take the chance."""
    if state.phase == "joker":
        return state.rules.for_a_meal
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
        raise IllegalMoveError(Message("{name} already has the customer.", name=name), "LR10")
    spent = hands.spend(state, seat, card)
    if card not in _cards_for(state, seat):
        raise IllegalMoveError(
            Message("This customer was not stolen from {name}.", name=name), "LR21"
        )
    if seat not in state.waiting:
        raise IllegalMoveError(Message("{name} has let this chance go by.", name=name), "LR10")
    if state.rules.dealt and seat != state.waiting[0]:
        ahead = [state.names[s] for s in state.waiting[: state.waiting.index(seat)]]
        raise IllegalMoveError(
            Message("The chance goes to {ahead} before {name}.", ahead=ahead, name=name), "LR10"
        )
    return spent


def _foil(state: State, seat: int, move: Move) -> Judged:
    rules, customer = state.rules, state.customer
    stealing = state.phase == "steal"
    card, way = read_foil(rules, move.args[1:], "steal" if stealing else "joker", customer.hunger)
    state, name, foil = _play(state, seat, card), state.names[seat], term(rules.foils[card].name)
    if stealing:
        judged = carry_on(state._replace(customer=customer._replace(holder=seat)), ())
        judged = led_by(judged, Stolen(seat, state.holder, customer.hunger, card))
        text = Message(
            "{name} plays {foil}, and takes the customer back for good.", name=name, foil=foil
        )
        return after(text, ("LR21",), judged)
    changed = foiled(rules, customer, card, way)
    was, now = customer.hunger, changed.hunger
    if was == now:
        text = Message("{name} plays {foil}.", name=name, foil=foil)
    else:
        text = Message(
            "{name} plays {foil}: the hunger goes from {was} to {now}.",
            name=name,
            foil=foil,
            was=was,
            now=now,
        )
    events = foil_events(seat, customer, changed)
    return after(text, ("LR21",), led_by(offer_joker(state, changed), *events))
