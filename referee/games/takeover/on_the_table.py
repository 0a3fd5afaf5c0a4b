"""Keeps the printed board in step: its pawns, tokens and cards."""

from collections.abc import Iterable, Iterator, Sequence

from referee.core.moves import Value
from referee.core.pieces import Piece, Shift, Whereabouts
from referee.core.words import count, listed
from referee.games.takeover.layout import square_label
from referee.games.takeover.regions import REGIONS
from referee.games.takeover.state import DISCARDS, PILE, Place, State
from referee.games.takeover.states import STATES


def place_name(state: State, place: Place) -> str:
    return STATES[place].name if isinstance(place, str) else state.content.squares[place].name


def pieces(state: State) -> Iterator[Piece]:
    """The Scorekeeper only hears of what the table has done already."""
    if not state.rules.full:
        return
    cards: dict[int, Value] = dict.fromkeys(state.content.card, DISCARDS)
    cards |= dict.fromkeys(state.pile, PILE)
    for seat, owner in enumerate(state.owners):
        if owner.playing:
            yield Piece("pawn", seat, (owner.at,))
        yield from (Piece("token", place, (seat,)) for place in owner.places)
        cards |= dict.fromkeys(owner.cards, seat)
    yield from (Piece("card", number, (where,)) for number, where in cards.items())


def orders(state: State, shifts: Sequence[Shift]) -> Iterator[str]:
    names = [owner.name for owner in state.owners]
    for kind, seat, was, now in shifts:
        if kind == "pawn" and now:
            way = "Move {} pawn to {}." if was else "Put {} pawn back on {}."
            yield way.format(f"{names[int(seat)]}’s", _square(state, int(now[0])))
        elif kind == "pawn":
            yield f"Take {names[int(seat)]}’s pawn off the board."
    yield from _cards(state, [shift for shift in shifts if shift.kind == "card"])
    tokens: dict[tuple[tuple[Value, ...], ...], list[Place]] = {}
    for kind, place, was, now in shifts:
        if kind == "token":
            tokens.setdefault((now, was), []).append(place)
    # Tokens come off before others go on, since a chain has only so many.
    for (now, was), places in sorted(tokens.items(), key=lambda group: bool(group[0][0])):
        new, old = ("".join(f"{names[int(seat)]}’s" for seat in each) for each in (now, was))
        what, where = "tokens" if places[1:] else "token", _names(state, places)
        is_all = len(places) > 2 and sum(lost == was for _, lost in tokens) == 1
        if old and new:
            yield f"Swap {old} {what} on {where} for {new}."
        elif new:
            yield f"Put {new} {what} on {where}."
        elif is_all and not state.owners[int(was[0])].places:
            yield f"Take all {old} tokens off the board."
        else:
            yield f"Take {old} {what} off {where}."


def _cards(state: State, shifts: Sequence[Shift]) -> Iterator[str]:
    moved = {shift.id: shift.now[0] for shift in shifts}
    returned = [shift.id for shift in shifts if (*shift.was, *shift.now) == (DISCARDS, PILE)]
    discards = [card.id for card in pieces(state) if card.where == (DISCARDS,)]
    if len(returned) > 1 + len(discards):
        yield "Shuffle the discards into the pile."
        moved = {card: where for card, where in moved.items() if card not in returned}
        moved |= dict.fromkeys(discards, DISCARDS)
    for card, where in moved.items():
        if isinstance(where, int):
            yield f"Lay card {card} in front of {state.owners[where].name}."
        elif where == PILE:
            yield f"Shuffle card {card} into the pile."
        else:
            yield f"Discard card {card}."


def _names(state: State, places: Iterable[Place]) -> str:
    return listed([place_name(state, place) for place in places])


def _square(state: State, at: int) -> str:
    return f"square {at + 1}, {square_label(state.content.squares[at])}"


def whereabouts(state: State) -> Iterator[Whereabouts]:
    for seat, owner in enumerate(state.owners):
        if not owner.playing:
            continue
        states = sorted(STATES[code].name for code in owner.states if code)
        named = f": {listed(states)}" if states else ""
        led = [region.name for region in REGIONS if state.leaders.get(region.id) == seat]
        lines = (
            f"Pawn on {_square(state, owner.at)}" if state.rules.full else "",
            f"{len(owner.states) or 'None'} in the US{named}",
            f"Europe: {_names(state, sorted(owner.corners))}" if owner.corners else "",
            f"Leads the {listed(led)}" if led else "",
            *(f"Keeps card {n}, {state.content.card[n].title}" for n in sorted(owner.cards)),
        )
        yield Whereabouts(f"{owner.name} ({owner.chain_name})", tuple(filter(None, lines)))
    if not (state.rules.full or state.draws):
        return
    elsewhere = {*state.pile, *(card for owner in state.owners for card in owner.cards)}
    discards = [str(card) for card in state.content.card if card not in elsewhere]
    pile = f"{count(len(state.pile), 'card')} in the {PILE}"
    yield Whereabouts("Order Takeout", (pile, f"In the {DISCARDS}: {listed(discards) or 'none'}"))
