"""A trail reads like a tuple, however long it is."""

import pickle

import pytest

from referee.core.trail import Trail


def test_a_longer_trail_leaves_the_shorter_as_it_was():
    short = Trail("ab")
    long = short.plus("c")
    assert (list(short), list(long)) == (["a", "b"], ["a", "b", "c"])
    assert list(long.with_last("d")) == ["a", "b", "d"]
    assert (len(long), long[0], long[-1], long[1:]) == (3, "a", "c", ("b", "c"))
    assert not Trail()


@pytest.mark.parametrize("index", [2, -3])
def test_there_is_nothing_beyond_either_end(index):
    with pytest.raises(IndexError):
        Trail("ab")[index]


def test_a_long_trail_is_compared_shown_and_copied_without_recursion():
    trail = Trail(range(100_000))
    copy = pickle.loads(pickle.dumps(trail))
    assert (copy, hash(copy), repr(copy)) == (trail, hash(trail), repr(trail))
    assert trail != trail.with_last(0)
