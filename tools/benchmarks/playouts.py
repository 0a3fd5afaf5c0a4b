"""Random playouts on one core against Catanatron's, and the lab's memory as games pile up."""

import argparse
import time
from collections import Counter
from itertools import count
from random import Random

import psutil
from catanatron import Color, Game, RandomPlayer

from referee.editions import load_content
from referee.games import all_games, lab_hints
from referee.lab.playout import RANDOM, play_out
from referee.lab.simulation import Experiment, simulate

PLAYERS, TURNS = 4, 10


def catan(seed):
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    game.play()
    return len(game.state.actions)


def ours(game):
    def play(seed):
        rng = Random(seed)
        setup = lab_hints(game.id).setup(PLAYERS, (), load_content(game.id), {}, rng)
        return len(play_out(game, setup, [RANDOM] * PLAYERS, rng).moves)

    return play


def moves_a_second(engines, seconds):
    """They take short turns, since a shared machine's speed drifts."""
    moves, spent, seeds = Counter(), Counter(), {name: count() for name in engines}
    for name, play in engines.items():
        play(next(seeds[name]))
    for turn in range(1, TURNS + 1):
        for name, play in engines.items():
            while spent[name] < seconds * turn / TURNS:
                began = time.process_time()
                moves[name] += play(next(seeds[name]))
                spent[name] += time.process_time() - began
    return {name: moves[name] / spent[name] for name in engines}


def megabytes(game, games):
    """Resident memory after a tenth, half and all of the games."""
    process, seen = psutil.Process(), []
    experiment = Experiment(game.id, load_content(game.id), PLAYERS, games, bots=(RANDOM,))
    simulate(experiment, 0, lambda _: seen.append(process.memory_info().rss / 1e6))
    return ", ".join(f"{seen[int(share * (len(seen) - 1))]:.0f}" for share in (0.1, 0.5, 1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=8)
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    engines = {game.id: ours(game) for game in all_games()}
    speeds = moves_a_second({"catan": catan, **engines}, options.seconds)
    target = speeds.pop("catan")
    print(f"Catanatron: {target:,.0f} moves a second. Target: 3 times as many.")
    for name, speed in speeds.items():
        print(f"{name}: {speed:,.0f} moves a second; {speed / target:.2f} times", flush=True)
    for game in all_games():
        memory = megabytes(game, options.games)
        print(f"{game.id}: {memory} MB after 10%, 50% and all of {options.games:,} games")


if __name__ == "__main__":
    main()
