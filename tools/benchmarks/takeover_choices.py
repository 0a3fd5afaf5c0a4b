"""What the choices of Takeover's executive rules are worth, and how many taps a turn takes.

The rules aim at 55% for a bot that chooses its states, against one that plants anywhere. At five
players they aim at a median of 12 to 22 rounds, and 18% to 22% of the wins for each colour.

python -m tools.benchmarks.takeover_choices [states|regions|taps] [--games N] [--seed S]
"""

import argparse
from collections import Counter
from random import Random

from referee.core.autoplay import draw
from referee.core.expert import EXPERT
from referee.core.moves import Move
from referee.editions import load_content
from referee.games import lab_hints
from referee.games.takeover import GAME
from referee.games.takeover.moving import move_and_plant, plants_at_once
from referee.games.takeover.regions import LEAD, REGION, REGION_OF, REGIONS, spread
from referee.lab.playout import bot_named

CONTENT = load_content("takeover")


def planting_anywhere(bot):
    """The same bot, but for planting in any empty state. It still picks what to take or lose."""

    def choose(state, prompt, seat, rng):
        if prompt.kind == "plant":
            return rng.choice([move for move in prompt.moves if move.kind == "plant"])
        return bot(state, prompt, seat, rng)

    return choose


def starting_in(region, bot):
    """The same bot, but for planting its first three in this region."""

    def choose(state, prompt, seat, rng):
        there = [move for move in prompt.moves if move.args and move.args[0] in region.states]
        if prompt.kind == "plant" and there and spread(state.owners[seat].states)[region.id] < LEAD:
            return there[0]
        return bot(state, prompt, seat, rng)

    return choose


def steps(bots, rng):
    """Each state of one game, with the move made in it; the last has None."""
    setup = lab_hints("takeover").setup(len(bots), (), CONTENT, {"executive": True}, rng)
    state = GAME.start(setup)
    while prompt := state.prompt:
        seat = prompt.seats[0]
        move = draw(prompt, rng) if prompt.weights else bots[seat](state, prompt, seat, rng)
        yield state, move
        state = GAME.apply(state, move)[0]
    yield state, None


def share_won(bot, rival, players, games, seed):
    """By one `bot` among rivals. It takes the seats in rotation."""
    won = 0
    for number in range(games):
        seat = number % players
        bots = [bot if other == seat else rival for other in range(players)]
        *_, (last, _) = steps(bots, Random(f"{seed}/{number}"))
        won += seat in last.outcome.winners
    return won / games


def taps_by_turn(bot, players, games, seed):
    """For each turn, whether it was ordinary, and its taps with real dice.

    An ordinary turn has no card, fight or loss. It may plant, all in one region.
    """
    for number in range(games):
        turns = {}
        for state, move in steps([bot] * players, Random(f"{seed}/{number}")):
            if move and state.round:
                turns.setdefault((state.round, state.mover), []).append((state, move))
        for turn in turns.values():
            kinds = {state.prompt.kind for state, _ in turn}
            yield kinds <= {"roll", "move", "plant"}, _taps(turn)


def _taps(turn):
    """The fewest taps that make these moves, with the screen's buttons for whole regions."""
    taps, covered = 0, 0
    for index, (state, move) in enumerate(turn):
        if covered:
            covered -= 1
            continue
        taps += len(state.prompt.moves) > 1
        seat = state.step.seat
        if move.kind == "move":
            more = plants_at_once(state, seat, move.args[0])
            planted = [later for _, later in turn[index + 1 : index + 1 + more]]
        elif move.kind == "plant":
            more = min(state.step.amount, state.owners[seat].short_by) - 1
            planted = [later for _, later in turn[index : index + 1 + more]]
        else:
            continue
        regions = {REGION_OF[each.args[0]].id for each in planted if each.kind == "plant"}
        if more and len(regions) == 1:
            region = regions.pop()
            # The screen must have the one button.
            if move.kind == "move":
                assert move_and_plant(state, *move.args, REGION[region])
            else:
                assert Move("plant-all", (region,)) in state.prompt.moves
            covered = more
    return taps


def _share(share, games):
    margin = 1.96 * (share * (1 - share) / games) ** 0.5
    return f"{share:.1%} ({100 * (share - margin):.1f} to {100 * (share + margin):.1f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("states", "regions", "taps"))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--bot", choices=[*GAME.bots, EXPERT], default="sensible")
    args = parser.parse_args()
    bot, run = bot_named(GAME, args.bot), (args.players, args.games, args.seed)
    if args.measure == "states":
        share = share_won(bot, planting_anywhere(bot), *run)
        print(f"Choosing its states, against planting anywhere: {_share(share, args.games)}")
    elif args.measure == "regions":
        for region in REGIONS:
            share = share_won(starting_in(region, bot), bot, *run)
            print(f"Starting in the {region.name}: {_share(share, args.games)}", flush=True)
    else:
        turns = list(taps_by_turn(bot, *run))
        ordinary = Counter(taps for is_ordinary, taps in turns if is_ordinary)
        print(f"Ordinary turns: {ordinary.total() / len(turns):.0%} of {len(turns)}")
        for taps, number in sorted(ordinary.items()):
            print(f"  {taps} taps: {number / ordinary.total():.1%}")
        print(f"All turns: {sum(taps for _, taps in turns) / len(turns):.2f} taps on average")


if __name__ == "__main__":
    main()
