"""How long seating a room takes, and how many opponents meet again."""

import argparse
import time
from itertools import combinations
from random import Random

from referee.evening.seating import seat, usual_count


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=40)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--evenings", type=int, default=10)
    given = parser.parse_args()
    people, tables = [*map(str, range(given.people))], usual_count(given.people, range(2, 5))
    slowest, repeats = 0.0, [0] * given.rounds
    for seed in range(given.evenings):
        earlier, met, rng = [], set(), Random(seed)
        for number in range(given.rounds):
            began = time.perf_counter()
            seated = seat(people, tables, earlier, {}, rng)
            slowest = max(slowest, time.perf_counter() - began)
            pairs = {frozenset(pair) for table in seated for pair in combinations(table, 2)}
            repeats[number] += len(pairs & met)
            earlier, met = earlier + seated, met | pairs
    print(f"The slowest round took {slowest:.3f} s.")
    print("Pairs that met again, by round:", *(f"{n / given.evenings:.1f}" for n in repeats))


if __name__ == "__main__":
    main()
