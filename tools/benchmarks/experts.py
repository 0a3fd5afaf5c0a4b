"""The expert against the sensible bot at two players, and how long it thinks."""

import argparse
import time
from random import Random

from referee.core.autoplay import draw
from referee.editions import load_content
from referee.experts import get_expert
from referee.games import get_game, lab_hints
from referee.lab.playout import MOVE_LIMIT
from referee.lab.tally import Share

TARGETS = {"leftovers": 0.60, "lunch-rush": 0.57, "takeover": 0.55}
HOUSE_RULES = {"takeover": {"executive": True}}


def duel(game, rng, own, thoughts):
    """The expert's share of the win. Only decisions with a choice in them are timed."""
    house_rules = HOUSE_RULES.get(game.id, {})
    state = game.start(lab_hints(game.id).setup(2, (), load_content(game.id), house_rules, rng))
    for _ in range(MOVE_LIMIT):
        if (prompt := game.prompt(state)) is None:
            winners = game.outcome(state).winners
            return (own in winners) / max(1, len(winners))
        seat, began = prompt.seats[0], time.process_time()
        bot = get_expert(game) if seat == own else game.bots["sensible"]
        move = (
            draw(prompt, rng) if prompt.weights else bot(game.view(state, seat), prompt, seat, rng)
        )
        if seat == own and not prompt.weights and len(prompt.moves) > 1:
            thoughts.append(time.process_time() - began)
        state = game.apply(state, move)[0]
    return 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", default="2026")
    options = parser.parse_args()
    for game in map(get_game, options.only or TARGETS):
        thoughts, seeds = [], (Random(f"{options.seed}/{n}") for n in range(options.games))
        wins = sum(duel(game, rng, n % 2, thoughts) for n, rng in enumerate(seeds))
        share, low, high = Share.of(wins, options.games)[:3]
        print(
            f"{game.id}: wins {share:.1%} ({low:.1%} to {high:.1%}); "
            f"target {TARGETS[game.id]:.0%}. "
            f"Thinks for {1000 * sum(thoughts) / len(thoughts):.1f} ms a decision, and "
            f"{1000 * max(thoughts):.0f} at most; target 50 on average.",
            flush=True,
        )


if __name__ == "__main__":
    main()
