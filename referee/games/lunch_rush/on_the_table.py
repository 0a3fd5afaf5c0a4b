"""Keeping the real cards and die in step: what to move, and what should be where."""

from collections.abc import Iterator, Sequence

from referee.core.events import Event, Whereabouts
from referee.core.words import count, listed, number
from referee.games.lunch_rush import events as ev
from referee.games.lunch_rush.hands import a_card, card_name
from referee.games.lunch_rush.scoring import plate
from referee.games.lunch_rush.state import Customer, State


def chores(state: State, events: Sequence[Event]) -> Iterator[str]:
    """A card that a player says they played is down already, so it needs no order."""
    if state.outcome or state.rules.dealt:
        return
    # Whoever leaves does so before anyone draws.
    for event in sorted(events, key=lambda event: not isinstance(event, ev.Left)):
        yield from _orders(state, event)


def _orders(state: State, event: Event) -> Iterator[str]:
    names, full = state.names, state.rules.full
    match event:
        case ev.Left(seat):
            yield f"Put {names[seat]}’s cards away."
        case ev.Swapped(seat):
            yield f"{names[seat]} discards one card and draws one."
        case ev.Tied() | ev.Won() if full:
            yield "Discard the bids."
        case ev.HungerChanged(_, now, is_rolled=False) if full:
            yield f"Turn the die to {now}."
        case ev.Scored(was=None):
            yield "Discard the cards played."
        case ev.WalkedOut(seat) if seat is not None:
            yield f"Discard the top card of {_deck(state, seat)}."
        case ev.Refilled(drawn, is_short=True) if drawn:
            yield listed([f"{names[seat]} draws {cards}" for seat, cards in drawn]) + "."
        case ev.Refilled(drawn) if drawn or not full:
            yield "Everyone draws up to six."
        case ev.DiePassed(seat):
            yield f"{names[seat]} takes the die."


def whereabouts(state: State) -> Iterator[Whereabouts]:
    if state.rules.dealt:
        yield Whereabouts("The cards", ("The referee holds them all",))
        return
    if state.phase == "first":
        yield Whereabouts("Each hand", ("6 cards",))
        return
    hunger = state.customer.hunger
    die = (f"With {state.names[state.roller]}", *[f"Showing {hunger}"] * bool(hunger))
    if not state.outcome and state.phase != "closing":
        yield Whereabouts("The die", die)
    for seat in state.playing:
        yield Whereabouts(state.names[seat], tuple(_in_front_of(state, seat)))
    if state.rules.full:
        for deck, seat in {state.rules.deck_of[seat]: seat for seat in state.playing}.items():
            place = _deck(state, seat)
            pieces = (f"{count(state.left[deck], 'card')} to draw", *_played(state, deck))
            yield Whereabouts("The deck" if state.rules.classic else place, pieces)


def _in_front_of(state: State, seat: int) -> Iterator[str]:
    if state.rules.full:
        yield f"{count(state.held[seat], 'card')} in hand"
    elif state.customer == Customer() and not state.called_last and not state.outcome:
        yield "6 cards in hand"
    if state.phase == "bid" and seat in dict(state.bids):
        yield f"A bid of {a_card(dict(state.bids)[seat])}"
    if seat == state.customer.holder and not state.outcome:
        yield "The customer"
        if state.customer.meal:
            yield f"A meal of {plate(state.customer.meal)}"
        yield from (state.rules.foils[card].name for card in state.customer.foils)
    yield f"A score of {number(state.scores[seat])}"


def _played(state: State, deck: int) -> Iterator[str]:
    gone = zip(state.rules.decks[deck], state.unseen[deck], strict=True)
    cards = [
        card_name(state.rules, card) + f" (×{had - unseen})" * (had - unseen > 1)
        for card, (had, unseen) in enumerate(gone)
        if had > unseen
    ]
    if cards:
        yield f"Played face up: {', '.join(cards)}"


def _deck(state: State, seat: int) -> str:
    return "the deck" if state.rules.classic else f"{state.names[seat]}’s deck"
