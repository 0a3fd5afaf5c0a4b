"""Keeps the printed board in step: its pawns, tokens and cards."""

from collections.abc import Iterable, Iterator, Sequence

from referee.core.events import Event, Whereabouts
from referee.core.words import count, listed
from referee.games.takeover.events import (
    DISCARDS,
    PILE,
    CardPut,
    Closed,
    Left,
    Moved,
    Planted,
    Shuffled,
    TakenOver,
    WentBankrupt,
)
from referee.games.takeover.layout import square_label
from referee.games.takeover.regions import REGIONS
from referee.games.takeover.state import Place, State
from referee.games.takeover.states import STATES


def place_name(state: State, place: Place) -> str:
    return STATES[place].name if isinstance(place, str) else state.content.squares[place].name


def chores(state: State, events: Sequence[Event]) -> Iterator[str]:
    return filter(None, (_chore(state, event) for event in events))


def _chore(state: State, event: Event) -> str:
    def whose(seat: int) -> str:
        return f"{state.owners[seat].name}’s"

    match event:
        case Moved(seat, _, end):
            return f"Move {whose(seat)} pawn to {_square(state, end)}."
        case Planted(seat, places):
            return f"Put {whose(seat)} {_tokens(places)} on {_names(state, places)}."
        case Closed(seat, places):
            return f"Take {whose(seat)} {_tokens(places)} off {_names(state, places)}."
        case TakenOver(seat, rival, place):
            return f"Swap {whose(rival)} token on {place_name(state, place)} for {whose(seat)}."
        case WentBankrupt(seat):
            return f"Take all {whose(seat)} tokens off the board."
        case Left(seat):
            return f"Take {whose(seat)} pawn and tokens off the board."
        case CardPut(card, int(seat)):
            return f"Lay card {card} in front of {state.owners[seat].name}."
        case CardPut(card, where):
            return (
                f"Shuffle card {card} into the pile." if where == PILE else f"Discard card {card}."
            )
        case Shuffled():
            return "Shuffle the discards into the pile."
    return ""


def _tokens(places: Sequence[Place]) -> str:
    return "tokens" if places[1:] else "token"


def _names(state: State, places: Iterable[Place]) -> str:
    return listed([place_name(state, place) for place in places])


def _square(state: State, at: int) -> str:
    return f"square {at + 1}, {square_label(state.content.squares[at])}"


def whereabouts(state: State) -> Iterator[Whereabouts]:
    for seat, owner in enumerate(state.owners):
        if not owner.playing:
            continue
        states = sorted(STATES[code].name for code in owner.states)
        led = [region.name for region in REGIONS if state.leaders.get(region.id) == seat]
        lines = (
            f"Pawn on {_square(state, owner.at)}",
            f"{len(states)} in the US: {listed(states)}" if states else "None in the US",
            f"Europe: {_names(state, sorted(owner.corners))}" if owner.corners else "",
            f"Leads the {listed(led)}" if led else "",
            *(f"Keeps card {n}, {state.content.card[n].title}" for n in sorted(owner.cards)),
        )
        yield Whereabouts(f"{owner.name} ({owner.chain_name})", tuple(filter(None, lines)))
    elsewhere = {*state.pile, *(card for owner in state.owners for card in owner.cards)}
    discards = [str(card) for card in state.content.card if card not in elsewhere]
    pile = f"{count(len(state.pile), 'card')} in the {PILE}"
    yield Whereabouts("Order Takeout", (pile, f"In the {DISCARDS}: {listed(discards) or 'none'}"))
