"""Finished games as the league sees them: who came where."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.store.history import History
from referee.store.merges import People
from referee.store.summary import Seat


class Entrant(NamedTuple):
    """A person, or a computer player. The two are never the same, whatever they are called."""

    key: str
    computer: bool = False


class Placing(NamedTuple):
    who: Entrant
    name: str
    place: int
    won: bool
    left: bool


class Result(NamedTuple):
    id: str
    game: str
    finished: float
    with_bots: bool
    placings: tuple[Placing, ...]
    """The first place first."""


def results(history: History) -> tuple[Result, ...]:
    """Every game that counts, the earliest first."""
    people = history.merges.people()
    found = (
        Result(game.id, game.game, game.updated, summary.with_bots, placed(summary.players, people))
        for game, summary in history.results()
        if not summary.assisted
    )
    contests = (result for result in found if len(result.placings) > 1)
    return tuple(sorted(contests, key=lambda result: (result.finished, result.id)))


def placed(seats: Sequence[Seat], people: People) -> tuple[Placing, ...]:
    """Winners, then the rest by score, then those who left. Equals share the higher place."""
    order = [(0, 0) if s.won else (2, 0) if s.left else (1, -s.score) for s in seats]
    ranked = sorted(order)
    persons = iter(people.at_one_table([seat.name for seat in seats if not seat.computer]))
    placings: dict[Entrant, Placing] = {}
    for seat, standing in zip(seats, order, strict=True):
        name = seat.name if seat.computer else next(persons)
        who = Entrant(name.casefold(), seat.computer)
        placings[who] = Placing(who, name, ranked.index(standing) + 1, seat.won, seat.left)
    return tuple(sorted(placings.values(), key=lambda placing: placing.place))


def names(games: Iterable[Result]) -> dict[Entrant, str]:
    """As each was last spelt."""
    return {placing.who: placing.name for game in games for placing in game.placings}
