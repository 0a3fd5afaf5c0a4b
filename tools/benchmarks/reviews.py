"""Whether a review's chances come true, whether its verdicts do, and how long it takes."""

import argparse
import time
from itertools import cycle
from random import Random
from statistics import fmean, median, stdev

from referee.core.match import Match
from referee.core.moves import Move
from referee.editions import load_content
from referee.experts import get_expert
from referee.games import get_game, lab_hints
from referee.lab.playout import play_out
from referee.review.reviewer import review

TABLES = {
    "leftovers": ("leftovers", {}),
    "lunch-rush": ("lunch-rush", {}),
    "scorekeeper": ("lunch-rush", {}),
    "takeover": ("takeover", {}),
    "executive": ("takeover", {"executive": True}),
}
_PLAYERS = (2, 3, 2, 4)
_LOOKS = 16
"""Positions taken from each game, at random."""


def simulated(table, seed, styles):
    game_id, house_rules = TABLES[table]
    game, rng = get_game(game_id), Random(seed)
    setup = lab_hints(game_id).setup(len(styles), (), load_content(game_id), house_rules, rng)
    return Match.begin(game, setup), play_out(game, setup, styles, rng).moves


def as_scorekeeper(start, moves):
    """The same lunch, entered with each customer's final score."""
    full = start.play(*moves).state
    house_rules = {**start.setup.house_rules, "level": "scorekeeper", "dealt": False}
    setup = start.game.setup(start.setup.players, start.setup.content, house_rules)
    entered = [Move("first", (full.first,))]
    for customer, _, _ in full.visits:
        if customer.holder is None:
            entered.append(Move("walked-out"))
            continue
        entered += [Move("served", (customer.holder,)), Move("die", (customer.hunger,))]
        entered.append(Move("serve", (sum(customer.meal),)) if customer.meal else Move("no-food"))
        for card in customer.foils:
            if full.rules.foils[card].effect in (
                "double",
                "tip",
                "complaint",
                "no-loss",
                "no-waste",
            ):
                entered.append(Move("foil", (full.rules.foils[card].id,)))
    return Match.begin(start.game, setup), [*entered, Move("end", ("deck",))]


def calibration(table, games, seed):
    tenths = [[] for _ in range(10)]
    for number, players in zip(range(games), cycle(_PLAYERS)):
        start, moves = simulated(table, f"{seed}/{number}", ["sensible"] * players)
        if table == "scorekeeper":
            start, moves = as_scorekeeper(start, moves)
        expert, states = get_expert(start.game), [start.state]
        for move in moves:
            states.append(start.game.apply(states[-1], move)[0])
        result = expert.chances(states.pop())
        charted = [state for state in states if expert.has_begun(state)]
        for state in Random(number).choices(charted, k=_LOOKS):
            for chance, won in zip(expert.chances(expert.charted(state)), result, strict=True):
                tenths[min(9, int(10 * chance))].append(won - chance)
    gaps = [100 * fmean(tenth) for tenth in tenths if tenth]
    print(f"  won less said, by tenth: {' '.join(f'{gap:+.1f}' for gap in gaps)}; target within 5")


def speed_and_verdicts(table, games, seed):
    """An easy player meets a sensible one. Were the verdicts exact, luck would average nothing."""
    simulating, reviewing, accounts = 0.0, [], []
    for number in range(games):
        began = time.process_time()
        simulated(table, f"{seed}/{number}", ["sensible"] * 2)
        simulating += (time.process_time() - began) / games
        start, moves = simulated(table, f"{seed}/{number}", ["easy", "sensible"])
        match = start.replay((move,) for move in moves)
        began = time.process_time()
        accounts.append(review(match).accounts[0])
        reviewing.append(time.process_time() - began)
    took, luck = median(reviewing), [100 * account.luck for account in accounts]
    print(f"  a review takes {1000 * took:.0f} ms, or {took / simulating:.0f} games; target 50")
    print(
        f"  the easy player's decisions {100 * fmean(a.own_decisions for a in accounts):+.0f} "
        f"points, the sensible rival's {100 * fmean(a.rivals_decisions for a in accounts):+.0f}, "
        f"and luck {fmean(luck):+.0f} ± {2 * stdev(luck) / games**0.5:.0f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument("--games", type=int, default=1500, help="for the calibration")
    parser.add_argument("--reviews", type=int, default=100)
    parser.add_argument("--seed", default="2026")
    options = parser.parse_args()
    for table in options.only or TABLES:
        print(table, flush=True)
        if options.games:
            calibration(table, options.games, options.seed)
        if options.reviews and table != "scorekeeper":
            speed_and_verdicts(table, options.reviews, options.seed)


if __name__ == "__main__":
    main()
