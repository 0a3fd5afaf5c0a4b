"""Whether each character on the ladder beats the one below."""

import argparse
from itertools import pairwise
from random import Random

from referee.core.characters import CHARACTERS
from referee.editions import load_content
from referee.games import PACKAGES, get_game, lab_hints
from referee.lab.playout import play_out


def share(game, lower, upper, games, seed):
    """They take each seat by turns. A shared win counts half."""
    won = 0.0
    for number in range(games):
        rng, seat = Random(f"{seed}/{upper}/{number}"), number % 2
        setup = lab_hints(game.id).setup(2, (), load_content(game.id), game.alone, rng)
        ended = game.outcome(play_out(game, setup, [upper, lower][:: 1 - 2 * seat], rng).state)
        winners = ended and ended.winners
        won += (seat in winners) / len(winners) if winners else 0.5
    return won / games


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rungs", default="12345", help="counted from the foot")
    parser.add_argument("--seed", default="2026")
    options = parser.parse_args()
    for game in map(get_game, options.only or PACKAGES):
        print(f"{game.title}; target 55%, within {98 / options.games**0.5:.1f} points")
        for rung, (lower, upper) in enumerate(pairwise(CHARACTERS), 1):
            if str(rung) in options.rungs:
                won = share(game, lower.id, upper.id, options.games, options.seed)
                print(f"  {upper.name} beats {lower.name} in {won:.1%}", flush=True)


if __name__ == "__main__":
    main()
