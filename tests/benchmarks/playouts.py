"""Random playouts on one core against Catanatron's, and the lab's memory as games pile up."""

import argparse
import time
from itertools import count
from random import Random

import psutil
from catanatron import Color, Game, RandomPlayer

from referee.editions import load_content
from referee.games import all_games, lab_hints
from referee.lab.playout import RANDOM, play_out
from referee.lab.simulation import Experiment, simulate

PLAYERS = 4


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


def moves_a_second(play, seconds):
    play(0)
    moves, seeds, began = 0, count(1), time.process_time()
    while (spent := time.process_time() - began) < seconds:
        moves += play(next(seeds))
    return moves / spent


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
    target = moves_a_second(catan, options.seconds)
    print(f"Catanatron: {target:,.0f} moves a second. Target: at least as many.")
    for game in all_games():
        speed = moves_a_second(ours(game), options.seconds)
        print(f"{game.id}: {speed:,.0f} moves a second; {speed / target:.2f} times", flush=True)
    for game in all_games():
        memory = megabytes(game, options.games)
        print(f"{game.id}: {memory} MB after 10%, 50% and all of {options.games:,} games")


if __name__ == "__main__":
    main()
