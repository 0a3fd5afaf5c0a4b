"""Keeps the printed fridge in step: its food cards, and the owners' markers on them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from referee.core.events import Event, Whereabouts
from referee.core.words import listed
from referee.games.leftovers import fridge
from referee.games.leftovers.events import (
    Added,
    ChangedHands,
    Found,
    Moved,
    Removed,
    Rested,
    Tired,
)
from referee.games.leftovers.fridge import where
from referee.games.leftovers.state import FRESH, Food, State


def chores(state: State, events: Sequence[Event]) -> Iterator[str]:
    # One tap may stock a whole fridge, or clear several foods, and that is still one order.
    for job, run in groupby(events, _shared_job):
        if job is None:
            yield from filter(None, (_chore(state, event) for event in run))
            continue
        foods = tuple(food for e in run if isinstance(e, Added | Removed) for food in e.foods)
        yield _chore(state, Added(foods) if job == "stock" else Removed(foods, ()))


def _shared_job(event: Event) -> str | None:
    if isinstance(event, Added) and event.foods[0].owner == FRESH:
        return "stock"
    return "clear" if isinstance(event, Removed) and not event.closed_up else None


def _chore(state: State, event: Event) -> str:
    secret = state.rules.secret
    match event:
        case Added(foods) if foods[0].owner == FRESH:
            what = "cards" if len(foods) > 1 else "a card"
            return f"Put {what} face down on {_slots(state, foods)}."
        case Added(foods):
            army = f"{state.players[foods[0].owner].name}’s army{' face down' * secret}"
            return f"Put {army} on {_slots(state, foods)}, with a marker on each card."
        case Found(food):
            card = "the butter" if fridge.is_butter(state, food) else f"a fresh {food.group}"
            return f"Swap {where(state, food)} for {card} card."
        case ChangedHands(food) if food.owner == FRESH:
            return f"Take the owner’s marker off {where(state, food)}."
        case ChangedHands(food, was) if secret and was == FRESH:
            owner = state.players[food.owner].name
            return f"Turn {where(state, food)} face down, under {owner}’s marker."
        case ChangedHands(food, was):
            instead = "" if was == FRESH else f", in place of {state.players[was].name}’s"
            return (
                f"Put {state.players[food.owner].name}’s marker on {where(state, food)}{instead}."
            )
        case Tired(food):
            return f"Turn {where(state, food)} to its tired side."
        case Rested(foods):
            return f"Turn {_slots(state, foods)} upright."
        case Moved(food, was, ()):
            return f"Move {where(state, was)} to {where(state, food)}."
        case Moved(food, was, closed_up):
            closing = f"close up {_places(state, closed_up)}"
            return f"Lift {where(state, was)}, {closing}, then put it on {where(state, food)}."
        case Removed(foods, closed_up):
            closing = f", then close up {_places(state, closed_up)}" if closed_up else ""
            return f"Take {_slots(state, foods)} off the board{closing}."
    return ""


def _places(state: State, places: Sequence[int]) -> str:
    return listed([f"the {fridge.places(state)[place]}" for place in places])


def _slots(state: State, foods: Sequence[Food]) -> str:
    """ "top shelf 1 to 4, top shelf 7 and crisper 2"."""
    ordered, runs = sorted(foods, key=lambda food: (food.place, food.number)), []
    for _, run in groupby(enumerate(ordered), lambda at: (at[1].place, at[1].number - at[0])):
        first, *rest = (food for _, food in run)
        runs.append(where(state, first) + (f" to {rest[-1].number}" if rest else ""))
    return listed(runs)


def whereabouts(view: State) -> Iterator[Whereabouts]:
    for place, name in enumerate(fridge.places(view)):
        lines = []
        for what, run in groupby(_contents(view, place), lambda slot: slot[1]):
            first, *rest = (number for number, _ in run)
            lines.append(f"{first} to {rest[-1]}: {what}" if rest else f"{first}: {what}")
        yield Whereabouts(name.capitalize(), tuple(lines))


def _contents(view: State, place: int) -> Iterator[tuple[int, str]]:
    foods = {food.number: food for food in fridge.foods_in(view, place)}
    for number in range(1, max(foods, default=0) + 1):
        yield number, _described(view, foods[number]) if number in foods else "empty"


def _described(view: State, food: Food) -> str:
    if food.owner == FRESH:
        return f"{food.name}, fresh {food.group}" if food.group else "unexplored"
    owner, tired = view.players[food.owner].name, ", tired" if food.tired else ""
    return f"{owner}’s {food.name or 'secret food'}{tired}"
