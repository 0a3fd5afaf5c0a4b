"""Splits each player's change of chance into luck, corrections and play."""

from collections.abc import Collection

from referee.core.expert import Chances, change
from referee.review.report import Account


class Ledger:
    def __init__(self, players: int) -> None:
        seats = range(players)
        self.luck, self.corrections = [0.0 for _ in seats], [0.0 for _ in seats]
        self._given = [[0.0 for _ in seats] for _ in seats]
        """What each seat's falling short of the best move did to each seat's chance."""
        self._stakes = [[0.0 for _ in seats] for _ in seats]
        """How far each seat's decisions could have moved each seat's chance."""

    def decided(self, seat: int, played: Chances, weighed: Collection[Chances]) -> None:
        best = max(weighed, key=lambda chances: chances[seat])
        add(self._given[seat], change(best, played))
        add(self._stakes[seat], [max(each) - min(each) for each in zip(*weighed, strict=True)])

    def accuracy(self, seat: int) -> float:
        stakes = self._stakes[seat][seat]
        return max(0.0, 1 + self._given[seat][seat] / stakes) if stakes else 1.0

    def account(self, seat: int, start: float, end: float) -> Account:
        """Play is what luck and corrections leave. No part is more than one whole win."""
        corrections = _within(1, self.corrections[seat])
        rest, stakes = end - start - corrections, sum(by[seat] for by in self._stakes)
        # Where little was decided, what the dice do not explain is the model's error, not play.
        luck = _within(1, rest - _within(min(2, stakes), rest - self.luck[seat]))
        play = rest - luck
        unpinned = play - sum(by[seat] for by in self._given)
        own = self._given[seat][seat] + unpinned * self._own_share(seat, unpinned > 0)
        own = play / 2 + _within(1 - abs(play) / 2, own - play / 2)
        return Account(start, own, play - own, luck, corrections, end)

    def _own_share(self, seat: int, is_gain: bool) -> float:
        """Of play that the expert pins on no one decision.

        A gain comes of the seat's good moves and its rivals' poor ones, and a loss of the reverse.
        """
        parts = [
            stakes[seat] - abs(given[seat]) if (by == seat) == is_gain else abs(given[seat])
            for by, (stakes, given) in enumerate(zip(self._stakes, self._given, strict=True))
        ]
        return parts[seat] / sum(parts) if sum(parts) > 0 else 0


def add(totals: list[float], more: Chances) -> None:
    for seat, each in enumerate(more):
        totals[seat] += each


def _within(limit: float, figure: float) -> float:
    return max(-limit, min(limit, figure))
