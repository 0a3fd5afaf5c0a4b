"""A turn: its actions, the choice of what to do with them, and its end (ML6, ML7, ML18)."""

from functools import lru_cache
from typing import NamedTuple

from referee.core.errors import IllegalMoveError
from referee.core.moves import Move, Prompt, Ruling
from referee.core.words import count
from referee.games.leftovers import exploring, fighting, fridge, spending
from referee.games.leftovers.state import FRESH, Food, Judged, State
from referee.games.leftovers.tables import LEAST_SPEND, PLACE_SIZE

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
    items = [0] * len(fridge.places(state))
    for food in state.foods:
        owner = food.owner
        items[food.place] += 1
        if owner == seat:
            mine.append(food)
        elif owner == FRESH:
            (targets if food.group else unexplored).append(food)
        else:
            (targets if seat in food.explored_by else strangers).append(food)
    blocked, held = {food.place for food in unexplored}, {food.place for food in mine}
    explorable = unexplored + [food for food in strangers if food.place not in blocked]
    havens = [at for at, n in enumerate(items) if not n or (at in held and n < PLACE_SIZE)]
    return Reach(mine, explorable, targets, havens)


# Listing the moves is most of the cost of a simulated game, so each is made only once.
class _Moves(dict[int, Move]):
    """The moves that differ only in their last argument, by that argument."""

    def __init__(self, kind: str, *first: int) -> None:
        self.kind, self.first = kind, first

    def __missing__(self, last: int) -> Move:
        return self.setdefault(last, Move(self.kind, (*self.first, last)))


_EXPLORES = _Moves("explore")


@lru_cache(maxsize=256)
def _moves_of(food: int) -> tuple[_Moves, _Moves]:
    return _Moves("attack", food), _Moves("shuffle", food)


def ask_action(state: State) -> Prompt:
    seat, player, moves = state.turn, state.players[state.turn], []
    if state.actions:
        mine, explorable, targets, havens = reach(state, seat)
        aims = [food.id for food in targets]
        moves = [_EXPLORES[food.id] for food in explorable]
        for food in mine:
            attacks, shuffles = _moves_of(food.id)
            moves += map(attacks.__getitem__, aims)
            moves += map(shuffles.__getitem__, havens)
            if food.place not in havens:
                moves.append(shuffles[food.place])
        text = f"{player.name} has {count(state.actions, 'action')}: explore, attack or shuffle."
    else:
        text = f"{player.name} has no actions left: spend points, or end the turn."
    if player.bank >= LEAST_SPEND:
        for food in mine if state.actions else fridge.foods_of(state, seat):
            moves += spending.purchases(state, food, player.bank)
    # With secret armies, `cover` is legal too, and a turn never ends by itself.
    secret = state.rules.secret
    return Prompt("action", (seat,), text, (*moves, END), private=secret, open_ended=secret)


def act(state: State, move: Move) -> Judged:
    if move.kind in _ACTIONS:
        if not state.actions:
            raise IllegalMoveError(f"{state.players[state.turn].name} has no actions left.", "ML6")
        return _ACTIONS[move.kind](state._replace(actions=state.actions - 1), move)
    if move.kind in _FREE:
        return _FREE[move.kind](state, move)
    if move != END:
        raise IllegalMoveError("Explore, attack, shuffle, spend points or end the turn.", "ML6")
    tired = [food for food in state.foods if food.tired and food.owner == state.turn]
    rested = (f._replace(tired=f.tired if f.attacked else 0, attacked=False) for f in tired)
    return next_turn(fridge.put(state, *rested) if tired else state)


def next_turn(state: State) -> Judged:
    """The turn passes down the fridge. The first of all is the top shelf's."""
    at = state.order.index(state.turn) + 1 if state.round else len(state.order)
    later = [seat for seat in state.order[at:] if not state.players[seat].out]
    if later:
        return begin_turn(state, later[0])
    first = next(seat for seat in state.order if not state.players[seat].out)
    return begin_turn(state._replace(round=state.round + 1), first)


def begin_turn(state: State, seat: int) -> Judged:
    player = state.players[seat]
    actions = actions_for(player.foods, state.rules.round_down)
    text = f"{player.name}’s turn: {count(actions, 'action')} for {count(player.foods, 'food')}."
    return state._replace(turn=seat, actions=actions), Ruling(text, ("ML6", "ML7"))
