"""The turning point: the winner's largest gain, from when they were last not the favourite."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from referee.core.corrections import FIX
from referee.core.expert import Chances
from referee.core.match import Match
from referee.review.report import TurningPoint
from referee.text import Text, sentences

_LEAST = 0.15
"""A smaller swing is the ordinary drift of a game."""


class Beat(NamedTuple):
    """A decision or a roll and what came of it. An entry of release 2 may hold dozens."""

    step: Match[Any]
    moves: slice
    chances: Chances

    @property
    def words(self) -> Text:
        """Empty unless something happened in play."""
        rulings = self.step.rulings[self.moves]
        if any(move.kind.startswith(FIX) for move in self.step.entry[self.moves]):
            return ""
        told = (ruling for ruling in rulings if not ruling.in_passing or ruling is rulings[-1])
        return sentences(*(ruling.seen_by(None).words for ruling in told))


def turning_point(beats: Sequence[Beat]) -> TurningPoint | None:
    if not beats:
        return None
    final = beats[-1].chances
    seat = max(range(len(final)), key=final.__getitem__)
    behind = [at for at, beat in enumerate(beats[:-1]) if beat.chances[seat] < max(beat.chances)]
    found = [
        TurningPoint(now.step.number, seat, before, after, now.words, now.moves.stop)
        for was, now in pairwise(beats[behind[-1] if behind else 0 :])
        for before, after in [(was.chances[seat], now.chances[seat])]
        # A favourite's last step over the line turns nothing.
        if after - before >= _LEAST and now.words and (after < 1 or before < max(was.chances))
    ]
    return max(found, key=lambda turn: turn.after - turn.before, default=None)
