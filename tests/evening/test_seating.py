"""Even tables, the fewest repeats, and like with like."""

from itertools import combinations
from random import Random

import pytest

from referee.evening.seating import mended, seat, table_counts, usual_count
from referee.games import all_games


def repeats(tables, earlier):
    met = {frozenset(pair) for table in earlier for pair in combinations(table, 2)}
    return sum(frozenset(pair) in met for table in tables for pair in combinations(table, 2))


def every_seating(people, sizes):
    if not sizes:
        yield []
    for table in combinations(people, sizes[0]) if sizes else ():
        for rest in every_seating([p for p in people if p not in table], sizes[1:]):
            yield [table, *rest]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_everyone_gets_one_seat_at_tables_that_the_game_allows(game):
    for size in range(2, 61):
        people, usual = [*map(str, range(size))], usual_count(size, game.seats)
        counts = table_counts(size, game.seats)
        assert usual in counts
        for count in (usual, counts[0], counts[-1]):
            sizes = sorted(map(len, tables := seat(people, count, [], {}, Random(size))))
            assert sorted(name for table in tables for name in table) == sorted(people)
            assert sizes[0] in game.seats and sizes[-1] in game.seats and sizes[-1] - sizes[0] <= 1


@pytest.mark.parametrize(("size", "count"), [(5, 2), (7, 2), (8, 2), (9, 3), (10, 3)])
def test_no_seating_has_fewer_repeats(size, count):
    people, earlier, rng = [*map(str, range(size))], [], Random(size)
    for _ in range(3):
        tables = seat(people, count, earlier, {}, rng)
        fewest = min(repeats(each, earlier) for each in every_seating(people, [*map(len, tables)]))
        assert repeats(tables, earlier) == fewest
        earlier += tables


@pytest.mark.parametrize(("size", "rounds"), [(16, 3), (24, 4), (40, 7)])
def test_in_a_large_room_nobody_meets_twice(size, rounds):
    people, earlier, rng = [*map(str, range(size))], [], Random(size)
    for _ in range(rounds):
        tables = seat(people, size // 4, earlier, {}, rng)
        assert repeats(tables, earlier) == 0
        earlier += tables


def test_like_sits_with_like_and_equals_still_avoid_each_other():
    points = {"a": 90, "b": 60, "c": 60, "d": 10}
    for seed in range(5):
        tables = seat([*points], 2, ["ab", "cd"], points, Random(seed))
        assert [*map(sorted, tables)] == [["a", "c"], ["b", "d"]]


def test_a_late_change_moves_as_few_as_it_can():
    assert mended(["abc", "de"], "abcdef") == [[*"abc"], [*"def"]]
    assert mended(["abcd", "efg"], "abcdfg") == [[*"abc"], [*"fgd"]]
