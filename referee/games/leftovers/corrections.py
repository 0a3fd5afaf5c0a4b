"""Corrections: putting a food, a bank or the turn right."""

from collections.abc import Iterator

from referee.core.corrections import Correction
from referee.core.moves import NO_RULING, Move, Ruling, Value
from referee.games.leftovers import fighting, flow, fridge, turns
from referee.games.leftovers.exploring import identified
from referee.games.leftovers.names import distinct
from referee.games.leftovers.state import (
    FRESH,
    Cover,
    Explore,
    Fight,
    Food,
    FoodStep,
    Judged,
    Splash,
    State,
    Step,
    Taint,
)
from referee.games.leftovers.views import confided
from referee.games.leftovers.wording import quality_words
from referee.text import Message, Text, term

FOOD_NAME = "fix-food-name"
_Choices = tuple[tuple[Value, Text], ...]
_BANKS, _ACTIONS = range(1000), range(25)
_TIREDNESS = {
    "rested": Message("rested"),
    "tired": Message("tired from an earlier turn"),
    "attacked": Message("tired from attacking this turn"),
}
_NOW = {
    "rested": Message("{food} is rested."),
    "tired": Message("{food} is tired from an earlier turn."),
    "attacked": Message("{food} is tired from attacking this turn."),
}


def offered(state: State) -> Iterator[Correction]:
    if not state.round:
        return
    staying = tuple((seat, p.name) for seat, p in enumerate(state.players) if not p.left)
    for seat, name in staying:
        yield Correction(
            "fix-bank", Message("A bank"), name, (seat,), state.players[seat].bank, _BANKS
        )
    yield Correction("fix-actions", Message("Actions left"), "", (), state.actions, _ACTIONS)
    playing = tuple((seat, name) for seat, name in staying if not state.players[seat].out)
    yield Correction("fix-turn", Message("Whose turn it is"), "", (), state.turn, playing)
    places = {at: fridge.place_name(state, at) for at in range(len(state.widths))}
    roomy = {at: name for at, name in places.items() if fridge.room_in(state, at)}
    owners: _Choices = (*staying, (FRESH, Message("nobody: it is fresh")))
    if roomy:
        spaces = tuple(
            (at, Message("unexplored, in the {place}", place=place)) for at, place in roomy.items()
        )
        yield Correction("fix-add", Message("Add a food"), "", (), None, spaces)
    for place in places:
        havens = tuple((at, name) for at, name in places.items() if at == place or at in roomy)
        for food in fridge.foods_in(state, place):
            yield from _for_food(state, food, owners, havens)


def _for_food(state: State, food: Food, owners: _Choices, places: _Choices) -> Iterator[Correction]:
    if food.name:
        which = fridge.name_of(state, food)
    elif food.owner == FRESH:
        which = Message("unexplored")
    else:
        which = Message(
            "{name}’s {food}", name=state.players[food.owner].name, food=Message("food")
        )
    subject = Message("{slot!c}: {food}", slot=fridge.where(state, food), food=which)

    def fix(kind: str, topic: Text, current: Value | None, choices: _Choices | None) -> Correction:
        return Correction(kind, topic, subject, (food.id,), current, choices)

    if food.name:
        yield fix(FOOD_NAME, Message("A food’s name"), food.name, None)
    if not food.veiled:
        groups = tuple((group, term(group)) for group in state.rules.content.group)
        yield fix("fix-group", Message("A food’s group"), food.group or None, groups)
    if food.owner != FRESH:
        if not food.veiled:
            yield fix(
                "fix-quality", Message("A food’s qualities"), None, tuple(_edits(state, food))
            )
        now = "attacked" if food.attacked else "tired" if food.tired else "rested"
        states = [s for s in _TIREDNESS.items() if s[0] != "attacked" or food.owner == state.turn]
        yield fix("fix-tired", Message("A food’s tiredness"), now, tuple(states))
    if food.group or food.owner != FRESH:
        yield fix("fix-owner", Message("A food’s owner"), food.owner, owners)
    yield fix("fix-place", Message("A food’s place"), food.place, places)
    yield fix(
        "fix-remove",
        Message("Remove a food"),
        None,
        (("now", Message("Take it out of the fridge")),),
    )


def _edits(state: State, food: Food) -> Iterator[tuple[Value, Text]]:
    for name in food.qualities:
        yield f"remove {name}", Message("no longer {quality}", quality=term(name))
        if name in food.very:
            yield f"plain {name}", Message("{quality}, not VERY", quality=term(name))
        elif not state.rules.first_game:
            yield f"very {name}", quality_words(name, is_very=True)
    for name in state.rules.content.quality:
        if name not in food.qualities:
            yield f"add {name}", Message("also {quality}", quality=term(name))


def correct(state: State, move: Move) -> Judged:
    subject, value = move.args[0], move.args[-1]
    if move.kind == "fix-bank":
        text = Message(
            "{name} has {points} points banked.",
            name=state.players[int(subject)].name,
            points=value,
        )
        return flow.settled(fridge.with_player(state, int(subject), bank=value), Ruling(text))
    if move.kind == "fix-actions":
        text = Message(
            "{name} has {actions:# action|# actions} left.",
            name=state.players[state.turn].name,
            actions=int(value),
        )
        return state._replace(actions=int(value)), Ruling(text)
    if move.kind == "fix-turn":
        done = (food._replace(attacked=False) for food in state.foods if food.attacked)
        return turns.begin_turn(fridge.put(state, *done), int(value))
    if move.kind == "fix-add":
        text = Message(
            "The {place} gets one more fresh item.", place=fridge.place_name(state, int(value))
        )
        return fridge.add(state, int(value), 1), Ruling(text)
    food = state.foods[int(subject)]
    after, ruling = _correct_food(state, food, move.kind, value)
    return flow.settled(after if move.kind == FOOD_NAME else _resumed(state, after), ruling)


def _correct_food(state: State, food: Food, kind: str, value: Value) -> Judged:
    label, word = fridge.label(state, food), str(value)
    if kind == "fix-remove":
        return fridge.thrown_out(state, food), Ruling(
            Message("{food} is taken out of the fridge.", food=label)
        )
    if kind == "fix-place":
        text = Message(
            "{food} is moved to the {place}.",
            food=label,
            place=fridge.place_name(state, int(value)),
        )
        return fridge.moved(state, food, int(value)), Ruling(text)
    if kind == "fix-tired":
        food = food._replace(tired=int(word != "rested"), attacked=word == "attacked")
        return fridge.put(state, food), Ruling(_NOW[word].having(food=label))
    if kind == "fix-owner":
        return _rehome(state, food, int(value))
    own = fridge.name_of(state, food)
    if kind == FOOD_NAME:
        named = food._replace(name=distinct(state, food, word))
        after = fridge.put(state, named)._replace(find=None)
        full = Message("{food} is now called {name}.", food=own, name=fridge.name_of(state, named))
    elif kind == "fix-quality":
        after = _requalify(state, food, word)
        full = Message("{food} is {quality}.", food=own, quality=dict(_edits(state, food))[word])
    else:
        after, full = (
            _regrouped(state, food, word),
            Message("{food} is {group}.", food=own, group=term(word)),
        )
    if food.owner == FRESH:
        return after, Ruling(full)
    return after, confided(state, food.owner, full, Message("{food} is put right.", food=label))


def _regrouped(state: State, food: Food, group: str) -> State:
    if not food.group:
        return identified(state, food, group)
    return fridge.put(state, fridge.rated(state, food._replace(group=group)))


def _rehome(state: State, food: Food, owner: int) -> Judged:
    label = fridge.label(state, food)
    if owner == FRESH:
        fresh = Food(food.id, food.place, food.number, name=food.name, group=food.group)
        return fridge.put(state, fridge.rated(state, fresh)), Ruling(
            Message("{food} is fresh.", food=label)
        )
    after = state if owner == food.owner else fridge.handed_over(state, food, owner)
    return after, Ruling(
        Message("{food} belongs to {name}.", food=label, name=state.players[owner].name)
    )


def _requalify(state: State, food: Food, edit: str) -> State:
    verb, name = edit.split(" ", 1)
    qualities = [q for q in food.qualities if (verb, q) != ("remove", name)]
    very = [q for q in food.very if q != name]
    qualities += [name] * (verb == "add")
    very += [name] * (verb == "very")
    food = food._replace(qualities=tuple(qualities), very=tuple(very))
    return fridge.put(state, fridge.rated(state, food))


def without_player(state: State, seat: int) -> Judged:
    after = fridge.with_player(state, seat, left=True, out=True, army=())
    for food in fridge.foods_of(state, seat):
        after = fridge.thrown_out(after, after.foods[food.id])
    return after, Ruling(Message("Their food is thrown out."))


def play_on(before: State, state: State) -> Judged:
    return flow.settled(_resumed(before, state), NO_RULING)


def _resumed(before: State, after: State) -> State:
    """Without the steps that a correction has made pointless. An altered fight starts again."""
    steps = tuple(step for step in after.steps if _stands(before, after, step))
    fight = next((step for step in steps if isinstance(step, Fight)), None)
    if fight is None:
        return after._replace(steps=steps)
    food, target = after.foods[fight.food], after.foods[fight.target]
    if fight.splash:
        again = fighting.splash_on(after, fight.seat, food, target)
    else:
        same = food.tired == before.foods[food.id].tired
        again = fighting.attack_on(
            after, food._replace(tired=fight.halvings if same else food.tired), target
        )
    if again == fight._replace(faces=(), more_sixes=0):
        return after._replace(steps=steps)
    return fighting.begin(after._replace(steps=tuple(s for s in steps if s is not fight)), again)


def _stands(before: State, after: State, step: Step) -> bool:
    if not isinstance(step, FoodStep):
        return True
    food = after.foods[step.food]
    if after.players[step.seat].left:
        return False
    if isinstance(step, Cover | Taint):
        return food.owner == step.seat
    if isinstance(step, Explore) and food.owner == FRESH and food.group:
        return False
    splashing = isinstance(step, Splash) or (isinstance(step, Fight) and step.splash)
    if splashing and not food.strength.splash:
        return False
    ids = (step.food, step.target) if isinstance(step, Fight | Splash) else (step.food,)
    return all(after.foods[at].owner == before.foods[at].owner for at in ids)
