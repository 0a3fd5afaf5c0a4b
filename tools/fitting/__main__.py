"""Each stage plays more games, with the models so far, and fits them again to all the games."""

import os

# One thread gives the same weights on every run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import numpy as np

from referee.games import PACKAGES
from tools.fitting.calibration import calibrated
from tools.fitting.network import Network, Positions
from tools.fitting.positions import played


class Stage(NamedTuple):
    name: str
    games: int
    tables: list
    """Players and house rules, drawn for each game."""
    bots: tuple
    slips: float


class Recipe(NamedTuple):
    stages: tuple
    calibration: Stage
    units: int
    patience: float
    decay: float
    epochs: int


def _tables(players, **house_rules):
    return [(n, {k.replace("_", "-"): v for k, v in house_rules.items()}) for n in players]


_FRIDGES = _tables([2] * 8 + [3, 4])
_LUNCHES = [
    *_tables([2] * 12 + [3, 3, 4, 4]),
    *_tables([2, 4], decks="classic"),
    *_tables([3, 6], decks="classic", two_decks=True, neutral_foils=True),
]
_EXECUTIVE = _tables([2] * 8 + [3, 4, 5], executive=True)
_DESIGNERS = _tables([2, 2, 3, 4, 5]) + _tables([2, 4], quick_start=True)
_BOTH = ("sensible", "bold")
_MOSTLY_EXPERTS = ("expert", "expert", "sensible")


def _unseen(games, tables):
    return Stage("calibration", games, tables, ("sensible",), 0)


RECIPES = {
    "leftovers": Recipe(
        (
            Stage("bots", 1400, _FRIDGES, ("sensible",), 0.2),
            Stage("experts", 1200, _FRIDGES, _MOSTLY_EXPERTS, 0.05),
        ),
        _unseen(2500, _tables([2, 2, 3, 4])),
        units=40,
        patience=0.7,
        decay=1e-5,
        epochs=50,
    ),
    # Its weights were fitted on decks a few cards different, and the decks then tuned against them.
    "lunch-rush": Recipe(
        (Stage("bots", 4000, _LUNCHES, _BOTH, 0.15),),
        _unseen(2500, _LUNCHES[8:]),
        units=24,
        patience=0.8,
        decay=3e-5,
        epochs=14,
    ),
    "takeover": Recipe(
        (
            Stage("designers", 3000, _DESIGNERS, _BOTH, 0.1),
            Stage("bots", 5000, _EXECUTIVE, _BOTH, 0.12),
            Stage("experts", 3500, _EXECUTIVE, _MOSTLY_EXPERTS, 0.04),
        ),
        _unseen(6000, _DESIGNERS + _EXECUTIVE[4:]),
        units=24,
        patience=0.4,
        decay=1e-5,
        epochs=36,
    ),
}


def fit(records, recipe):
    by_seats = defaultdict(list)
    for record in records:
        by_seats[len(record.result)].append(record)
    sets = [Positions(each) for _, each in sorted(by_seats.items())]
    rows = [each.features[each.is_playing][::7] for each in sets]
    network = Network(np.concatenate(rows), recipe.units)
    for epoch in range(recipe.epochs):
        # At first only the results mean anything.
        patience = max(recipe.patience, 1 - 0.05 * epoch)
        network.epoch(sets, patience, 3e-3 * (1 - epoch / recipe.epochs) ** 2, recipe.decay)
    return network.text()


def by_model(game_id, stage, models, most_games):
    found = defaultdict(list)
    for number in range(min(stage.games, most_games)):
        for record in played(game_id, stage, models, number):
            found[record.model].append(record)
    return found


def remake(game_id, most_games=10**6):
    recipe, models, games = RECIPES[game_id], {}, defaultdict(list)
    for stage in recipe.stages:
        for name, records in by_model(game_id, stage, models, most_games).items():
            games[name] += records
            models[name] = fit(games[name], recipe)
    unseen = by_model(game_id, recipe.calibration, models, most_games)
    return {
        name: calibrated(text, unseen[name]) if unseen[name] else text
        for name, text in models.items()
    }


def write(game_id, models):
    folder = Path(import_module(f"{PACKAGES[game_id]}.expert").__file__).with_name("weights")
    for name, text in models.items():
        (folder / f"{name}.txt").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, if none is named")
    for game_id in parser.parse_args().games or RECIPES:
        write(game_id, remake(game_id))
