"""What the model is told of each army. Points are counted in hundreds."""

from functools import lru_cache

from referee.core.model import Features
from referee.games.leftovers import fridge
from referee.games.leftovers.bots.style import odds, punch
from referee.games.leftovers.expert.prospects import Fridge, prospects
from referee.games.leftovers.state import FRESH, Food, State
from referee.games.leftovers.strength import Dice, very_cost
from referee.games.leftovers.turns import FOODS_PER_ACTION, actions_for
from referee.games.leftovers.winning import PLACES_TO_WIN

_FIGHTERS = 4
_FREE_QUALITY = 30
"""About the most that an Inedible can spend with no roll."""


def features(state: State) -> list[Features]:
    players, target = state.players, state.rules.target
    found = Fridge([[] for _ in players], [], [0] * len(fridge.places(state)))
    for food in state.foods:
        if food.owner != FRESH:
            found.armies[food.owner].append(food)
        elif food.group:
            found.fresh.append(food)
        else:
            found.unexplored[food.place] += 1
    for army in found.armies:
        army.sort(key=lambda food: -punch(food.strength.offence))
    order = [seat for seat in state.order if found.armies[seat]]
    up = order.index(state.turn) + (not state.actions) if state.turn in order else 0
    pace = [min(1.2, (player.active + player.bank) / target) for player in players]
    all_foods = sum([player.foods for player in players])
    told: list[Features] = [()] * len(players)
    threats = {}
    for wait, seat in enumerate(order[up:] + order[:up]):
        army, now = found.armies[seat], state.actions if seat == state.turn else 0
        actions = actions_for(len(army), state.rules.round_down)
        gain, hopes = prospects(state, found, seat, now, actions)
        places, force = _places(found, seat, now, actions), _force(state, seat, army, now, actions)
        threats[seat] = (pace[seat], gain, places[0], force[0])
        told[seat] = (
            *_points(state, seat, army),
            *_growth(state, seat, army),
            *places,
            *force,
            *hopes,
            len(army) / 8,
            1 / len(army),
            actions / 2,
            float(len(army) % FOODS_PER_ACTION == 0),
            float(len(army) % FOODS_PER_ACTION == 1),
            float(seat == state.turn),
            now / 2,
            wait / len(order),
            1 / max(1, all_foods - len(army)),
            sum(found.unexplored) / 10,
            min(state.round, 25) / 12,
            len(order) / 4,
        )
    for seat in order:
        rivals = [threat for other, threat in threats.items() if other != seat]
        told[seat] = (*told[seat], *map(max, zip(*rivals or [threats[seat]], strict=True)))
    return told


def _growth(state: State, seat: int, army: list[Food]) -> Features:
    """How much better its two best fighters could be made, and at what risk."""
    bank, quality, found = state.players[seat].bank, state.rules.content.quality, list[float]()
    for food in (army * 2)[:2]:
        verys = [quality[name] for name in food.qualities if name not in food.very]
        safe = max([q.offence + q.defence for q in verys if very_cost(q) <= bank + 5], default=0)
        found += (
            min(safe, 3) / 2,
            0.0 if food.safe_quality else min(len(food.qualities) + 1, 6) / 4,
        )
    return (*found, min([len(food.qualities) for food in army]) / 2)


def _points(state: State, seat: int, army: list[Food]) -> Features:
    me, quality, target = state.players[seat], state.rules.content.quality, state.rules.target
    verys = [name for food in army for name in food.qualities if name not in food.very]
    safe = sum([very_cost(quality[name]) for name in verys])
    safe += _FREE_QUALITY * sum([food.safe_quality for food in army])
    short = max(0, target - me.active - me.bank)
    return (
        me.active / target,
        me.bank / 100,
        min(me.bank, 20) / 20,
        (1 - short / target) ** 2,
        (1 - short / target) ** 6,
        float(not short),
        float(seat == state.turn and not short),
        float(me.active + min(me.bank, safe) >= target),
        min(safe, 100) / 100,
        max(0, 1 - max(0, target - me.active - min(me.bank, safe)) / 60),
        max(0, 1 - short / 30),
    )


def _places(found: Fridge, seat: int, now: int, actions: int) -> Features:
    """How many actions three places would take, if every fight were won."""
    steps = [2 * items for items in found.unexplored]
    for food in found.fresh:
        steps[food.place] += 1
    for other, army in enumerate(found.armies):
        for food in army if other != seat else ():
            steps[food.place] += 2 - (seat in food.explored_by)
    held = {food.place for food in found.armies[seat]}
    nearest = sorted([n or place not in held for place, n in enumerate(steps)])[:PLACES_TO_WIN]
    to_go = max(1, sum(nearest))
    return (
        2 / (1 + to_go),
        float(not nearest[0]),
        float(not nearest[1]),
        min(to_go, 20) / 10,
        float(to_go <= now),
        float(to_go <= actions),
        float(to_go <= now + actions),
    )


@lru_cache(maxsize=1024)
def _edge(offence: Dice, tired: int) -> float:
    """How often this offence wins a mix of ordinary fights."""
    fights = (Dice(1), 2, True), (Dice(2), 0, True), (Dice(1), 0, True), (Dice(1, 2), 2, False)
    return sum(odds(offence, guard, tired, *rest) for guard, *rest in fights) / len(fights)


def _force(state: State, seat: int, army: list[Food], now: int, actions: int) -> Features:
    fighters = army[: _FIGHTERS + 1]
    rested = [_edge(food.strength.offence, 0) for food in fighters] + [0.0] * _FIGHTERS
    today = sorted([_edge(f.strength.offence, f.tired) for f in fighters], reverse=True)
    tomorrow = today
    if seat == state.turn:
        edges = [_edge(food.strength.offence, food.tired * food.attacked) for food in fighters]
        tomorrow = sorted(edges, reverse=True)
    guards = [punch(food.strength.defence) for food in army] + [0.0]
    return (
        *rested[:_FIGHTERS],
        punch(army[0].strength.offence) / 15,
        sum([punch(food.strength.offence) for food in army[1:3]]) / 20,
        sum(today[:now]),
        sum(tomorrow[:actions]),
        tomorrow[0],
        guards[0] / 8,
        guards[1] / 8,
        sum(guards) / 20,
        sum([min(food.strength.splash, 6) for food in army]) / 10,
    )
