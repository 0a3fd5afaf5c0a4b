"""Putting the board right: pawns, restaurants, cards, the turn and the chains' names."""

from collections.abc import Callable, Iterator, Sequence

from referee.core.corrections import Correction
from referee.core.errors import IllegalMoveError
from referee.core.events import Event
from referee.core.moves import Move, Value
from referee.core.words import count, listed
from referee.games.takeover.events import Closed, Moved, Planted
from referee.games.takeover.flow import settle
from referee.games.takeover.layout import square_label
from referee.games.takeover.restaurants import empty_states, nearest_first
from referee.games.takeover.scorekeeper import set_count
from referee.games.takeover.state import DISCARDS, PILE, Judged, Owner, State
from referee.games.takeover.states import STATES
from referee.games.takeover.tables import KEPT, US_LIMIT
from referee.games.takeover.takeout import shuffle
from referee.games.takeover.track import give_turn
from referee.games.takeover.turn import Turn, without
from referee.games.takeover.winning import check_win

NOBODY = "nobody"
NOT_STARTED = 0
_FULL_ONLY = ("fix-pawn", "fix-state", "fix-turn")
_Choices = tuple[tuple[Value, str], ...]


def offered(state: State) -> Iterator[Correction]:
    return (fix for fix in _every(state) if state.rules.full or fix.kind not in _FULL_ONLY)


def _every(state: State) -> Iterator[Correction]:
    content = state.content
    playing = [(seat, owner) for seat, owner in enumerate(state.owners) if owner.playing]
    players: _Choices = tuple((seat, owner.name) for seat, owner in playing)
    holders: _Choices = ((NOBODY, "Nobody"), *players)
    squares = tuple((sq.number, f"{sq.number}: {square_label(sq)}") for sq in content.squares)
    places = ((NOT_STARTED, "Yet to leave home"), *squares)
    for seat, owner in playing:
        at = owner.at + 1 if owner.started else NOT_STARTED
        yield Correction("fix-pawn", "A pawn", owner.name, (seat,), at, places)
    for seat, owner in playing:
        have, allowed = len(owner.states), range(US_LIMIT + 1)
        yield Correction(
            "fix-count", "Number of US restaurants", owner.name, (seat,), have, allowed
        )
    in_state = {code: seat for seat, owner in playing for code in owner.states}
    for code, place in STATES.items():
        now = in_state.get(code, NOBODY)
        yield Correction("fix-state", "Who has a state", place.name, (code,), now, holders)
    for at in content.corners:
        now = next((seat for seat, owner in playing if at in owner.corners), NOBODY)
        name = content.squares[at].name
        yield Correction("fix-corner", "Who has a corner", name, (at + 1,), now, holders)
    held = {number: seat for seat, owner in playing for number in owner.cards}
    for number, card in content.card.items():
        piles: _Choices = ((PILE, "In the pile"), (DISCARDS, "Discarded"))
        where = (*piles, *players) if card.effect in KEPT else piles
        now = held.get(number, PILE if number in state.pile else DISCARDS)
        name = f"{number}: {card.title}"
        yield Correction("fix-card", "Where a card is", name, (number,), now, where)
    again = (("now", "Shuffle the discards back in"),)
    yield Correction("fix-shuffle", "Shuffle the cards", "", (), None, again)
    yield Correction(
        "fix-turn", "Whose turn", "", (), state.mover if state.round else None, players
    )
    for seat, owner in playing:
        yield Correction("fix-chain", "A chain’s name", owner.name, (seat,), owner.chain_name, None)


def correct(state: State, move: Move) -> Judged:
    turn = Turn(state)
    _FIXES[move.kind](turn, *move.args)
    turn.show(*_put_right(state.owners, turn.owners) if state.rules.full else ())
    return _resumed(turn)


def _put_right(before: Sequence[Owner], after: Sequence[Owner]) -> list[Event]:
    """The pawns and tokens that a correction has moved. Tokens come off before others go on."""
    first: list[Event] = []
    then: list[Event] = []
    for seat, (was, now) in enumerate(zip(before, after, strict=True)):
        had, has = was.places, now.places
        if was.at != now.at:
            first.append(Moved(seat, was.at, now.at))
        if lost := tuple(place for place in had if place not in has):
            first.append(Closed(seat, lost))
        if gained := tuple(place for place in has if place not in had):
            then.append(Planted(seat, gained))
    return first + then


def with_name(state: State, seat: int, name: str) -> State:
    turn = Turn(state)
    turn.owners[seat] = turn.owners[seat]._replace(name=name)
    return _resumed(turn)[0]


def without_player(state: State, seat: int) -> Judged:
    turn = Turn(state)
    turn.owners[seat] = turn.owners[seat]._replace(playing=False, states=(), corners=(), cards=())
    turn.say("Their restaurants close.")
    turn.review_leads()
    return turn.result()


def play_on(state: State, seat: int) -> Judged:
    turn = Turn(state)
    if turn.round or not turn.rules.full:
        turn.agenda = [step for step in turn.agenda if step.seat != seat]
    return _resumed(turn)


def _resumed(turn: Turn) -> Judged:
    """With any win declared, or else the step in hand asked again."""
    for seat in turn.clockwise(turn.mover):
        if turn.outcome or check_win(turn, seat):
            break
    return settle(turn)


def _pawn(turn: Turn, seat: int, number: int) -> None:
    owner = turn.owners[seat]
    at = number - 1 if number else turn.content.homes[owner.chain]
    turn.owners[seat] = owner._replace(at=at, started=number != NOT_STARTED)
    where = f"on square {number}, {square_label(turn.content.squares[at])}"
    turn.say(f"{owner.name}’s pawn is {where if number else 'yet to leave home'}.")
    has_moved = all(step.kind not in ("first", "roll", "move") for step in turn.agenda)
    if seat == turn.mover and at != owner.at and has_moved:
        turn.agenda.clear()
        turn.say("The old square no longer acts, and the turn passes.")


def _count(turn: Turn, seat: int, number: int) -> None:
    owner = turn.owners[seat]
    if not turn.rules.full:
        set_count(turn, seat, number)
        return turn.say(f"{owner.name} has {count(number, 'US restaurant')}.")
    lost = nearest_first(turn, owner, owner.states)[number:]
    gained = empty_states(turn, owner, max(0, number - len(owner.states)))
    kept = (code for code in owner.states if code not in lost)
    turn.owners[seat] = owner._replace(states=(*kept, *gained))
    names = listed([STATES[code].name for code in lost + gained])
    change = f", {'adding' if gained else 'without'} {names}" if names else ""
    return turn.say(f"{owner.name} has {count(number, 'US restaurant')}{change}.")


def _state(turn: Turn, code: str, holder: Value) -> None:
    turn.owners = [owner._replace(states=without(owner.states, code)) for owner in turn.owners]
    if isinstance(holder, int):
        owner = turn.owners[holder]
        if owner.immune:
            raise IllegalMoveError(f"{owner.name} already has ten US restaurants.", "FT6")
        turn.owners[holder] = owner._replace(states=(*owner.states, code))
    turn.say(f"{_name(turn, holder)} has {STATES[code].name}.")


def _corner(turn: Turn, number: int, holder: Value) -> None:
    at = number - 1
    turn.owners = [owner._replace(corners=without(owner.corners, at)) for owner in turn.owners]
    if isinstance(holder, int):
        owner = turn.owners[holder]
        turn.owners[holder] = owner._replace(corners=(*owner.corners, at))
    turn.say(f"{_name(turn, holder)} has {turn.content.squares[at].name}.")


def _name(turn: Turn, holder: Value) -> str:
    return turn.owners[holder].name if isinstance(holder, int) else "Nobody"


def _card(turn: Turn, number: int, where: Value) -> None:
    turn.owners = [owner._replace(cards=without(owner.cards, number)) for owner in turn.owners]
    turn.pile = without(turn.pile, number)
    card = f"Card {number}, {turn.content.card[number].title},"
    if isinstance(where, int):
        owner = turn.owners[where]
        turn.owners[where] = owner._replace(cards=(*owner.cards, number))
        turn.say(f"{card} is kept by {owner.name}.")
    else:
        if where == PILE:
            turn.pile = tuple(sorted((*turn.pile, number)))
        turn.say(f"{card} is in the {where}.")


def _shuffle(turn: Turn, _now: str) -> None:
    shuffle(turn)
    turn.say("The discards are shuffled back into the pile.", "FT25")


def _turn(turn: Turn, seat: int) -> None:
    give_turn(turn, seat)
    turn.say(f"It is {turn.owners[seat].name}’s turn.")


def _chain(turn: Turn, seat: int, name: str) -> None:
    owner = turn.owners[seat]
    if any(o is not owner and o.chain_name.casefold() == name.casefold() for o in turn.owners):
        raise IllegalMoveError(f"Another chain is already called “{name}”.", "FT2")
    turn.owners[seat] = owner._replace(chain_name=name)
    turn.say(f"{owner.chain_name} is now called {name}.", "FT2")


_FIXES: dict[str, Callable[..., None]] = {
    "fix-pawn": _pawn,
    "fix-count": _count,
    "fix-state": _state,
    "fix-corner": _corner,
    "fix-card": _card,
    "fix-shuffle": _shuffle,
    "fix-turn": _turn,
    "fix-chain": _chain,
}
