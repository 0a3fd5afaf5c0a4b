"""What a move did to the foods, read off the fridge so that no correction can miss one."""

from collections.abc import Iterator
from itertools import groupby

from referee.core.events import Event
from referee.core.moves import Move
from referee.games.leftovers.events import Added, ChangedHands, Found, Moved
from referee.games.leftovers.state import FRESH, GONE, Food, State
from referee.games.leftovers.views import public

_MOVES_A_FOOD = ("shuffle", "fix-place")


def between(before: State, after: State, move: Move) -> tuple[Event, ...]:
    if before.foods is after.foods:
        return ()
    pairs = [
        (public(before, before.foods[at]), public(after, after.foods[at]))
        for at in after.foods.changed_since(before.foods)
    ]
    return tuple(_events(pairs, move.args[0] if move.kind in _MOVES_A_FOOD else None))


def _events(pairs: list[tuple[Food, Food]], mover: object) -> Iterator[Event]:
    added = (now for was, now in pairs if was.owner == GONE)
    for _, foods in groupby(added, lambda food: (food.place, food.owner)):
        yield Added(tuple(foods))
    for was, now in pairs:
        if GONE in (was.owner, now.owner):
            continue
        if now.id == mover and now[:3] != was[:3]:
            yield Moved(now, was)
        if now.owner != was.owner:
            yield ChangedHands(now, was.owner)
        if now.owner == FRESH and now.group and (was.owner, was.group) != (FRESH, now.group):
            yield Found(now)
