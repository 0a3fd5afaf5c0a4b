"""Searches for the strongest legal Leftovers army, and measures it against the presets.

Armies are built once the shelf is stocked, so each size of shelf gets its own champion. The
search climbs from the presets and from RECORDS, on seeds under 1000. The champions are then
measured on games that the search never saw, with the sensible bot on both sides.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from referee.core.autoplay import draw
from referee.core.dice import die
from referee.core.setup import Player
from referee.editions import load_content
from referee.games.leftovers import GAME
from referee.games.leftovers.designs import Design, army_fault, army_move, cost_of, preset
from referee.games.leftovers.setting_up import SHELF_EXTRA
from referee.games.leftovers.state import Build, Stock
from referee.games.leftovers.tables import PLACE_SIZE
from referee.lab.tally import Share

TARGET = 0.65
ROOMS = range(4, 10)
RECORDS = {
    4: "fruit crusted gelatinous green limp oozing rancid white; fruit" + "; bread" * 2,
    5: "meat crusted oozing rancid" + "; bread" * 4,
    6: "meat crusted oozing rancid" + "; bread" * 5,
    7: "vegetable crawling limp oozing rancid white" + "; bread" * 6,
    8: "vegetable crawling oozing rancid white" + "; bread" * 7,
    9: "fruit crusted oozing rancid white; fruit" + "; bread" * 7,
}
"""By room, the best that longer searches have found with the built-in tables."""


def tidied(foods):
    """One spelling for each army, so that none is tried twice."""
    army = (Design(group, group, tuple(sorted(qualities))) for group, qualities in foods)
    return tuple(sorted(army, key=lambda food: (-len(food.qualities), food)))


def parsed(text):
    return tidied((words[0], words[1:]) for words in map(str.split, text.split(";")))


def written(army):
    return "; ".join(" ".join((food.group, *food.qualities)) for food in army)


def mutant(content, army, room, rng):
    """A legal army a few changes away."""
    groups, qualities = list(content.group), list(content.quality)
    while True:
        foods = [[food.group, list(food.qualities)] for food in army]
        for _ in range(rng.randint(1, 4)):
            food, change = rng.choice(foods), rng.randrange(6)
            if change == 0:
                food[0] = rng.choice(groups)
            elif change == 1:
                foods.append([rng.choice(groups), []])
            elif change == 2 and len(foods) > 1:
                foods.remove(food)
            elif change in (3, 4) and food[1]:
                taken = food[1].pop(rng.randrange(len(food[1])))
                if change == 4:
                    rng.choice(foods)[1].append(taken)
            else:
                food[1].append(rng.choice(qualities))
        if (other := tidied(foods)) != army and not army_fault(content, other, room):
            return other


def wins(content, room, seed, games, army):
    """The share that it wins, from each shelf in turn, against each preset in turn."""
    won, bot = 0, GAME.bots["sensible"]
    for number in range(games):
        rng, shelf = Random(f"{seed}/{room}/{number}"), number % 2
        rival = content.armies[number // 2 % len(content.armies)].id
        state = GAME.start(GAME.setup([Player("Challenger"), Player("Preset", rival)], content))
        for face in (1 + 5 * shelf, 1 + 5 * shelf, 3, 3):
            state, _ = GAME.apply(state, die(face))
        while prompt := GAME.prompt(state):
            if isinstance(state.step, Stock) and state.step.place == shelf:
                move = die(PLACE_SIZE - SHELF_EXTRA - room)
            elif isinstance(state.step, Build):
                move = army_move(0, army)
            elif prompt.weights:
                move = draw(prompt, rng)
            else:
                move = bot(GAME.view(state, prompt.seats[0]), prompt, prompt.seats[0], rng)
            state, _ = GAME.apply(state, move)
        winners = state.outcome.winners
        won += 1 / len(winners) if 0 in winners else 0
    return won / games


def best_of(content, room, armies, seed, games):
    """Drops the weaker two thirds, and plays the rest for longer, until one is left."""
    armies = list(dict.fromkeys(armies))
    while len(armies) > 1:
        armies.sort(key=partial(wins, content, room, seed, games), reverse=True)
        armies, games = armies[: -(-len(armies) // 3)], games * 3
    return armies[0]


def champion(options, room):
    content, rng = load_content(GAME.id, options.edition), Random(room)
    fitted = (preset(content, army.id, room) for army in content.armies)
    armies = [tidied(food[1:3] for food in army) for army in fitted]
    record = parsed(RECORDS[room])
    best = armies[0] if army_fault(content, record, room) else record
    for generation in range(options.generations):
        armies += [mutant(content, best, room, rng) for _ in range(options.mutants)]
        challenger = best_of(content, room, armies, generation, options.trials)
        best = best_of(content, room, [best, challenger], 500 + generation, options.trials * 20)
        armies = []
    share = wins(content, room, options.seed, options.games, best)
    return share, f"room for {room}: {share:.1%}, {cost_of(content, best)} points: {written(best)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=2, help="0 measures the records.")
    parser.add_argument("--mutants", type=int, default=18, help="Armies tried in a generation.")
    parser.add_argument("--trials", type=int, default=24, help="Games in an army's first trial.")
    parser.add_argument("--games", type=int, default=1200, help="Games to measure each champion.")
    parser.add_argument("--seed", type=int, default=2026, help="For the measurement.")
    parser.add_argument("--edition", type=Path)
    parser.add_argument("--workers", type=int)
    options, shares = parser.parse_args(), []
    with ProcessPoolExecutor(options.workers) as pool:
        for share, line in pool.map(partial(champion, options), ROOMS):
            shares.append(share)
            print(line, flush=True)
    total = Share.of(sum(shares) * options.games, len(shares) * options.games)
    print(
        f"Over the six equally likely shelves: {total.value:.1%} "
        f"({total.low:.1%} to {total.high:.1%}). Target: under {TARGET:.0%}."
    )


if __name__ == "__main__":
    main()
