"""Exploring, covers and shuffling: who knows which food (ML8 to ML11, ML19, ML20)."""

from referee.core.dice import ask_die, face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import NO_RULING, Move, Prompt, Ruling
from referee.games.leftovers import fridge
from referee.games.leftovers.names import distinct, numbered
from referee.games.leftovers.state import FRESH, Cover, Explore, Food, Judged, State
from referee.games.leftovers.tables import PLACE_SIZE
from referee.games.leftovers.views import confided
from referee.text import Message, Text, sentences, term


def has_explored(seat: int, food: Food) -> bool:
    return bool(food.group) if food.owner == FRESH else seat in food.explored_by


def explore(state: State, move: Move) -> Judged:
    seat, food = state.turn, fridge.food_at(state, *move.numbers(1))
    if food.owner == seat or has_explored(seat, food):
        raise IllegalMoveError(
            Message("{food} needs no exploring.", food=fridge.label(state, food)), "ML10"
        )
    if fridge.is_butter(state, food):
        butter = food._replace(
            name=distinct(state, food, "Butter"), group=state.rules.content.butter_group
        )
        text = Message(
            "{name} explores the butter, which is {group}.",
            name=state.players[seat].name,
            group=term(butter.group),
        )
        return fridge.put(state, fridge.rated(state, butter)), Ruling(text, ("ML10",))
    if food.owner != FRESH:
        if any(f.place == food.place and f.owner == FRESH and not f.group for f in state.foods):
            place = fridge.place_name(state, food.place)
            raise IllegalMoveError(
                Message("Explore the {place}’s fresh food first.", place=place), "ML9", "ML10"
            )
        if not state.rules.secret:
            text = Message(
                "{name} explores {food}, and may now attack it.",
                name=state.players[seat].name,
                food=fridge.name_of(state, food),
            )
            known = food._replace(explored_by=food.explored_by | {seat})
            return fridge.put(state, known), Ruling(text, ("ML8", "ML11"))
    # The unseen roll for a rival's food follows at once, and speaks for both moves.
    text = Message(
        "{name} explores the {place}.",
        name=state.players[seat].name,
        place=fridge.place_name(state, food.place),
    )
    ruling = Ruling(text, ("ML8",)) if food.owner == FRESH else NO_RULING
    return state._replace(steps=(Explore(seat, food.id),)), ruling


def ask_explore(state: State, step: Explore) -> Prompt:
    food, name = state.foods[step.food], state.players[step.seat].name
    if food.owner != FRESH:
        text = Message("The referee rolls for {name}, unseen.", name=name)
        return ask_die("spy", step.seat, text, unseen=_purpose("spy", step.seat, food))
    text = Message(
        "{name} explores the {place}: roll for the food’s group.",
        name=name,
        place=fridge.place_name(state, food.place),
    )
    return ask_die("explore", step.seat, text)


def roll_explore(state: State, step: Explore, move: Move) -> Judged:
    face, food = face_of(move), state.foods[step.food]
    state, name = state._replace(steps=state.steps[1:]), state.players[step.seat].name
    if food.owner != FRESH:
        return _spy(state, step.seat, food, face)
    group = state.rules.content.group_by_roll[face].name
    state = identified(state, food, group)._replace(find=(step.seat, food.id))
    food = state.foods[food.id]
    text = Message(
        "{name} rolls {face}: {group}. It is {food}, worth {value}, which defends with {dice}.",
        name=name,
        face=face,
        group=term(group),
        food=fridge.name_of(state, food),
        value=food.strength.value,
        dice=food.strength.defence.words,
    )
    return state, Ruling(text, ("ML8", "ML31"))


def identified(state: State, food: Food, group: str) -> State:
    """With the fresh food explored, and given the next name of its group."""
    names = state.rules.content.names_of[group]
    found = dict(state.found)
    lap, nth = divmod(found.get(group, 0), len(names))
    found[group] = found.get(group, 0) + 1
    # The size of the fridge varies the first name from game to game.
    name = distinct(state, food, numbered(names[(state.foods.next_id + nth) % len(names)], lap + 1))
    state = fridge.put(state, fridge.rated(state, food._replace(name=name, group=group)))
    return state._replace(found=tuple(found.items()))


def bluffs(face: int, defence_score: int) -> bool:
    return face < defence_score


def _spy(state: State, seat: int, food: Food, face: int) -> Judged:
    # There is no bluffing about a food whose group everyone has seen.
    is_bluff = bluffs(face, food.strength.defence_score) and food.shown is None
    group = food.cover if is_bluff else food.group
    name, label = state.players[seat].name, fridge.label(state, food)
    told = food._replace(explored_by=food.explored_by | {seat}, told=(*food.told, (seat, group)))
    public = Message("{name} explores {food}.", name=name, food=label)
    full = sentences(
        public,
        Message("It seems to be {group}.", group=term(group))
        if food.shown is None
        else Message("It is {group}.", group=term(group)),
    )
    return fridge.put(state, told), confided(state, seat, full, public, "ML9", "ML11")


def ask_cover(state: State, step: Cover) -> Prompt:
    moves = tuple(Move("draw-cover", (group,)) for group in state.rules.content.group)
    text = Message("The referee draws a cover group, unseen.")
    purpose = _purpose("cover", step.seat, state.foods[step.food])
    return Prompt("cover", (step.seat,), text, moves, (1,) * len(moves), unseen=purpose)


def _purpose(kind: str, seat: int, food: Food) -> str:
    return f"{kind} by {seat}, of food {food.id} after {food.hidings}"


def draw_cover(state: State, step: Cover, move: Move) -> Judged:
    if move not in ask_cover(state, step).moves:
        raise IllegalMoveError(Message("A cover group has to be drawn first."), "ML11")
    food = state.foods[step.food]
    state = fridge.put(state, food._replace(cover=food.cover or str(move.args[0])))
    return state._replace(steps=state.steps[1:]), NO_RULING


def choose_cover(state: State, move: Move) -> Judged:
    move.expect(int, str)
    if not state.rules.secret:
        raise IllegalMoveError(Message("An open fridge has no cover groups."), "ML11")
    food, group = fridge.own_food(state, int(move.args[0])), str(move.args[1])
    if group not in state.rules.content.group:
        raise IllegalMoveError(Message("There is no food group “{group}”.", group=group), "ML31")
    full = Message(
        "{food} will pass for {group} when it can bluff.",
        food=fridge.name_of(state, food),
        group=term(group),
    )
    public = Message("{name} chooses a cover group.", name=state.players[state.turn].name)
    ruling = confided(state, state.turn, full, public, "ML11")
    return fridge.put(state, food._replace(cover=group)), ruling


def shuffle(state: State, move: Move) -> Judged:
    food_id, place = move.numbers(2)
    if state.rules.first_game:
        raise IllegalMoveError(Message("A first game has no shuffles."))
    food = fridge.own_food(state, food_id)
    if not 0 <= place < len(state.widths):
        raise IllegalMoveError(Message("There is no such place in the fridge."))
    there = fridge.place_name(state, place)
    owners = [other.owner for other in state.foods if other.place == place]
    if place != food.place and len(owners) == PLACE_SIZE:
        raise IllegalMoveError(Message("The {place} is full.", place=there), "ML5", "ML20")
    if owners and food.owner not in owners:
        raise IllegalMoveError(
            Message("Conquer a food in the {place} before you shuffle there.", place=there),
            "ML19",
            "ML20",
        )
    name, label = state.players[food.owner].name, fridge.label(state, food)
    text: Text = (
        Message("{name} shuffles {food} within the {place}.", name=name, food=label, place=there)
        if place == food.place
        else Message("{name} shuffles {food} to the {place}.", name=name, food=label, place=there)
    )
    if state.rules.shuffle_hides:
        food, text = forgotten(food), sentences(text, Message("Rivals must explore it again."))
    return fridge.shuffled(state, food, place), Ruling(text, ("ML19", "ML20"))


def forgotten(food: Food) -> Food:
    return food._replace(explored_by=frozenset(), told=(), shown=None, hidings=food.hidings + 1)
