"""Plays every pair of Leftovers presets, and counts the games in which each quality is bought.

The tables aim at a median of 8 to 16 rounds, 95% of games within 35, a capture between rivals in
70%, and each way of winning in 3%. A preset should win 43% to 57% against the field, one match-up
at 55% or more, and lose one. Some presets miss those last two with bold bots or experts.
"""

import argparse
from collections import Counter
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random

from referee.editions import load_content
from referee.games.leftovers import GAME
from referee.games.leftovers.lab import LAB
from referee.lab.playout import bot_names, play_out
from referee.lab.simulation import cores
from referee.lab.tally import Share, Tally
from referee.lab.workers import shared_out

FIELD, MATCH_UP = (0.43, 0.57), 0.55


def pairs_of(content):
    return list(combinations(content.army, 2))


def match_up(content, options, at):
    """The pair, its games, and how many of those saw each quality bought."""
    pair, tally, bought = pairs_of(content)[at], Tally(), Counter()
    styles, rules = [options.bot] * 2, dict.fromkeys(options.house_rule, True)
    for number in range(options.games):
        rng = Random(f"{options.seed}/{'/'.join(pair)}/{number}")
        setup = LAB.setup(2, pair, content, rules, rng)
        playout = play_out(GAME, setup, styles, rng)
        tally.add(GAME, setup, styles, playout)
        bought.update({move.args[1] for move in playout.moves if move.kind == "buy"})
    return pair, tally, bought


def shown(share):
    return f"{share.value:.1%} ({100 * share.low:.1f} to {100 * share.high:.1f})"


def print_match_ups(armies, wins, field):
    print("| wins against |", " | ".join(armies), "| the field |")
    for army in armies:
        cells = (f"{wins[army, other].value:.1%}" if other != army else "" for other in armies)
        print(f"| {army} |", " | ".join(cells), f"| {shown(field[army])} |")
    for army in armies:
        shares = [wins[army, other].value for other in armies if other != army]
        if not FIELD[0] <= field[army].value <= FIELD[1]:
            print(f"Missed: {army} is outside {FIELD[0]:.0%} to {FIELD[1]:.0%}.")
        if max(shares) < MATCH_UP:
            print(f"Missed: {army} wins no match-up {MATCH_UP:.0%} of the time.")
        if min(shares) >= 0.5:
            print(f"Missed: {army} loses no match-up.")


def print_games(content, total, bought):
    for name, quantile in (("Median", 0.5), ("95% end within", 0.95)):
        print(name, "{} rounds ({} to {})".format(*total.length_at(quantile)))
    qualities = {name: Share.of(bought[name], total.games) for name in content.quality}
    for title, shares in (
        ("Wins by seat", total.wins_by("seat")),
        ("Endings", total.shares(total.endings)),
        ("Games with", total.shares(total.events)),
        ("Games in which it is bought", qualities),
    ):
        print(f"{title}:", *(f"  {key}: {shown(share)}" for key, share in shares.items()), sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600, help="For each pair.")
    parser.add_argument("--bot", choices=bot_names(GAME), default="sensible")
    parser.add_argument("--house-rule", action="append", default=[], help="A switch to turn on.")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--edition", type=Path)
    parser.add_argument("--workers", type=int, default=cores(), help="0 stays in one process.")
    options = parser.parse_args()
    content = load_content(GAME.id, options.edition)
    job, tasks = partial(match_up, content, options), range(len(pairs_of(content)))
    results = shared_out(job, tasks, options.workers, bool) if options.workers else map(job, tasks)
    total, bought, wins = Tally(), Counter(), {}
    for pair, tally, purchases in results:
        total, bought = total + tally, bought + purchases
        for army, other in (pair, pair[::-1]):
            wins[army, other] = tally.wins_by("side")[army]
    print_match_ups(list(content.army), wins, total.wins_by("side"))
    print_games(content, total, bought)


if __name__ == "__main__":
    main()
