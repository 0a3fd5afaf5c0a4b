"""A turn: its actions, the choice of what to do with them, and its end (ML6, ML7, ML18)."""

from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from referee.core.errors import IllegalMoveError
from referee.core.moves import Move, Prompt, Ruling
from referee.games.leftovers import exploring, fighting, fridge, spending
from referee.games.leftovers.state import FRESH, Food, Judged, State
from referee.games.leftovers.tables import LEAST_SPEND, PLACE_SIZE
from referee.text import Message

FOODS_PER_ACTION = 4
END = Move("end")
_ACTIONS = {"explore": exploring.explore, "attack": fighting.attack, "shuffle": exploring.shuffle}
_FREE = {"buy": spending.spend, "very": spending.spend, "cover": exploring.choose_cover}


class Reach(NamedTuple):
    """What a seat could do with an action."""

    mine: list[Food]
    explorable: list[Food]
    targets: list[Food]
    havens: list[int]
    """The places that any of its foods may be shuffled to. Each may also stay in its own."""


def actions_for(foods: int, round_down: bool = False) -> int:
    return max(1, foods // FOODS_PER_ACTION) if round_down else -(-foods // FOODS_PER_ACTION)


def reach(state: State, seat: int) -> Reach:
    mine: list[Food] = []
    unexplored: list[Food] = []
    strangers: list[Food] = []
    targets: list[Food] = []
    items, blocked = [0] * len(fridge.places(state)), set()
    for food in state.foods:
        items[food.place] += 1
        owner = food.owner
        if owner == FRESH:
            if food.group:
                targets.append(food)
            else:
                unexplored.append(food)
                blocked.add(food.place)
        elif owner == seat:
            mine.append(food)
        elif seat in food.explored_by:
            targets.append(food)
        else:
            strangers.append(food)
    held = {food.place for food in mine}
    explorable = unexplored + [food for food in strangers if food.place not in blocked]
    havens = [at for at, n in enumerate(items) if not n or (n < PLACE_SIZE and at in held)]
    return Reach(mine, explorable, targets, [] if state.rules.first_game else havens)


# Listing the moves is most of the cost of a simulated game, so each is made only once.
class _Moves(dict[int, Move]):
    """The moves that differ only in their last argument, by that argument."""

    def __init__(self, kind: str, *first: int) -> None:
        self.kind, self.first = kind, first

    def __missing__(self, last: int) -> Move:
        return self.setdefault(last, Move(self.kind, (*self.first, last)))


_explore, _id = _Moves("explore").__getitem__, attrgetter("id")


@lru_cache(maxsize=256)
def _moves_of(food: int) -> tuple[Callable[[int], Move], Callable[[int], Move]]:
    return _Moves("attack", food).__getitem__, _Moves("shuffle", food).__getitem__


def _actions(state: State, seat: int) -> tuple[Move, ...]:
    """Every way to use an action, and then to end the turn."""
    mine, explorable, targets, havens = reach(state, seat)
    moves, ids = [*map(_explore, map(_id, explorable))], [*map(_id, targets)]
    for food in mine:
        attacks, shuffles = _moves_of(food.id)
        moves += map(attacks, ids)
        moves += map(shuffles, havens)
        if food.place not in havens and not state.rules.first_game:
            moves.append(shuffles(food.place))
    moves.append(END)
    return tuple(moves)


@lru_cache(maxsize=256, typed=True)
def _asking(name: str, _seat: int, actions: int, first_game: bool) -> Message:
    if not actions:
        return Message("{name} has no actions left: spend points, or end the turn.", name=name)
    if first_game:
        return Message(
            "{name} has {actions:# action|# actions}: explore or attack.",
            name=name,
            actions=actions,
        )
    return Message(
        "{name} has {actions:# action|# actions}: explore, attack or shuffle.",
        name=name,
        actions=actions,
    )


def ask_action(state: State) -> Prompt:
    seat, player, known = state.turn, state.players[state.turn], state.foods.worked_out
    if state.actions:
        moves = known.get(seat) or known.setdefault(seat, _actions(state, seat))
    else:
        moves = (END,)
    if player.bank >= LEAST_SPEND:
        purchases = []
        for food in fridge.foods_of(state, seat):
            purchases += spending.purchases(state, food, player.bank)
        moves = (*moves[:-1], *purchases, END)
    # With secret armies, `cover` is legal too, and a turn never ends by itself.
    secret, text = (
        state.rules.secret,
        _asking(player.name, seat, state.actions, state.rules.first_game),
    )
    return Prompt("action", (seat,), text, moves, None, "", "", secret, secret)


def act(state: State, move: Move) -> Judged:
    if move.kind in _ACTIONS:
        if not state.actions:
            raise IllegalMoveError(
                Message("{name} has no actions left.", name=state.players[state.turn].name), "ML6"
            )
        return _ACTIONS[move.kind](state._replace(actions=state.actions - 1, find=None), move)
    if move.kind in _FREE:
        return _FREE[move.kind](state, move)
    if move != END:
        raise IllegalMoveError(Message("Use an action, spend points or end the turn."), "ML6")
    seat = state.turn
    rested = [
        food._replace(tired=food.tired if food.attacked else 0, attacked=False)
        for food in state.foods
        if food.tired and food.owner == seat
    ]
    return next_turn(fridge.put(state, *rested) if rested else state)


def next_turn(state: State) -> Judged:
    """The turn passes down the fridge. The first of all is the top shelf's."""
    at = state.order.index(state.turn) + 1 if state.round else len(state.order)
    for seat in state.order[at:]:
        if not state.players[seat].out:
            return begin_turn(state, seat)
    first = next(seat for seat in state.order if not state.players[seat].out)
    return begin_turn(state._replace(round=state.round + 1), first)


def begin_turn(state: State, seat: int) -> Judged:
    player = state.players[seat]
    actions = actions_for(player.foods, state.rules.round_down)
    opening = _opening(player.name, seat, actions, player.foods)
    return state._replace(turn=seat, actions=actions), opening


@lru_cache(maxsize=1024, typed=True)
def _opening(name: str, _seat: int, actions: int, foods: int) -> Ruling:
    text = Message(
        "{name}’s turn: {actions:# action|# actions} for {foods:# food|# foods}.",
        name=name,
        actions=actions,
        foods=foods,
    )
    return Ruling(text, ("ML6", "ML7"))
