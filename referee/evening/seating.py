"""Who sits with whom."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, permutations
from math import ceil, exp
from random import Random

_COSY = 4
"""The most at a table, once there have to be several."""
_TRIES = 40_000
_HOT, _AGAIN = 0.25, 0.01
"""The search's first temperature; and what each earlier meeting adds to a repeat's cost of 1."""

Tables = list[list[str]]


def table_counts(people: int, seats: range) -> range:
    return range(ceil(people / seats[-1]), people // seats[0] + 1)


def usual_count(people: int, seats: range) -> int:
    return 1 if people in seats else ceil(people / min(_COSY, seats[-1]))


def seat(
    people: Sequence[str],
    tables: int,
    earlier: Iterable[Sequence[str]],
    points: Mapping[str, float],
    rng: Random,
) -> Tables:
    """Even tables, the most points at the first. Equals go where they meet the fewest again."""
    order = sorted(rng.sample(people, len(people)), key=lambda name: -points.get(name, 0))
    queue = iter(order)
    seated = [[*islice(queue, len(order[n::tables]))] for n in range(tables)]
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    costs = {a: {b: bool(met[a, b]) + _AGAIN * met[a, b] for b in people} for a in people}
    return [rng.sample(table, len(table)) for table in _annealed(seated, costs, points, rng)]


def _annealed(
    tables: Tables,
    costs: Mapping[str, Mapping[str, float]],
    points: Mapping[str, float],
    rng: Random,
) -> Tables:
    """Swaps two at random, and takes a worse swap less and less often."""
    chairs = [(table, n) for table in tables for n in range(len(table))]
    best = [[*table] for table in tables]
    least = cost = sum(costs[a][b] for table in tables for a, b in permutations(table, 2)) / 2
    for tried in range(_TRIES if tables[1:] else 0):
        if least < _AGAIN:
            break
        (one, i), (other, j) = rng.choice(chairs), rng.choice(chairs)
        a, b = one[i], other[j]
        if one is other or points.get(a, 0) != points.get(b, 0):
            continue
        change = sum(costs[b][c] - costs[a][c] for c in one if c != a)
        change += sum(costs[a][c] - costs[b][c] for c in other if c != b)
        if change <= 0 or rng.random() < exp(-change / (_HOT * (1 - tried / _TRIES))):
            one[i], other[j], cost = b, a, cost + change
            if cost < least - _AGAIN / 2:
                least, best = cost, [[*table] for table in tables]
    return best


def mended(tables: Iterable[Sequence[str]], people: Sequence[str]) -> Tables:
    """After someone has come or gone, with as few as possible asked to get up."""
    seated = [[name for name in table if name in people] for table in tables]
    for name in people:
        if not any(name in table for table in seated):
            min(seated, key=len).append(name)
    while len(largest := max(seated, key=len)) > len(smallest := min(seated, key=len)) + 1:
        smallest.append(largest.pop())
    return seated
