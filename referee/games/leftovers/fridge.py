"""The places and the food in them. Every change to a food passes through here."""

from functools import cache
from operator import attrgetter
from typing import Any

from referee.core.errors import IllegalMoveError
from referee.games.leftovers.names import called
from referee.games.leftovers.state import FRESH, GONE, Commander, Cover, Food, Foods, State
from referee.games.leftovers.strength import Stage, stage_of, strength_of
from referee.games.leftovers.tables import PLACE_SIZE
from referee.text import Message, Text, term

TOP_SHELF = 0
CRISPER, BUTTER_BIN, MEAT_DRAWER = "crisper", "butter bin", "meat drawer"
_NUMBER = attrgetter("number")
_MIDDLE_SHELVES = {2: (), 3: ("middle shelf",), 4: ("second shelf", "third shelf")}
PLACES = {
    "top shelf": Message("top shelf"),
    "middle shelf": Message("middle shelf"),
    "second shelf": Message("second shelf"),
    "third shelf": Message("third shelf"),
    "bottom shelf": Message("bottom shelf"),
    CRISPER: Message("crisper"),
    BUTTER_BIN: Message("butter bin"),
    MEAT_DRAWER: Message("meat drawer"),
}
"""The words for each of `place_names`."""


@cache
def place_names(players: int) -> tuple[str, ...]:
    """By place: the shelves from the top, then the rest."""
    shelves = ("top shelf", *_MIDDLE_SHELVES[players], "bottom shelf")
    return (*shelves, CRISPER, BUTTER_BIN, MEAT_DRAWER)


def places(state: State) -> tuple[str, ...]:
    return place_names(len(state.players))


def place_name(state: State, place: int) -> Message:
    return PLACES[place_names(len(state.players))[place]]


def foods_in(state: State, place: int) -> list[Food]:
    return sorted([food for food in state.foods if food.place == place], key=_NUMBER)


def foods_of(state: State, seat: int) -> list[Food]:
    return [food for food in state.foods if food.owner == seat]


def room_in(state: State, place: int) -> int:
    return PLACE_SIZE - [food.place for food in state.foods].count(place)


def controllers(state: State) -> dict[int, int]:
    """The seat that controls each undisputed place (ML30)."""
    known = state.foods.worked_out
    if "control" not in known:
        known["control"] = _controllers(state.foods)
    control: dict[int, int] = known["control"]
    return control


def _controllers(foods: Foods) -> dict[int, int]:
    owners: dict[int, int] = {}
    disputed = foods.disputed
    for food in foods:
        if food.place not in disputed and owners.setdefault(food.place, food.owner) != food.owner:
            owners[food.place] = FRESH
    return {place: seat for place, seat in owners.items() if seat >= 0}


def is_butter(state: State, food: Food) -> bool:
    return food.owner == FRESH and places(state)[food.place] == BUTTER_BIN


def stage(food: Food) -> Stage:
    return "fresh" if food.owner == FRESH else stage_of(food.strength.value)


def where(state: State, food: Food) -> Message:
    return Message("{place} {slot}", place=place_name(state, food.place), slot=food.number)


def name_of(state: State, food: Food) -> Text:
    """Its own name where this view has it, and otherwise what everyone calls it."""
    return called(state.rules.content, food.name) if food.name else label(state, food)


def label(state: State, food: Food, placed: bool = True, side: int | None = None) -> Text:
    """What everyone may call a food. A name could give a secret food away.

    `side` is the seat that it fights for, which in a splash may be the one that has just lost it.
    """
    if food.owner == FRESH and not food.name:
        return Message("Fresh food ({slot})", slot=where(state, food))
    if food.owner == FRESH or not state.rules.secret:
        return called(state.rules.content, food.name)
    seat = food.owner if side is None else side
    name, what = (
        state.players[seat].name,
        Message("food") if food.shown is None else term(food.group),
    )
    if seat == food.owner:
        whose = Message("{name}’s {food}", name=name, food=what)
    else:
        whose = Message("{name}’s lost {food}", name=name, food=what)
    return Message("{food} ({slot})", food=whose, slot=where(state, food)) if placed else whose


def food_at(state: State, food_id: int) -> Food:
    food = state.foods[food_id]
    if food.owner == GONE:
        raise IllegalMoveError(Message("There is no such food in the fridge."))
    return food


def own_food(state: State, food_id: int) -> Food:
    food = food_at(state, food_id)
    if food.owner != state.turn:
        player = state.players[state.turn].name
        raise IllegalMoveError(
            Message("{food} does not belong to {name}.", food=label(state, food), name=player)
        )
    return food


def rated(state: State, food: Food) -> Food:
    """The food with its strength worked out afresh."""
    content, fresh = state.rules.content, food.owner == FRESH
    strength = strength_of(content, food.group, food.qualities, food.very, fresh)
    return food._replace(
        strength=strength._replace(splash=0) if state.rules.first_game else strength
    )


def with_player(state: State, seat: int, **changes: Any) -> State:
    players = state.players
    changed = players[seat]._replace(**changes)
    return state._replace(players=(*players[:seat], changed, *players[seat + 1 :]))


def put(state: State, *foods: Food) -> State:
    """The state with one new version of each of these foods, and the players' totals to match."""
    players, before = state.players, state.foods
    for food in foods:
        old = before[food.id]
        if old.owner != food.owner:
            players = _counted(players, old.owner, -1, -old.strength.value)
            players = _counted(players, food.owner, 1, food.strength.value)
        elif old.strength is not food.strength:
            players = _counted(players, food.owner, 0, food.strength.value - old.strength.value)
    return state._replace(foods=before.put(foods), players=players)


def _counted(
    players: tuple[Commander, ...], seat: int, foods: int, points: int
) -> tuple[Commander, ...]:
    if seat < 0:
        return players
    was = players[seat]
    now = was._replace(active=was.active + points, foods=was.foods + foods)
    return (*players[:seat], now, *players[seat + 1 :])


def _free_slots(state: State, place: int) -> list[int]:
    taken = {food.number for food in state.foods if food.place == place}
    return [slot for slot in range(1, PLACE_SIZE + 1) if slot not in taken]


def add(state: State, place: int, items: int) -> State:
    """With more unexplored items in a place's first free slots."""
    slots = enumerate(_free_slots(state, place)[:items], state.foods.next_id)
    foods = state.foods.put(Food(new, place, slot) for new, slot in slots)
    return _widened(state._replace(foods=foods), place)


def _widened(state: State, place: int) -> State:
    widths = state.widths
    width = max([widths[place], *(food.number for food in state.foods if food.place == place)])
    return state._replace(widths=(*widths[:place], width, *widths[place + 1 :]))


def _closed_up(foods: list[Food]) -> list[Food]:
    """Those that take a new slot."""
    return [food._replace(number=slot) for slot, food in enumerate(foods, 1) if food.number != slot]


def _beside(state: State, food: Food, place: int) -> list[Food]:
    return [other for other in foods_in(state, place) if other.id != food.id]


def shuffled(state: State, food: Food, place: int) -> State:
    """With the food at the end of a place, and both places renumbered (ML19)."""
    there = _beside(state, food, place)
    left = _closed_up(_beside(state, food, food.place)) if place != food.place else ()
    last = food._replace(place=place, number=len(there) + 1)
    state = put(state, *left, *_closed_up(there), last)
    return _widened(state, place) if last.number > state.widths[place] else state


def moved(state: State, food: Food, place: int) -> State:
    """By a correction, which disturbs no other food (ML20)."""
    if not state.rules.gaps:
        return shuffled(state, food, place)
    if place == food.place:
        return state
    state = put(state, food._replace(place=place, number=_free_slots(state, place)[0]))
    return _widened(state, place)


def thrown_out(state: State, food: Food) -> State:
    others = () if state.rules.gaps else _closed_up(_beside(state, food, food.place))
    return put(state, *others, Food(food.id, GONE, 0, GONE))


def handed_over(state: State, food: Food, seat: int) -> State:
    """With the food under a new owner, rested (ML18) and in need of a new cover (ML11)."""
    knowers = (food.explored_by | {food.owner}) - {FRESH}
    taken = food._replace(owner=seat, tired=0, attacked=False, explored_by=knowers, cover="")
    state = put(state, rated(state, taken))
    if state.rules.secret and seat != FRESH:
        return state._replace(steps=(Cover(seat, food.id), *state.steps))
    return state
