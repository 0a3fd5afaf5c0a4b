"""Searches for the strongest legal Leftovers army, and measures it against the presets.

Armies are built once the shelf is stocked, so each size of shelf gets its own champion. The search
starts from the presets, from RECORDS, and from leaders with a crowd of bread. It races them, varies
the best and races again. The champions are then measured on games that the search never saw.
"""

import argparse
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

from referee.core.autoplay import draw
from referee.core.dice import die
from referee.core.expert import EXPERT
from referee.core.setup import Player
from referee.editions import load_content
from referee.games.leftovers import GAME
from referee.games.leftovers.designs import army_fault, army_move, preset
from referee.games.leftovers.setting_up import SHELF_EXTRA
from referee.games.leftovers.state import Build, Stock
from referee.games.leftovers.tables import PLACE_SIZE
from referee.lab.playout import bot_named
from referee.lab.simulation import cores
from referee.lab.tally import Share
from referee.lab.workers import shared_out
from tools.benchmarks import strongest_army_candidates as candidates
from tools.benchmarks.leftovers_presets import shown

TARGET = 0.65
ROOMS = range(4, 10)
FINALISTS = 3


def won(content, style, room, army, seed, number):
    """Its share of one game. Games take each shelf, preset and room for the preset in turn."""
    rng, bot, armies = Random(f"{seed}/{room}/{number}"), bot_named(GAME, style), content.armies
    turn, shelf = divmod(number, 2)
    lap, rival = divmod(turn, len(armies))
    rooms = {shelf: room, 1 - shelf: ROOMS[(lap + rival) % len(ROOMS)]}
    players = [Player("Challenger"), Player("Preset", armies[rival].id)]
    state = GAME.start(GAME.setup(players, content))
    for face in (1 + 5 * shelf, 1 + 5 * shelf, 3, 3):
        state, _ = GAME.apply(state, die(face))
    while prompt := GAME.prompt(state):
        if isinstance(state.step, Stock) and state.step.place in rooms:
            move = die(PLACE_SIZE - SHELF_EXTRA - rooms[state.step.place])
        elif isinstance(state.step, Build):
            move = army_move(0, army)
        elif prompt.weights:
            move = draw(prompt, rng)
        else:
            move = bot(GAME.view(state, prompt.seats[0]), prompt, prompt.seats[0], rng)
        state, _ = GAME.apply(state, move)
    winners = state.outcome.winners
    return 1 / len(winners) if 0 in winners else 0


class Search:
    """For one size of shelf. An army keeps its games from race to race."""

    def __init__(self, content, options, room):
        self.content, self.options, self.room = content, options, room
        self.play = partial(won, content, options.bot, room)
        self.wins, self.games, self.rng = Counter(), Counter(), Random(room)
        record = (candidates.parsed(text) for text in candidates.RECORDS.get(room, ()))
        self.records = [army for army in record if not army_fault(content, army, room)]

    def share(self, games, army):
        for number in range(self.games[army], games):
            self.wins[army] += self.play(army, "search", number)
            self.games[army] += 1
        return self.wins[army] / self.games[army]

    def race(self, armies, seeded):
        """Halves the field and doubles the games. The seeded armies join for the last round."""
        armies, games = candidates.unlike(self.content, armies), self.options.trials
        while len(armies) > FINALISTS:
            armies.sort(key=partial(self.share, games), reverse=True)
            armies, games = armies[: max(FINALISTS, len(armies) // 2)], games * 2
        last = candidates.unlike(self.content, [*seeded, *armies])
        return sorted(last, key=partial(self.share, games), reverse=True)[:FINALISTS]

    def champion(self):
        content, options, room = self.content, self.options, self.room
        if not options.generations and self.records:
            return self.records[0]
        fitted = (preset(content, army.id, room) for army in content.armies)
        armies = [candidates.tidied(food[1:3] for food in army) for army in fitted]
        leaders = candidates.leaders(content)
        for leader in self.rng.sample(leaders, min(options.leaders, len(leaders))):
            armies.append(candidates.with_a_crowd(content, leader, room))
        best = self.race(armies, self.records)
        for _ in range(options.generations):
            parents = self.rng.choices(best, k=options.mutants)
            best = self.race([candidates.mutant(content, a, room, self.rng) for a in parents], best)
        return best[0]


def measured(content, options, room):
    """The champion's wins under each style of bot, and a report."""
    search = Search(content, options, room)
    army, wins = search.champion(), Counter()
    lines = [f"Room for {room}: {candidates.written(army)}"]
    if search.games:
        lines.append(f"  the best of {len(search.games)} armies, in {search.games.total()} games")
    for style in options.measure:
        play = partial(won, content, style, room, army, options.seed)
        wins[style] = sum(map(play, range(options.games)))
        lines.append(f"  {style} bots: {shown(Share.of(wins[style], options.games))}")
    return wins, "\n".join(lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=6, help="0 measures the records.")
    parser.add_argument("--leaders", type=int, default=200, help="Leaders tried with bread.")
    parser.add_argument("--mutants", type=int, default=48, help="Armies tried in a generation.")
    parser.add_argument("--trials", type=int, default=24, help="Games in an army's first trial.")
    parser.add_argument("--bot", choices=GAME.bots, default="sensible", help="For the search.")
    parser.add_argument(
        "--measure", choices=[*GAME.bots, EXPERT], nargs="+", default=list(GAME.bots)
    )
    parser.add_argument("--games", type=int, default=1440, help="Games to measure each champion.")
    parser.add_argument("--room", type=int, choices=ROOMS, help="Only this size of shelf.")
    parser.add_argument("--seed", type=int, default=2026, help="For the measurement.")
    parser.add_argument("--edition", type=Path)
    parser.add_argument("--workers", type=int, default=cores(), help="0 stays in one process.")
    options, total = parser.parse_args(), Counter()
    job = partial(measured, load_content(GAME.id, options.edition), options)
    rooms = range(options.room, options.room + 1) if options.room else ROOMS
    results = shared_out(job, rooms, options.workers, bool) if options.workers else map(job, rooms)
    for wins, report in results:
        total += wins
        print(report, flush=True)
    for style in () if options.room else options.measure:
        share = Share.of(total[style], len(ROOMS) * options.games)
        print(f"Over the six equally likely shelves, {style} bots: {shown(share)}")
    print(f"Target: under {TARGET:.0%} on every shelf.")


if __name__ == "__main__":
    main()
