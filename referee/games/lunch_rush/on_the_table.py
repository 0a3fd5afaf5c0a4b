"""Keeping the real cards and die in step: what to move, and what should be where."""

from collections.abc import Iterator, Sequence

from referee.core.moves import Value
from referee.core.pieces import Piece, Shift, Whereabouts
from referee.games.lunch_rush.hands import a_card, card_name, drawing
from referee.games.lunch_rush.scoring import plate
from referee.games.lunch_rush.state import Customer, State
from referee.games.lunch_rush.tables import HAND
from referee.text import Message, Text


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


def orders(state: State, shifts: Sequence[Shift]) -> Iterator[Text]:
    names, draws = state.names, dict[int, int]()
    for kind, at, was, now in shifts:
        if kind == "hand" and not (was and now):
            name = names[int(at)]
            yield (
                Message("Bring {name}’s cards back.", name=name)
                if now
                else Message("Put {name}’s cards away.", name=name)
            )
        elif kind == "hand":
            draws[int(at)] = _more(was, now)
        elif kind == "deck":
            yield _burn(state, int(at), _more(was, now))
        elif kind == "die" and now:
            yield Message("{name} takes the die.", name=names[int(now[0])])
    for seat, more in draws.items():
        if more < 0:
            yield Message(
                "{name} puts back the last {n:# card|# cards} drawn.", name=names[seat], n=-more
            )
    drawn = [(seat, more) for seat, more in draws.items() if more > 0]
    if drawn and any(state.held[seat] != HAND for seat in state.playing):
        yield drawing(state, drawn)
    elif drawn or any(kind == "refill" and now[:1] >= was[:1] for kind, _, was, now in shifts):
        yield Message("Everyone draws up to six.")


def _more(was: tuple[Value, ...], now: tuple[Value, ...]) -> int:
    return int(now[0]) - int(was[0])


def _burn(state: State, seat: int, cards: int) -> Text:
    name, n = state.names[seat], abs(cards)
    if state.rules.classic and cards > 0:
        return Message("Discard the top {n:card|# cards} of the deck.", n=n)
    if state.rules.classic:
        return Message("Put back the top {n:card|# cards} of the deck.", n=n)
    if cards > 0:
        return Message("Discard the top {n:card|# cards} of {name}’s deck.", n=n, name=name)
    return Message("Put back the top {n:card|# cards} of {name}’s deck.", n=n, name=name)


def whereabouts(state: State) -> Iterator[Whereabouts]:
    if state.rules.dealt:
        yield Whereabouts(Message("The cards"), (Message("The referee holds them all"),))
        return
    if state.phase == "first":
        yield Whereabouts(Message("Each hand"), (Message("{n:# card|# cards}", n=HAND),))
        return
    hunger = state.customer.hunger
    die = (
        Message("With {name}", name=state.names[state.roller]),
        *[Message("Showing {hunger}", hunger=hunger)] * bool(hunger),
    )
    if not state.outcome and state.phase != "closing":
        yield Whereabouts(Message("The die"), die)
    for seat in state.playing:
        yield Whereabouts(state.names[seat], tuple(_in_front_of(state, seat)))
    if state.rules.full:
        for deck, seat in {state.rules.deck_of[seat]: seat for seat in state.playing}.items():
            place = Message("{name}’s deck", "a heading", name=state.names[seat])
            left = Message("{n:# card|# cards} to draw", n=state.left[deck])
            yield Whereabouts(
                Message("The deck") if state.rules.classic else place, (left, *_played(state, deck))
            )


def _in_front_of(state: State, seat: int) -> Iterator[Text]:
    if state.rules.full:
        yield Message("{n:# card|# cards} in hand", n=state.held[seat])
    elif state.customer == Customer() and not state.called_last and not state.outcome:
        yield Message("{n:# card|# cards} in hand", n=HAND)
    if state.phase == "bid" and seat in dict(state.bids):
        yield Message("A bid of {card}", card=a_card(dict(state.bids)[seat]))
    if seat == state.customer.holder and not state.outcome:
        yield Message("The customer")
        if state.customer.meal:
            yield Message("A meal of {meal}", meal=plate(state.customer.meal))
        yield from (card_name(state.rules, card) for card in state.customer.foils)
    yield Message("A score of {n}", n=state.scores[seat])


def _played(state: State, deck: int) -> Iterator[Text]:
    gone = zip(state.rules.decks[deck], state.unseen[deck], strict=True)
    cards = [
        _copies(card_name(state.rules, card), had - unseen)
        for card, (had, unseen) in enumerate(gone)
        if had > unseen
    ]
    if cards:
        yield Message("Played face up: {cards}", cards=cards)


def _copies(card: Text, copies: int) -> Text:
    return Message("{card} (×{n})", card=card, n=copies) if copies > 1 else card
