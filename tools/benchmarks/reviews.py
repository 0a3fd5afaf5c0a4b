"""Whether a review's chances come true, whether its verdicts do, and how long it takes."""

import argparse
import time
from dataclasses import replace
from fnmatch import fnmatch
from itertools import cycle
from random import Random
from statistics import fmean, median, stdev

from referee.core.match import Match
from referee.core.moves import Move
from referee.editions.reader import built_in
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
RELEASE_1 = "release-1"
_PLAYERS = (2, 3, 2, 4)
_LOOKS = 16
"""Positions taken from each game, at random."""


def variants(table):
    """Each house rule alone, at each value, and release 1's tables and rules."""
    game_id, usual = TABLES[table]
    game = get_game(game_id)
    for rule in game.house_rules:
        if not rule.is_setting and rule.id != "executive" and rule.applies(game.settings(usual)):
            values = (value for value in rule.values if value != rule.default or rule.id == "decks")
            yield from ((f"{rule.id}={value}", {rule.id: value}) for value in values)
    yield RELEASE_1, {}


def simulated(table, seed, styles, variant=("", {})):
    game_id, house_rules = TABLES[table]
    game, rng, is_old = get_game(game_id), Random(seed), variant[0] == RELEASE_1
    content = built_in(game_id, 1 if is_old else None).content
    setup = lab_hints(game_id).setup(len(styles), (), content, house_rules | variant[1], rng)
    setup = replace(setup, rules_version=1) if is_old and game_id != "lunch-rush" else setup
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
    begun = Match.begin(start.game, setup)
    if asked := begun.play(*entered).prompt:
        entered.append([move for move in asked.moves if move.kind == "end"][-1])
    return begun, entered


def calibration(table, games, seed, variant):
    tenths = [[] for _ in range(10)]
    for number, players in zip(range(games), cycle(_PLAYERS)):
        start, moves = simulated(table, f"{seed}/{number}", ["sensible"] * players, variant)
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
    print(
        f"  {variant[0] or 'usual'}: won less said, by tenth: "
        f"{' '.join(f'{gap:+.1f}' for gap in gaps)}; the widest {max(map(abs, gaps)):.1f}, "
        f"target {7 if variant[0] else 5}",
        flush=True,
    )


def speed_and_verdicts(table, games, seed):
    """A random player meets the expert, in either seat by turns."""
    simulating, reviewing, luck, play, sharper = 0.0, [], [], [], 0
    for number in range(games):
        began, seat = time.process_time(), number % 2
        simulated(table, f"{seed}/{number}", ["sensible"] * 2)
        simulating += (time.process_time() - began) / games
        start, moves = simulated(table, f"{seed}/{number}", ["random", "expert"][:: 1 - 2 * seat])
        match = start.replay((move,) for move in moves)
        began = time.process_time()
        found = review(match)
        reviewing.append(time.process_time() - began)
        luck.append(100 * found.accounts[seat].luck)
        play.append(100 * found.accounts[seat].decisions)
        sharper += found.accuracies[1 - seat] > found.accuracies[seat]
    took = median(reviewing)
    print(f"  a review takes {1000 * took:.0f} ms, or {took / simulating:.0f} games; target 50")
    print(
        f"  the random player's play {fmean(play):+.0f} points, and luck {fmean(luck):+.1f} ± "
        f"{2 * stdev(luck) / games**0.5:.1f}; "
        f"the expert is the more accurate in {sharper / games:.1%}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument("--games", type=int, default=1500, help="for the calibration")
    parser.add_argument("--under", default="usual", help="such as target=150, or * for every rule")
    parser.add_argument("--reviews", type=int, default=100)
    parser.add_argument("--seed", default="2026")
    options = parser.parse_args()
    for table in options.only or TABLES:
        print(table, flush=True)
        for variant in [("", {}), *variants(table)] if options.games else ():
            if any(fnmatch(variant[0] or "usual", each) for each in options.under.split(",")):
                calibration(table, options.games, options.seed, variant)
        if options.reviews and table != "scorekeeper":
            speed_and_verdicts(table, options.reviews, options.seed)


if __name__ == "__main__":
    main()
