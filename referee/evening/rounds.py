"""Seating a round, starting it, and its clock."""

import time
from collections.abc import Iterable, Sequence
from random import Random

from referee.core.errors import FoodCourtError
from referee.core.setup import Player, dealt
from referee.evening import seating
from referee.evening.planning import house_rules, unstarted
from referee.evening.standings import standings
from referee.games import get_game
from referee.play.posts import TABLE_NAMES
from referee.play.room import Room
from referee.play.starting import start
from referee.store.evenings import Evening, Round, Table
from referee.store.store import Store
from referee.text import Message


def _seats(room: Room, evening: Evening, planned: Round) -> range:
    game, content = get_game(planned.game), room.library.content(planned.game, planned.edition)
    most = game.most_players(game.sides(content), house_rules(evening, planned))
    return range(game.seats[0], most + 1)


def table_counts(room: Room, evening: Evening, planned: Round) -> range:
    counts = seating.table_counts(len(evening.here), _seats(room, evening, planned))
    return range(max(1, counts.start), min(counts.stop, len(TABLE_NAMES) + 1))


def seat(room: Room, evening: Evening, number: int, tables: int = 0) -> Evening:
    """The next round, or this one afresh. The last puts like with like."""
    planned, now = unstarted(evening, number), standings(room.store.history, evening)
    if playing := [table.name for table in now.tables if table.is_playing]:
        raise FoodCourtError(
            Message("Wait for {tables}, or call its game, or record its result.", tables=playing)
        )
    if number > 1 and not evening.rounds[number - 2].has_started:
        raise FoodCourtError(Message("Play round {n} first.", n=number - 1))
    if not (counts := table_counts(room, evening, planned)):
        raise FoodCourtError(
            Message("It takes two to play. Add who is here.")
            if len(evening.here) < 2
            else Message("This round’s rules cannot seat {n} people.", n=len(evening.here))
        )
    usual = seating.usual_count(len(evening.here), _seats(room, evening, planned))
    earlier = [table.people for each in evening.rounds[: number - 1] for table in each.tables]
    points = {line.name: line.points for line in now.lines if number == len(evening.rounds)}
    tables = min(max(tables or usual, counts[0]), counts[-1])
    return _seated(evening, number, seating.seat(evening.here, tables, earlier, points, Random()))


def mended(room: Room, evening: Evening) -> Evening:
    """Keeps a round that is seated, and not started, in step with who is here and what it plays."""
    planned, number = evening.round, evening.number
    if planned.has_started or not planned.tables:
        return evening
    if not (counts := table_counts(room, evening, planned)):
        return _seated(evening, number, [])
    if len(planned.tables) not in counts:
        return seat(room, evening, number)
    return _seated(
        evening, number, seating.mended((t.people for t in planned.tables), evening.here)
    )


def swap(evening: Evening, one: str, other: str) -> Evening:
    tables, swaps = unstarted(evening, evening.number).tables, {one: other, other: one}
    if not {one, other} <= {*evening.here}:
        raise FoodCourtError(Message("One of those two has left."))
    return _seated(evening, evening.number, ([swaps.get(p, p) for p in t.people] for t in tables))


def _seated(evening: Evening, number: int, tables: Iterable[Sequence[str]]) -> Evening:
    return evening.with_round(number, tables=tuple(Table(people=(*each,)) for each in tables))


def begin(room: Room, evening: Evening, number: int) -> Evening:
    """Each table gets an ordinary game."""
    planned, store = unstarted(evening, number), room.store
    if not planned.tables:
        raise FoodCourtError(Message("Seat the round first."))
    game, content = get_game(planned.game), room.library.content(planned.game, planned.edition)
    rules, tables = house_rules(evening, planned), []
    sides = game.sides_to_deal(content) if game.picks_sides(rules) else ()
    for table in planned.tables:
        setup = game.setup(dealt([*map(Player, table.people)], sides), content, rules)
        game_id = start(room, game, setup, {}, evening.tabletop)
        _bring_phones(store, evening.rounds[: number - 1], table.people, game_id)
        tables.append(table.changed(identity=store.history.identity(game_id)))
    ends = planned.minutes and time.time() + 60 * planned.minutes
    return evening.with_round(number, tables=(*tables,), ends=ends)


def _bring_phones(store: Store, earlier: Sequence[Round], people: Sequence[str], to: str) -> None:
    for table in (table for each in earlier for table in each.tables):
        if was := store.history.find(table.identity):
            seats = {at: people.index(p) for at, p in enumerate(table.people) if p in people}
            store.guests.follow(was.id, to, seats)


def take_back(room: Room, evening: Evening, number: int) -> Evening:
    """A start that came too soon. Its games go to the bin, and its seating stays."""
    now = standings(room.store.history, evening)
    if number != evening.number or not now.is_untouched:
        raise FoodCourtError(Message("A table has begun to play."))
    for game in (table.game for table in now.tables if table.game):
        room.store.bin.put(game.id)
    seated = _seated(evening, number, (table.people for table in evening.round.tables))
    return seated.with_round(number, ends=0)


def set_clock(evening: Evening, minutes: int) -> Evening:
    """Adds that many. With none, time is up."""
    ends = max(evening.round.ends, time.time()) + 60 * minutes if minutes else time.time()
    return evening.with_round(evening.number, ends=ends) if evening.round.has_started else evening
