"""Keeps the printed board in step: its pawns, tokens and cards."""

from collections.abc import Iterable, Iterator, Sequence

from referee.core.moves import Value
from referee.core.pieces import Piece, Shift, Whereabouts
from referee.games.takeover.regions import REGIONS
from referee.games.takeover.state import DISCARDS, PILE, Place, State
from referee.games.takeover.states import STATES
from referee.text import Message, term


def place_name(state: State, place: Place) -> Message:
    return STATES[place].name if isinstance(place, str) else term(state.content.squares[place].name)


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


def orders(state: State, shifts: Sequence[Shift]) -> Iterator[Message]:
    names = [owner.name for owner in state.owners]
    for kind, seat, was, now in shifts:
        if kind == "pawn" and now:
            name, square = names[int(seat)], state.content.called[int(now[0])]
            if was:
                yield Message("Move {name}’s pawn to {square}.", name=name, square=square)
            else:
                yield Message("Put {name}’s pawn back on {square}.", name=name, square=square)
        elif kind == "pawn":
            yield Message("Take {name}’s pawn off the board.", name=names[int(seat)])
    yield from _cards(state, [shift for shift in shifts if shift.kind == "card"])
    tokens: dict[tuple[tuple[Value, ...], ...], list[Place]] = {}
    for kind, place, was, now in shifts:
        if kind == "token":
            tokens.setdefault((now, was), []).append(place)
    # Tokens come off before others go on, since a chain has only so many.
    for (now, was), places in sorted(tokens.items(), key=lambda group: bool(group[0][0])):
        new, old = (names[int(each[0])] if each else "" for each in (now, was))
        where = _names(state, places)
        is_all = len(places) > 2 and sum(lost == was for _, lost in tokens) == 1
        if old and new:
            yield Message(
                "Swap {old}’s {places:token|tokens} on {places} for {new}’s.",
                old=old,
                new=new,
                places=where,
            )
        elif new:
            yield Message("Put {name}’s {places:token|tokens} on {places}.", name=new, places=where)
        elif is_all and not state.owners[int(was[0])].places:
            yield Message("Take all {name}’s tokens off the board.", name=old)
        else:
            yield Message(
                "Take {name}’s {places:token|tokens} off {places}.", name=old, places=where
            )


def _cards(state: State, shifts: Sequence[Shift]) -> Iterator[Message]:
    moved = {shift.id: shift.now[0] for shift in shifts}
    returned = [shift.id for shift in shifts if (*shift.was, *shift.now) == (DISCARDS, PILE)]
    discards = [card.id for card in pieces(state) if card.where == (DISCARDS,)]
    if len(returned) > 1 + len(discards):
        yield Message("Shuffle the discards into the pile.")
        moved = {card: where for card, where in moved.items() if card not in returned}
        moved |= dict.fromkeys(discards, DISCARDS)
    for card, where in moved.items():
        if isinstance(where, int):
            yield Message(
                "Lay card {number} in front of {name}.", number=card, name=state.owners[where].name
            )
        elif where == PILE:
            yield Message("Shuffle card {number} into the pile.", number=card)
        else:
            yield Message("Discard card {number}.", number=card)


def _names(state: State, places: Iterable[Place]) -> list[Message]:
    return [place_name(state, place) for place in places]


def whereabouts(state: State) -> Iterator[Whereabouts]:
    for seat, owner in enumerate(state.owners):
        if owner.playing:
            chain = Message("{name} ({chain})", name=owner.name, chain=owner.chain_name)
            yield Whereabouts(chain, tuple(_belongings(state, seat)))
    if not (state.rules.full or state.draws):
        return
    elsewhere = {*state.pile, *(card for owner in state.owners for card in owner.cards)}
    discards = [card for card in state.content.card if card not in elsewhere]
    pile = Message("{n:# card|# cards} in the pile", n=len(state.pile))
    used = (
        Message("In the discards: {cards}", cards=discards)
        if discards
        else Message("In the discards: none")
    )
    yield Whereabouts(Message("Order Takeout"), (pile, used))


def _belongings(state: State, seat: int) -> Iterator[Message]:
    owner, content = state.owners[seat], state.content
    if state.rules.full:
        yield Message("Pawn on {square}", square=content.called[owner.at])
    if states := [each.name for code, each in STATES.items() if code in owner.states]:
        yield Message("{n} in the US: {states}", n=len(states), states=states)
    else:
        yield (
            Message("{n} in the US", n=len(owner.states))
            if owner.states
            else Message("None in the US")
        )
    if owner.corners:
        yield Message("Europe: {countries}", countries=_names(state, sorted(owner.corners)))
    if led := [region.name for region in REGIONS if state.leaders.get(region.id) == seat]:
        yield Message("Leads the {regions}", regions=led)
    for number in sorted(owner.cards):
        yield Message(
            "Keeps card {number}, {card}", number=number, card=term(content.card[number].title)
        )
