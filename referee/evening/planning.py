"""Who is here, and what each round plays."""

import time
from collections.abc import Iterable
from itertools import chain

from referee.core.corrections import RENAME
from referee.core.errors import FoodCourtError
from referee.core.moves import Move
from referee.core.names import clean_name
from referee.core.setup import Setting
from referee.evening.standings import standings
from referee.games import PACKAGES, get_game
from referee.play.room import Room
from referee.store.entries import EntryRow
from referee.store.evenings import Evening, Round
from referee.text import Message

MOST_PEOPLE, MOST_ROUNDS = 60, 9
_TAKEN = Message("There is a {name} here already. Give each a name of their own.")


def cup() -> Evening:
    rounds = tuple(Round(game=game_id) for game_id in PACKAGES)
    return Evening(planned=time.time(), rounds=rounds)


def house_rules(evening: Evening, planned: Round) -> dict[str, Setting]:
    return get_game(planned.game).settings_at(evening.tabletop, planned.house_rules)


def everyone(evening: Evening) -> dict[str, str]:
    """Those who are here or have had a seat, by their names without capitals."""
    seated = (name for each in evening.rounds for table in each.tables for name in table.people)
    return {name.casefold(): name for name in (*evening.here, *seated)}


def arrive(evening: Evening, names: Iterable[str]) -> Evening:
    """Someone who comes back still has their points."""
    known, here = everyone(evening), [*evening.here]
    for name in (clean_name(name, FoodCourtError) for name in names):
        if (name := known.setdefault(name.casefold(), name)) in here:
            raise FoodCourtError(_TAKEN.having(name=name))
        if len(here) == MOST_PEOPLE:
            raise FoodCourtError(Message("An evening has room for {n} people.", n=MOST_PEOPLE))
        here.append(name)
    return evening.changed(here=(*here,))


def leave(evening: Evening, name: str) -> Evening:
    return evening.changed(here=tuple(each for each in evening.here if each != name))


def rename(room: Room, evening: Evening, was: str, name: str) -> Evening:
    """In their games too, so that the league has one person."""
    name, store = clean_name(name, FoodCourtError), room.store
    if everyone(evening).get(name.casefold(), was) != was:
        raise FoodCourtError(_TAKEN.having(name=name))
    for table in chain(*standings(store.history, evening).rounds):
        for at in (at for at, seat in enumerate(table.seats) if seat.name == was != name):
            if table.paper:
                players = [*table.paper.players]
                players[at] = players[at].changed(name=name)
                store.history.paper.put(table.paper.changed(players=(*players,)))
            elif table.game:
                with room.turn_at(table.game.id):
                    saved = store.games.load(table.game.id)
                    match = saved.match.play(Move(RENAME, (at, name)))
                    store.games.add(saved, match, [EntryRow.of(match)])

    def renamed(people: Iterable[str]) -> tuple[str, ...]:
        return tuple(name if each == was else each for each in people)

    rounds = (
        each.changed(tables=tuple(t.changed(people=renamed(t.people)) for t in each.tables))
        for each in evening.rounds
    )
    return evening.changed(here=renamed(evening.here), rounds=(*rounds,))


def add_round(evening: Evening) -> Evening:
    """Of the game that has had the fewest."""
    if len(evening.rounds) == MOST_ROUNDS:
        raise FoodCourtError(Message("An evening has {n} rounds at most.", n=MOST_ROUNDS))
    game_id = min(PACKAGES, key=[each.game for each in evening.rounds].count)
    return evening.changed(rounds=(*evening.rounds, Round(game=game_id)))


def drop_round(evening: Evening, number: int) -> Evening:
    unstarted(evening, number)
    if len(evening.rounds) == 1:
        raise FoodCourtError(Message("An evening needs a round."))
    return evening.changed(rounds=evening.rounds[: number - 1] + evening.rounds[number:])


def unstarted(evening: Evening, number: int) -> Round:
    if not 1 <= number <= len(evening.rounds) or evening.rounds[number - 1].has_started:
        raise FoodCourtError(Message("That round has started, or is no longer planned."))
    return evening.rounds[number - 1]
