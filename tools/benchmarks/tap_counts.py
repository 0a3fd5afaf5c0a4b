"""How many taps whole games take, counted on the real screens."""

import argparse
from importlib import import_module
from random import Random

from referee.games import PACKAGES, get_game
from referee.play import dice


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    dice.DICE = Random(options.seed)
    for game in options.only or PACKAGES:
        counter = import_module(f"tools.benchmarks.tap_counts_{game.replace('-', '_')}")
        print(get_game(game).title)
        for label, taps in counter.count(options.games, options.seed).items():
            print(f"  {label}: {taps:.2f}", flush=True)


if __name__ == "__main__":
    main()
