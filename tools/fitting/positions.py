"""Plays games between bots, and keeps what a model would be told of each quiet position."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from referee.core.autoplay import draw
from referee.core.model import Model
from referee.core.slips import Habit, slipping
from referee.editions import load_content
from referee.experts import get_expert
from referee.games import get_game, lab_hints
from referee.lab.playout import bot_named

_LONGEST, _MOST_MOVES = 1500, 16
_model = cache(Model)


class Outlooks(NamedTuple):
    """Every move that the expert would weigh in one game, and all that each could lead to."""

    movers: np.ndarray
    """By position."""
    played: np.ndarray
    """By position, which of its moves that was."""
    endings: np.ndarray
    """By position, move and seat, the chance of winning there and then. -1 pads the moves."""
    origins: np.ndarray
    """For each of the positions that follow, the position and the move that it came of."""
    odds: np.ndarray
    features: np.ndarray


class Record(NamedTuple):
    """One game, from one point of view."""

    model: str
    features: np.ndarray
    """By position, seat and feature."""
    result: list
    outlooks: Outlooks | None = None


def played(game_id, stage, models, number):
    game, rng = get_game(game_id), Random(f"fitting/{stage.name}/{number}")
    get_expert(game).models = {name: _model(text) for name, text in models.items()}
    players, house_rules = rng.choice(stage.tables)
    setup = lab_hints(game_id).setup(players, (), load_content(game_id), house_rules, rng)
    bots = [bot_named(game, rng.choice(stage.bots)) for _ in range(players)]
    states, moves = [game.start(setup)], []
    while (prompt := game.prompt(states[-1])) and len(states) < _LONGEST:
        move = draw(prompt, rng)
        if not prompt.weights:
            seat = prompt.seats[0]
            view = game.view(states[-1], seat)
            meant = bots[seat](view, prompt, seat, rng)
            move = _strayed(game, stage, meant, view, prompt, rng)
        moves.append(move)
        states.append(game.apply(states[-1], move)[0])
    if prompt:
        return []
    result = get_expert(game).chances(states.pop())
    if game_id == "leftovers" and not stage.slips:
        return [_record(get_expert(game), [state for state in states if state.round], result)]
    if game_id == "leftovers":
        return [_with_outlooks(get_expert(game), states, moves, result)]
    return [
        _record(get_expert(game), views, result) for views in _VIEWS[game_id](game, states, rng)
    ]


def _strayed(game, stage, meant, view, prompt, rng):
    """Now and then another move, to show the model what follows one that no bot would choose."""
    if game.id != "leftovers":
        return slipping(lambda *_: meant, Habit(stage.slips))(view, prompt, prompt.seats[0], rng)
    if not view.round or rng.random() >= stage.slips:
        return meant
    return rng.choice(get_expert(game).options(view, prompt, 0))


def _array(told):
    nobody = (0.0,) * max(map(len, told[0]))
    return np.array([[seat or nobody for seat in seats] for seats in told], np.float32)


def _record(expert, views, result):
    told = [expert.features(view) for view in views if expert.is_quiet(view)]
    return Record(told[0][0], _array([seats for _, seats in told]), result)


def _with_outlooks(expert, states, moves, result):
    """Leftovers is slow to simulate, so each game teaches every move and every roll."""
    known = {}

    def features(state):
        key = state.players, state.foods, state.turn, state.actions, state.round
        return known.get(key) or known.setdefault(key, expert.features(state))

    told, movers, played, endings, leaves = [], [], [], [], []
    for state, move in zip(states, moves, strict=True):
        if not (state.round and expert.is_quiet(state)):
            continue
        options = list(dict.fromkeys((*expert.options(state, expert.game.prompt(state), 0), move)))
        endings.append(np.full((_MOST_MOVES, len(result)), -1.0))
        for nth, option in enumerate(options):
            endings[-1][nth] = 0
            for odds, leaf in _leaves(expert, expert.game.apply(state, option)[0]):
                if leaf.outcome:
                    endings[-1][nth] += odds * np.array(expert.chances(leaf))
                else:
                    leaves.append(((len(told), nth), odds, features(leaf)[1]))
        told.append(features(state))
        movers.append(state.turn)
        played.append(options.index(move))
    origins, odds, after = zip(*leaves, strict=True)
    arrays = map(np.array, (movers, played, endings, origins, odds))
    outlooks = Outlooks(*arrays, _array(after))
    return Record(told[0][0], _array([seats for _, seats in told]), result, outlooks)


def _leaves(expert, state):
    if state.outcome or expert.is_quiet(state):
        return [(1.0, state)]
    prompt = expert.game.prompt(state)
    if not prompt.weights:
        return _leaves(expert, expert.game.play(state, expert.options(state, prompt, 1)[0])[0])
    results = [(odds, after) for odds, after in expert.results(state, prompt) if odds]
    return [(odds * more, leaf) for odds, after in results for more, leaf in _leaves(expert, after)]


def _turns(game, states, rng):
    """The first of two dice tells the model nothing."""
    return [[state for state in states if not state.step.dice]]


def _hands(game, states, rng):
    """Two seats' views, sometimes an onlooker's, and the Scorekeeper's."""
    # A decision is weighed by the position before the cards that follow it are drawn.
    pairs = pairwise(states)
    states = [now for was, now in pairs if not (was.owed and now.owed) and was.phase != "first"]
    seats = rng.sample(states[0].playing, 2)
    for seat in [*seats, None] if rng.random() < 0.25 else seats:
        yield [game.view(state, seat) for state in states]
    keeper = replace(states[0].rules, full=False)
    yield list({len(state.visits): state._replace(rules=keeper) for state in states}.values())


_VIEWS = {"takeover": _turns, "lunch-rush": _hands}
