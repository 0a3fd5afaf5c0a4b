"""Is the referee's deck fair? A person plays dealt lunches with a computer, through the pages."""

import argparse
from collections import Counter
from contextlib import closing
from math import sqrt
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from referee.core.computers import Computer, seating
from tests.server import new_match
from tests.tabs import Referee


def lunch(referee, rng, skips, undoes=0.0):
    """Gives the finished match."""
    match = new_match("lunch-rush", ("Ann", "Bo"), level="full", dealt=True)
    tablet = referee.tablet(table := referee.save(match.play(seating(1, Computer("easy")))))
    while prompt := referee.match(table).prompt:
        if rng.random() < undoes:
            tablet.tap("undo")
        elif tablet.frame["pause"]:
            tablet.tap("skip" if skips else "computer")
        else:
            tablet.tap("roll") if prompt.weights else tablet.play(rng.choice(prompt.moves))
    return referee.match(table)


def deals(match):
    """The cards of each entry that dealt any."""
    dealt = ([move.args[0] for move in entry if move.kind == "draw"] for entry in match.entries())
    return list(filter(None, dealt))


def repeats(matches):
    """How often a deal starts like the one before; and the mean and deviation of a fair deck's."""
    found, mean, variance = 0, 0.0, 0.0
    for match in matches:
        rules, first = match.state.rules, None
        stock = Counter(dict(zip(rules.card_ids, rules.decks[0], strict=True)))
        for cards in deals(match):
            chance = stock[first] / stock.total()
            found, mean = found + (cards[0] == first), mean + chance
            variance += chance * (1 - chance)
            stock.subtract(cards)
            first = cards[0]
    return found, mean, sqrt(variance)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="with Skip ahead, and without")
    games, rng = parser.parse_args().games, Random(0)
    with TemporaryDirectory() as folder, closing((referee := Referee(Path(folder))).room):
        for skips in (True, False):
            matches = [lunch(referee, rng, skips) for _ in range(games)]
            found, mean, deviation = repeats(matches)
            print(f"Skip ahead {skips}: {sum(len(deals(match)) for match in matches)} deals")
            print(f"  like the one before: {found}; fair: {mean:.0f} ± {deviation:.0f}")


if __name__ == "__main__":
    main()
