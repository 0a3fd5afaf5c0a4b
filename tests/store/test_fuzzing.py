"""Whatever is done to a file, it is refused with a cause or is a game that can be played on."""

import json
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.core.autoplay import draw
from referee.core.errors import FoodCourtError
from referee.store.errors import BadFileError
from referee.store.exports import _checksum, import_game
from tests.store.saving import KINDS, SECRET_KINDS, called, exported, game

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)
ODD = [None, True, 0, -1, 1, 2, 7, 99, 10**9, 10**40, 1.5, float("nan"), "", "x", "\ud800", "\0"]
JUNK = st.recursive(
    st.sampled_from(ODD) | st.text(max_size=8) | st.integers(-3, 60),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


@cache
def sound(kind):
    return exported(called(game(30, kind)) if kind in SECRET_KINDS else game(30, kind))


def judged(raw):
    try:
        return import_game(raw).match
    except BadFileError as refusal:
        # Anything else was only caught by the last resort, and names no cause.
        assert isinstance(refusal.__cause__, FoodCourtError), repr(refusal.__cause__)
        assert str(refusal).isprintable()
        return None


def places(value):
    """Every (container, key) inside a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@seeded
@given(st.binary(max_size=200) | JUNK.map(lambda junk: json.dumps(junk).encode()))
def test_junk_is_refused(raw):
    assert judged(raw) is None


def test_a_file_cut_short_anywhere_is_refused():
    raw = exported(game(5, players=("Zoë", "李明")))
    for length in [*range(400), *range(400, len(raw) - 1, 97), len(raw) - 2]:
        assert judged(raw[:length]) is None


@seeded
@given(st.randoms(use_true_random=True), st.binary(max_size=3), st.integers(0, 3))
def test_changed_bytes_are_refused_unless_they_change_nothing(rng, new, cut):
    raw = sound("takeover")
    at = rng.randrange(rng.choice([1000, len(raw)]))
    match = judged(raw[:at] + new + raw[at + cut :])
    assert match is None or exported(match) == raw


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@seeded
@given(rng=st.randoms(use_true_random=True), junk=JUNK)
def test_an_edit_with_a_fresh_checksum_is_refused_or_playable(kind, rng, junk):
    data = json.loads(sound(kind))
    spots = list(places(rng.choice([data, data["entries"], data["entries"], data["house_rules"]])))
    container, key = rng.choice(rng.choice([spots, spots, [(data, name) for name in data]]))
    alike = [c[k] for c, k in spots if type(c[k]) is type(container[key])] or [junk]
    if rng.random() < 0.15:
        del container[key]
    else:
        container[key] = json.loads(json.dumps(rng.choice([junk, rng.choice(alike)])))
    data["checksum"] = _checksum(data)
    match, dice = judged(json.dumps(data).encode()), Random(0)
    for _ in range(30):
        if match and match.prompt:
            match = match.play(draw(match.prompt, dice))
    assert match is None or import_game(exported(called(match))).match.state == called(match).state
