"""Whether anyone's dice ran hot or cold."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from statistics import NormalDist, fmean
from typing import Any

from referee.core.dice import DIE_MOVES, FACES
from referee.core.match import Match
from referee.core.moves import Move, Prompt
from referee.review.report import Rolls

_ENOUGH = 10
_FALSE_ALARMS = 0.05
"""The share of games with fair dice in which anyone at all is called hot or cold."""
_MEAN, _VARIANCE = 3.5, 35 / 12


class Tray:
    """The dice that the table saw, by who rolled them."""

    def __init__(self, by_referee: Collection[int]) -> None:
        self._by_referee = by_referee
        self._faces = defaultdict[tuple[int, str], list[int]](list)
        self._usual: dict[int, str] = {}

    def add(self, step: Match[Any], answers: Sequence[tuple[Prompt, Move]]) -> None:
        is_unclear = any(prompt.unseen for prompt, _ in answers)
        for prompt, move in answers:
            if prompt.moves == DIE_MOVES and not prompt.unseen and move in DIE_MOVES:
                seat = prompt.seats[0]
                self._usual[seat] = self._source(step, seat, is_unclear)
                self._faces[seat, self._usual[seat]].append(int(move.args[0]))

    def _source(self, step: Match[Any], seat: int, is_unclear: bool) -> str:
        if not self._by_referee:
            return "any"
        if step.number not in self._by_referee:
            return "real"
        # An unseen draw marks an entry too. It often follows a lucky die, which must not be
        # taken from the real ones for that.
        return self._usual.get(seat, "referee") if is_unclear else "referee"

    def rolls(self) -> tuple[Rolls, ...]:
        tests = sum(len(faces) >= _ENOUGH for faces in self._faces.values())
        return tuple(_judged(*who, faces, tests) for who, faces in sorted(self._faces.items()))


def rarity(dice: int, total: int) -> float:
    """How often so many fair dice add up to at least this far from their mean, either way."""
    away = abs(total - _MEAN * dice) - 0.5
    return min(1.0, 2 * NormalDist().cdf(-away / (_VARIANCE * dice) ** 0.5))


def _judged(seat: int, source: str, faces: list[int], tests: int) -> Rolls:
    counts, mean = tuple(map(faces.count, FACES)), fmean(faces)
    if len(faces) < _ENOUGH:
        return Rolls(seat, source, counts, mean, None, "too few")
    share = rarity(len(faces), sum(faces))
    # With several players, someone's dice will stray. Each has to clear a higher bar for that.
    verdict = "ordinary" if share >= _FALSE_ALARMS / tests else "hot" if mean > _MEAN else "cold"
    return Rolls(seat, source, counts, mean, share, verdict)
