"""A small fitted network, which turns what is known of each player into chances of winning."""

from collections.abc import Sequence
from functools import cached_property
from itertools import repeat
from math import dist, exp, hypot
from typing import TypeAlias

Features: TypeAlias = Sequence[float]


class Model:
    """One layer of rectified units beside a linear term scores each player. Softmax does the rest.

    The text has a paragraph for each unit: its weight, its bias, and a weight for each feature.
    The first is the linear term.
    """

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _units(self) -> tuple[list[float], list[float], list[tuple[float, ...]]]:
        units = [tuple(map(float, unit.split())) for unit in self._text.strip().split("\n\n")]
        rows = [unit[2:] for unit in units]
        offsets = [2 * unit[1] + hypot(*unit[2:]) ** 2 for unit in units]
        return [unit[0] / 2 for unit in units], offsets, rows

    def chances(self, players: Sequence[Features]) -> list[float]:
        scores = [self._score(tuple(features)) for features in players]
        top = max(scores)
        odds = [exp(score - top) for score in scores]
        total = sum(odds)
        return [each / total for each in odds]

    def _score(self, features: Features) -> float:
        # 2 w·x = |w|² + |x|² − |w − x|², and `dist` is several times quicker than summing products.
        weights, offsets, rows = self._units
        size = hypot(*features) ** 2
        units = zip(weights, offsets, map(dist, rows, repeat(features)), strict=True)
        weight, offset, apart = next(units)
        score = weight * (offset + size - apart * apart)
        for weight, offset, apart in units:
            if (level := offset + size - apart * apart) > 0:
                score += weight * level
        return score
