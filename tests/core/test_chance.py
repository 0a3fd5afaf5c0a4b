"""Rolling for the table, and saying the odds."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from icepool import d6

from referee.api import Move
from referee.core.autoplay import draw
from referee.core.dice import ask_die
from referee.core.moves import Prompt
from referee.core.odds import chance, percent


def test_a_rolled_die_is_fair():
    rng, prompt = Random(1), ask_die("roll", 0, "Roll")
    faces = Counter(draw(prompt, rng) for _ in range(12_000))
    assert len(faces) == 6 and all(1850 < times < 2150 for times in faces.values())


def test_a_draw_follows_its_weights():
    rng, moves = Random(1), (Move("card", (1,)), Move("card", (2,)))
    drawn = Counter(draw(Prompt("draw", (0,), "Draw", moves, (3, 1)), rng) for _ in range(4000))
    assert 2900 < drawn[moves[0]] < 3100


def test_chances_are_exact():
    assert chance(d6 >= d6.highest(2)) == Fraction(91, 216)


@pytest.mark.parametrize(
    ("share", "text"), [(0, "0%"), (0.001, "<1%"), (0.4213, "42%"), (0.999, ">99%"), (1, "100%")]
)
def test_only_a_certainty_reads_as_one(share, text):
    assert percent(share) == text
