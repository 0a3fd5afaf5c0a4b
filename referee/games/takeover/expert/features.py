"""What the model is told of each chain."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from referee.core.dice import FACES
from referee.core.model import Features
from referee.games.takeover.regions import LEAD, MIDWEST, PLAINS, REGIONS, WEST, spread
from referee.games.takeover.state import Owner, State
from referee.games.takeover.tables import US_LIMIT, Course

_WORTH = {"home": 1.0, "plain": 1.0, "plant-two": 2.0}
_RIVALS_WORTH = {"takeout": 1.0, "europe": 0.6, "cook-off": 0.5, "lose": -1.0, "bankrupt": -4.0}
_TURNS, _FADING = 5, 0.7
_HOPE = (0.0, 0.55, 0.28, 0.12, 0.05)
"""By how many more a chain must plant to lead a region."""


class _Ahead(NamedTuple):
    """From one square, about how many restaurants the next turn brings, and the next few."""

    soon: float
    later: float
    ruin: float
    """The chance of having to land on Bankrupt in those turns."""


def features(state: State) -> list[Features]:
    owners = state.owners
    playing = [seat for seat, owner in enumerate(owners) if owner.playing]
    counts = [tuple(spread(owner.states).values()) for owner in owners]
    pace = [_progress(state, seat) if seat in playing else 0.0 for seat in range(len(owners))]
    drawer = state.step.seat if state.step.kind == "draw" else None
    # Whoever is drawing has had their move, so the turn is as good as the next player's.
    up = playing.index(state.mover) + (drawer is not None) if state.mover in playing else 0
    found: list[Features] = [()] * len(owners)
    ambushes = _ambushes(state, playing)
    for nth, seat in enumerate(playing):
        wait = (nth - up) % len(playing) / len(playing) if state.round else 0.5
        chased = max(pace[:seat] + pace[seat + 1 :])
        found[seat] = (
            *_race(state, seat, owners[seat]),
            *(_regions(state, seat, counts) if state.rules.executive else ()),
            ambushes[seat],
            ambushes[seat] * (not wait),
            pace[seat],
            pace[seat] ** 3,
            chased,
            chased**3,
            wait,
            wait * pace[seat] ** 2,
            float(seat == drawer),
            (seat == drawer) * pace[seat] * (not owners[seat].immune),
            len(playing) / 5,
        )
    return found


def _dice(state: State, seat: int) -> int:
    """0 for one die, 1 for either of two, and 2 for their sum as well."""
    return state.rules.executive + (state.leaders.get(WEST.id) == seat)


@cache
def _rolls(dice: int) -> list[tuple[float, tuple[int, ...]]]:
    """Each roll's odds, and the steps that it allows."""
    if not dice:
        return [(1 / 6, (face,)) for face in FACES]
    pairs = combinations_with_replacement(FACES, 2)
    return [((1 + (a != b)) / 36, (a, b, a + b)[: dice + 1]) for a, b in pairs]


@lru_cache(maxsize=1024)
def _reaches(dice: int, distance: int) -> float:
    return sum(odds for odds, steps in _rolls(dice) if distance in steps)


def _ambushes(state: State, playing: list[int]) -> list[float]:
    """Each chain's chances of a battle with its next roll, less its rivals' of one against it."""
    owners, size, found = state.owners, len(state.content.squares), [0.0] * len(state.owners)
    prey = [seat for seat in playing if owners[seat].started and owners[seat].exposed]
    for seat in playing:
        dice, at = _dice(state, seat), owners[seat].at
        for other in prey:
            odds = _reaches(dice, (owners[other].at - at) % size)
            found[seat] += odds
            found[other] -= odds
    return found


def _progress(state: State, seat: int) -> float:
    me = state.owners[seat]
    if me.immune:
        return 1 - 0.3 * state.steps_home(seat) / len(state.content.squares)
    return me.restaurants / me.goal * (1 if me.can_skip_home else 0.85)


def _race(state: State, seat: int, me: Owner) -> Features:
    leaders, course = state.leaders, state.content.courses[me.chain]
    dice = _dice(state, seat)
    soon, later, ruin = _ahead(course, dice, leaders.get(PLAINS.id) == seat)[me.at]
    us, corners, immune = len(me.states), len(me.corners), float(me.immune)
    to_go, home, size = me.goal - us - corners, state.steps_home(seat), len(course)
    insured = bool(me.cards) and state.keeps(seat, "cancel-bankrupt")
    at_risk = 0.0 if insured or leaders.get(MIDWEST.id) == seat else (us + corners) / US_LIMIT
    run = 0.0 if me.can_skip_home else home / size
    abroad = _abroad(course, dice, me.at, me.corners)
    return (
        abroad,
        abroad * (to_go == 1),
        abroad * (not me.can_skip_home) * us / US_LIMIT,
        us / US_LIMIT,
        float(corners > 0),
        float(corners > 1),
        float(corners > 2),
        float(to_go == 1),
        float(to_go == 2),
        float(to_go == 3),
        immune,
        immune * home / size,
        immune * (home / size) ** 0.5 * (dice == 2),
        immune * (home <= 6),
        immune * (home <= 12),
        run * (us == US_LIMIT - 1),
        run * (US_LIMIT - 4 < us < US_LIMIT - 1),
        soon * (1 - immune),
        later * (1 - immune),
        soon * (1 - immune) / max(1, to_go),
        at_risk,
        4 * ruin * at_risk,
        4 * ruin * at_risk * immune * ("bankrupt" in _kinds(course, me.at, home)),
        float(insured),
        float(bool(me.cards) and state.guarded(seat)),
        float(not me.started),
    )


@lru_cache(maxsize=8192)
def _abroad(course: Course, dice: int, at: int, held: tuple[int, ...]) -> float:
    """The chance that the next roll can end on a corner that the chain does not hold."""
    corners = [to for to, (kind, _) in enumerate(course) if kind == "europe" and to not in held]
    return sum(_reaches(dice, (to - at) % len(course)) for to in corners)


@lru_cache(maxsize=4096)
def _kinds(course: Course, at: int, steps: int) -> frozenset[str]:
    return frozenset(course[(at + step) % len(course)][0] for step in range(1, steps))


def _regions(state: State, seat: int, counts: list[tuple[int, ...]]) -> list[float]:
    """A lead is worth more the longer the game has left, and hope only while there is planting."""
    me, found = state.owners[seat], list[float]()
    left = me.short_by / US_LIMIT
    for region, column in zip(REGIONS, zip(*counts, strict=True), strict=True):
        needed, room = _needed(column, seat), len(region.states) - sum(column)
        leads = float(needed <= 0)
        hope = _HOPE[needed] if 0 < needed <= min(room, me.short_by, len(_HOPE) - 1) else 0.0
        found += (leads, leads * left, hope * (0.3 + left), float(needed < 0))
    return found


@lru_cache(maxsize=16384)
def _needed(column: tuple[int, ...], seat: int) -> int:
    return max(LEAD, max(column[:seat] + column[seat + 1 :]) + 1) - column[seat]


@lru_cache(maxsize=256)
def _ahead(course: Course, dice: int, any_plain: bool) -> list[_Ahead]:
    """By square."""
    rolls = _rolls(dice)
    size, worth = len(course), [_worth(kind, is_own, any_plain) for kind, is_own in course]
    later, ruin, soon = [0.0] * size, [0.0] * size, list[float]()
    laps = 2 + 2 * FACES[-1] // size
    for _ in range(_TURNS):
        gain = [now + _FADING * then for now, then in zip(worth, later, strict=True)] * laps
        risk = [1 if kind == "bankrupt" else ruin[at] for at, (kind, _) in enumerate(course)] * laps
        best = [
            [(odds, max([at + n for n in steps], key=gain.__getitem__)) for odds, steps in rolls]
            for at in range(size)
        ]
        later = [sum(odds * gain[to] for odds, to in ways) for ways in best]
        ruin = [sum(odds * risk[to] for odds, to in ways) for ways in best]
        soon = soon or later
    usual = sum(soon) / size, sum(later) / size
    return [
        _Ahead(a - usual[0], b - usual[1], c) for a, b, c in zip(soon, later, ruin, strict=True)
    ]


def _worth(kind: str, is_own: bool, any_plain: bool) -> float:
    if is_own or (any_plain and kind == "plain"):
        return _WORTH.get(kind, 0.0)
    return _RIVALS_WORTH.get(kind, 0.0)
