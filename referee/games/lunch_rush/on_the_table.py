"""Keeping the real cards and die in step: what to move, and what should be where."""

from collections.abc import Iterator, Sequence

from referee.core.moves import Value
from referee.core.pieces import Piece, Shift, Whereabouts
from referee.core.words import count, listed, number
from referee.games.lunch_rush.hands import a_card, card_name
from referee.games.lunch_rush.scoring import plate
from referee.games.lunch_rush.state import Customer, State
from referee.games.lunch_rush.tables import HAND


def pieces(state: State) -> Iterator[Piece]:
    """A card that a player says they played is down already, so it needs no order."""
    if state.rules.dealt:
        return
    yield from (Piece("hand", seat, (state.drawn[seat],)) for seat in state.playing)
    yield from (Piece("deck", deck, (burnt,)) for deck, burnt in enumerate(state.burnt))
    if state.outcome or state.phase == "first" or _is_closing(state):
        return
    yield Piece("die", 0, (state.roller,))
    if not state.rules.full:
        # The Scorekeeper counts no cards, so it can only tell that some have been played.
        last = state.visits[-1].customer if state.visits else Customer()
        yield Piece("refill", 0, (len(state.visits), len(last.foils), last.hunger))


def _is_closing(state: State) -> bool:
    return (state.resume if state.phase == "reroll" else state.phase) == "closing"


def orders(state: State, shifts: Sequence[Shift]) -> Iterator[str]:
    names, draws = state.names, dict[int, int]()
    for kind, at, was, now in shifts:
        if kind == "hand" and not (was and now):
            cards = f"{names[int(at)]}’s cards"
            yield f"Bring {cards} back." if now else f"Put {cards} away."
        elif kind == "hand":
            draws[int(at)] = _more(was, now)
        elif kind == "deck":
            yield _burn(_deck(state, int(at)), _more(was, now))
        elif kind == "die" and now:
            yield f"{names[int(now[0])]} takes the die."
    for seat, more in draws.items():
        if more < 0:
            yield f"{names[seat]} puts back the last {count(-more, 'card')} drawn."
    drawing = [f"{names[seat]} draws {more}" for seat, more in draws.items() if more > 0]
    if drawing and any(state.held[seat] != HAND for seat in state.playing):
        yield f"{listed(drawing)}."
    elif drawing or any(kind == "refill" and now[:1] >= was[:1] for kind, _, was, now in shifts):
        yield "Everyone draws up to six."


def _more(was: tuple[Value, ...], now: tuple[Value, ...]) -> int:
    return int(now[0]) - int(was[0])


def _burn(deck: str, cards: int) -> str:
    top = "top card" if abs(cards) == 1 else f"top {abs(cards)} cards"
    return f"Discard the {top} of {deck}." if cards > 0 else f"Put back the {top} of {deck}."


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
