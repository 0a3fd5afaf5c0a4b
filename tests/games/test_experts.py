"""The experts. How strong they are is for `tools.benchmarks.experts`."""

from random import Random

import numpy as np
import pytest

from referee.core.corrections import LEAVE
from referee.core.model import Model
from referee.core.moves import Move
from referee.core.odds import percent
from referee.experts import get_expert
from referee.games import get_game
from referee.lab.playout import play_out
from tests.matches import steps
from tests.server import new_match
from tools.fitting import __main__ as fitting
from tools.fitting.network import Network

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
DEALT = {"level": "full", "dealt": True}
TABLES = [
    ("leftovers", 3, {}),
    ("leftovers", 2, {"secret-armies": True, "kept-sixes": True, "halve-again": True}),
    ("lunch-rush", 4, DEALT | {"decks": "restaurants"}),
    ("lunch-rush", 2, DEALT | {"neutral-foils": True, "any-meal": True}),
    ("takeover", 5, {"executive": True}),
    ("takeover", 3, {"states": "players", "risky-battles": True, "round-limit": 20}),
]


def start(game, players, house_rules):
    return new_match(game, NAMES[:players], **house_rules)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_suggestion_is_legal_and_explained_and_the_chances_add_up(table):
    suggested, expert = 0, get_expert(get_game(table[0]))
    for match in list(steps(start(*table), seed=1, style="bold"))[:300]:
        if expert.has_begun(match.state):
            chances = expert.chances(expert.charted(match.state))
            assert sum(chances) == pytest.approx(1) and min(chances) >= 0
        if (prompt := match.prompt) and len(prompt.moves) > 1:
            seat = prompt.seats[0]
            if expert.can_weigh(view := match.game.view(match.state, seat), prompt):
                move, text, reason = expert.suggest(view, prompt, seat)
                assert move in prompt.moves
                best = max(chances[seat] for chances in expert.weigh(view, prompt).values())
                assert text[0].isupper() and f"chance of winning at {percent(best)}" in reason
                suggested += 1
    assert suggested


@pytest.mark.parametrize("table", TABLES[::2], ids=str)
def test_one_who_has_left_has_no_chance(table):
    *_, match = (step for step in steps(start(*table), seed=2) if step.number <= 40)
    left = match.play(Move(LEAVE, (1,)))
    chances = get_expert(match.game).chances(get_expert(match.game).charted(left.state))
    assert chances[1] == 0 and sum(chances) == pytest.approx(1)


@pytest.mark.parametrize("table", [TABLES[1], TABLES[3], ("takeover", 2, {"executive": True})])
def test_it_beats_the_random_bot(table):
    match, won = start(*table), 0
    for seed in range(6):
        styles = ["expert", "random"][:: -1 if seed % 2 else 1]
        state = play_out(match.game, match.setup, styles, Random(seed)).state
        won += match.game.outcome(state).winners == (seed % 2,)
    assert won >= 5


def test_a_written_model_gives_the_chances_that_it_was_fitted_to():
    rng = np.random.default_rng(0)
    features = rng.random((50, 3, 9), np.float32)
    network = Network(features, units=6)
    network.weights = [rng.normal(0, 0.3, each.shape) for each in network.weights]
    model = Model(network.text())
    for told, chances in zip(features, network.chances(features), strict=True):
        assert model.chances(told.tolist()) == pytest.approx(chances, abs=0.005)


@pytest.mark.slow
@pytest.mark.parametrize("game", fitting.RECIPES)
def test_the_command_that_remakes_the_models_runs(game, monkeypatch):
    expert = get_expert(get_game(game))
    monkeypatch.setattr(expert, "models", expert.models)
    remade, released = fitting.remake(game, most_games=3), get_expert.__wrapped__(get_game(game))
    assert remade.keys() == released.models.keys()
    for name, text in remade.items():
        features = len(text.split("\n\n")[0].split()) - 2
        # Raises if the features have changed, and the models have not been remade.
        assert released.models[name].chances([[0.0] * features] * 2) == [0.5, 0.5]
