"""What a move did to the real pieces, read off the fridge so that no correction can miss one."""

from collections.abc import Iterator
from itertools import groupby

from referee.core.events import Event
from referee.core.moves import Move
from referee.games.leftovers.events import (
    Added,
    ChangedHands,
    Found,
    Moved,
    Removed,
    Rested,
    Tired,
)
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
    """Whatever changes slots comes first, so that the rest can go by the new numbers."""
    added, removed, rested, closed_up = [], [], [], set()
    moved: tuple[Food, Food] | None = None
    others: list[Event] = []
    for was, now in pairs:
        if was.owner == GONE:
            added.append(now)
            continue
        if now.owner == GONE:
            removed.append(was)
            continue
        if now.id == mover:
            moved = now, was
        elif now.number != was.number:
            closed_up.add(now.place)
        if now.owner != was.owner:
            others.append(ChangedHands(now, was.owner))
        if now.owner == FRESH and now.group and (was.owner, was.group) != (FRESH, now.group):
            others.append(Found(now))
        if now.tired and not was.tired:
            others.append(Tired(now))
        elif was.tired and not now.tired:
            rested.append(now)
    if moved and (closed_up or moved[0][:3] != moved[1][:3]):
        yield Moved(*moved, tuple(sorted(closed_up)))
    if removed:
        yield Removed(tuple(removed), tuple(sorted(closed_up)))
    for _, foods in groupby(added, lambda food: (food.place, food.owner)):
        yield Added(tuple(foods))
    yield from others
    if rested:
        yield Rested(tuple(rested))
