"""What each table's game came to, and the evening's points."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.core.earned import ranks
from referee.core.tabletop import Tabletop
from referee.play.posts import table_name
from referee.store.evenings import Evening, Table
from referee.store.history import History, Listing
from referee.store.paper import PaperResult

WIN = 60
"""The points for beating everyone at a table. It divides by any number of rivals."""


class Seat(NamedTuple):
    name: str
    score: int | None = None
    place: int = 0
    """0 until there is a result."""
    won: bool = False
    stood_in: bool = False
    """A computer played most of it."""


class Played(NamedTuple):
    """One table in one round."""

    name: str
    seats: list[Seat]
    game: Listing | None = None
    paper: PaperResult | None = None

    @property
    def is_playing(self) -> bool:
        return bool(self.game and not (self.game.summary and self.game.summary.ending))

    def points(self, seat: Seat) -> float:
        """The share of the rivals that were beaten, so that every size of table averages half."""
        places = [other.place for other in self.seats]
        beaten = sum(place > seat.place for place in places) + (places.count(seat.place) - 1) / 2
        return WIN * beaten / (len(places) - 1)


@dataclass
class Line:
    name: str
    by_round: dict[int, float] = field(default_factory=dict)
    wins: int = 0
    stood_in: bool = False
    place: int = 0

    @property
    def points(self) -> float:
        return sum(self.by_round.values())


class Standings(NamedTuple):
    evening: Evening
    rounds: list[list[Played]]
    """Those that have been seated."""
    lines: list[Line]
    """By points, and then by wins."""

    @property
    def tables(self) -> list[Played]:
        """Of the latest round."""
        return self.rounds[-1] if self.rounds else []

    @property
    def is_untouched(self) -> bool:
        """No table has more than the entry that says what is on it."""
        opening = self.evening.tabletop is not Tabletop.KIT
        return all(table.game and table.game.played <= opening for table in self.tables)

    @property
    def is_between_rounds(self) -> bool:
        """The latest round has been played at every table."""
        return self.evening.round.has_started and not any(t.is_playing for t in self.tables)

    @property
    def is_over(self) -> bool:
        return self.is_between_rounds and len(self.rounds) == len(self.evening.rounds)

    @property
    def champions(self) -> list[str]:
        leaders = (line.name for line in self.lines if line.place == 1 and line.by_round)
        return [*leaders] if self.is_over else []


def standings(history: History, evening: Evening) -> Standings:
    rounds = [
        [_played(history, number, table) for number, table in enumerate(each.tables, 1)]
        for each in evening.rounds[: evening.number]
    ]
    return Standings(evening, rounds, _lines(evening.here, rounds))


def _played(history: History, number: int, table: Table) -> Played:
    name, seats = table_name(number), [Seat(name) for name in table.people]
    if not table.identity:
        return Played(name, seats)
    if (paper := history.paper.get(table.identity)) and not paper.deleted:
        rows = zip(table.people, paper.players, strict=False)
        return Played(name, [Seat(n, p.score, p.place, p.place == 1) for n, p in rows], None, paper)
    if (game := history.find(table.identity)) and (summary := game.summary):
        counts = not summary.called_off
        seats = [
            Seat(n, p.score, p.place * counts, p.won and counts, bool(p.level))
            for n, p in zip(table.people, summary.players, strict=False)
        ]
    return Played(name, seats, game)


def _lines(here: Sequence[str], rounds: Sequence[Sequence[Played]]) -> list[Line]:
    lines = {name: Line(name) for name in here}
    for number, tables in enumerate(rounds, 1):
        for table, seat in ((each, seat) for each in tables for seat in each.seats):
            line = lines.setdefault(seat.name, Line(seat.name))
            if seat.place:
                line.by_round[number] = table.points(seat)
                line.wins += seat.won
                line.stood_in |= seat.stood_in
    order = [(-line.points, -line.wins) for line in lines.values()]
    for line, place in zip(lines.values(), ranks(order), strict=True):
        line.place = place
    return sorted(lines.values(), key=lambda line: (line.place, line.name.casefold()))
