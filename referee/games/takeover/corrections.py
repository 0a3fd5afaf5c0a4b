"""Putting the board right: pawns, restaurants, cards, the turn and the chains' names."""

from collections.abc import Callable, Iterator, Sequence

from referee.core.corrections import Correction
from referee.core.errors import IllegalMoveError
from referee.core.events import Event
from referee.core.moves import Move, Value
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
from referee.text import Message, Text, term

NOBODY = "nobody"
NOT_STARTED = 0
_FULL_ONLY = ("fix-pawn", "fix-state", "fix-turn")
_Choices = tuple[tuple[Value, Text], ...]


def offered(state: State) -> Iterator[Correction]:
    return (fix for fix in _every(state) if state.rules.full or fix.kind not in _FULL_ONLY)


def _every(state: State) -> Iterator[Correction]:
    content = state.content
    playing = [(seat, owner) for seat, owner in enumerate(state.owners) if owner.playing]
    players: _Choices = tuple((seat, owner.name) for seat, owner in playing)
    holders: _Choices = ((NOBODY, Message("Nobody")), *players)
    squares = tuple((sq.number, _numbered(sq.number, square_label(sq))) for sq in content.squares)
    places = ((NOT_STARTED, Message("Yet to leave home")), *squares)
    for seat, owner in playing:
        at = owner.at + 1 if owner.started else NOT_STARTED
        yield Correction("fix-pawn", Message("A pawn"), owner.name, (seat,), at, places)
    for seat, owner in playing:
        have, allowed = len(owner.states), range(US_LIMIT + 1)
        yield Correction(
            "fix-count", Message("Number of US restaurants"), owner.name, (seat,), have, allowed
        )
    in_state = {code: seat for seat, owner in playing for code in owner.states}
    for code, place in STATES.items():
        now = in_state.get(code, NOBODY)
        yield Correction("fix-state", Message("Who has a state"), place.name, (code,), now, holders)
    for at in content.corners:
        now = next((seat for seat, owner in playing if at in owner.corners), NOBODY)
        name = term(content.squares[at].name)
        yield Correction("fix-corner", Message("Who has a corner"), name, (at + 1,), now, holders)
    held = {number: seat for seat, owner in playing for number in owner.cards}
    for number, card in content.card.items():
        piles: _Choices = ((PILE, Message("In the pile")), (DISCARDS, Message("Discarded")))
        where = (*piles, *players) if card.effect in KEPT else piles
        now = held.get(number, PILE if number in state.pile else DISCARDS)
        name = _numbered(number, term(card.title))
        yield Correction("fix-card", Message("Where a card is"), name, (number,), now, where)
    again = (("now", Message("Shuffle the discards back in")),)
    yield Correction("fix-shuffle", Message("Shuffle the cards"), "", (), None, again)
    yield Correction(
        "fix-turn", Message("Whose turn"), "", (), state.mover if state.round else None, players
    )
    for seat, owner in playing:
        yield Correction(
            "fix-chain", Message("A chain’s name"), owner.name, (seat,), owner.chain_name, None
        )


def _numbered(number: int, label: Message) -> Message:
    return Message("{number}: {label}", number=number, label=label)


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
    turn.say(Message("Their restaurants close."))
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
    if number:
        square = turn.content.called[at]
        turn.say(Message("{name}’s pawn is on {square}.", name=owner.name, square=square))
    else:
        turn.say(Message("{name}’s pawn is yet to leave home.", name=owner.name))
    has_moved = all(step.kind not in ("first", "roll", "move") for step in turn.agenda)
    if seat == turn.mover and at != owner.at and has_moved:
        turn.agenda.clear()
        turn.say(Message("The old square no longer acts, and the turn passes."))


def _count(turn: Turn, seat: int, number: int) -> None:
    owner, lost, gained = turn.owners[seat], [], []
    if turn.rules.full:
        lost = nearest_first(turn, owner, owner.states)[number:]
        gained = empty_states(turn, owner, max(0, number - len(owner.states)))
        kept = (code for code in owner.states if code not in lost)
        turn.owners[seat] = owner._replace(states=(*kept, *gained))
    else:
        set_count(turn, seat, number)
    if gained:
        words = Message("{name} has {n:# US restaurant|# US restaurants}, adding {states}.")
    elif lost:
        words = Message("{name} has {n:# US restaurant|# US restaurants}, without {states}.")
    else:
        words = Message("{name} has {n:# US restaurant|# US restaurants}.")
    states = [STATES[code].name for code in lost + gained]
    turn.say(words.having(name=owner.name, n=number, states=states))


def _state(turn: Turn, code: str, holder: Value) -> None:
    turn.owners = [owner._replace(states=without(owner.states, code)) for owner in turn.owners]
    if isinstance(holder, int):
        owner = turn.owners[holder]
        if owner.immune:
            raise IllegalMoveError(
                Message("{name} already has ten US restaurants.", name=owner.name), "FT6"
            )
        turn.owners[holder] = owner._replace(states=(*owner.states, code))
    turn.say(_has(turn, holder, STATES[code].name))


def _corner(turn: Turn, number: int, holder: Value) -> None:
    at = number - 1
    turn.owners = [owner._replace(corners=without(owner.corners, at)) for owner in turn.owners]
    if isinstance(holder, int):
        owner = turn.owners[holder]
        turn.owners[holder] = owner._replace(corners=(*owner.corners, at))
    turn.say(_has(turn, holder, term(turn.content.squares[at].name)))


def _has(turn: Turn, holder: Value, place: Message) -> Message:
    if isinstance(holder, int):
        return Message("{name} has {place}.", name=turn.owners[holder].name, place=place)
    return Message("Nobody has {place}.", place=place)


def _card(turn: Turn, number: int, where: Value) -> None:
    turn.owners = [owner._replace(cards=without(owner.cards, number)) for owner in turn.owners]
    turn.pile = without(turn.pile, number)
    card = term(turn.content.card[number].title)
    if isinstance(where, int):
        owner = turn.owners[where]
        turn.owners[where] = owner._replace(cards=(*owner.cards, number))
        turn.say(
            Message(
                "Card {number}, {card}, is kept by {name}.",
                number=number,
                card=card,
                name=owner.name,
            )
        )
    elif where == PILE:
        turn.pile = tuple(sorted((*turn.pile, number)))
        turn.say(Message("Card {number}, {card}, is in the pile.", number=number, card=card))
    else:
        turn.say(Message("Card {number}, {card}, is in the discards.", number=number, card=card))


def _shuffle(turn: Turn, _now: str) -> None:
    shuffle(turn)
    turn.say(Message("The discards are shuffled back into the pile."), "FT25")


def _turn(turn: Turn, seat: int) -> None:
    give_turn(turn, seat)
    turn.say(Message("It is {name}’s turn.", name=turn.owners[seat].name))


def _chain(turn: Turn, seat: int, name: str) -> None:
    owner = turn.owners[seat]
    if any(o is not owner and o.chain_name.casefold() == name.casefold() for o in turn.owners):
        raise IllegalMoveError(
            Message("Another chain is already called “{name}”.", name=name), "FT2"
        )
    turn.owners[seat] = owner._replace(chain_name=name)
    turn.say(Message("{was} is now called {name}.", was=owner.chain_name, name=name), "FT2")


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
