"""Running totals over simulated games. Their size does not grow with the number of games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from itertools import accumulate
from math import ceil, floor, sqrt
from typing import Any, NamedTuple

from referee.core.game import Game
from referee.core.setup import Setup
from referee.games import lab_hints
from referee.lab.playout import Playout

_Z = 1.96
# Wins are counted in sixtieths, so that any split among up to six players is exact.
_WHOLE = 60


class Share(NamedTuple):
    """A fraction with its 95% Wilson interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: float, trials: int) -> "Share":
        if not trials:
            return cls(0.0, 0.0, 1.0)
        share, pad = hits / trials, _Z * _Z / trials
        centre = (share + pad / 2) / (1 + pad)
        half = _Z * sqrt(share * (1 - share) / trials + pad / (4 * trials)) / (1 + pad)
        return cls(share, max(0.0, centre - half), min(1.0, centre + half))


@dataclass
class Tally:
    games: int = 0
    finished: int = 0
    moves: int = 0
    seconds: float = 0.0
    """Processor time, summed over the workers."""
    lengths: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    events: Counter[str] = field(default_factory=Counter)
    played: Counter[tuple[str, Any]] = field(default_factory=Counter)
    """Keyed by ("seat", 0), ("side", "ribs") or ("bot", "bold"), as is `won`."""
    won: Counter[tuple[str, Any]] = field(default_factory=Counter)

    def add(
        self, game: Game[Any, Any], setup: Setup[Any], styles: Sequence[str], playout: Playout
    ) -> None:
        hints, outcome = lab_hints(game.id), game.outcome(playout.state)
        winners = outcome.winners if outcome else ()
        self.games += 1
        self.finished += outcome is not None
        self.moves += len(playout.moves)
        self.lengths[game.length(playout.state)] += 1
        self.endings[outcome.ending if outcome else "unfinished"] += 1
        self.events.update(set(hints.events(playout.state)))
        for place, seat in enumerate(hints.turn_order(playout.state)):
            side = setup.players[seat].side or hints.no_side
            keys = [("seat", place), ("bot", styles[seat])]
            for key in [*keys, ("side", side)] if side else keys:
                self.played[key] += 1
                self.won[key] += _WHOLE // len(winners) if seat in winners else 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))

    def wins_by(self, what: str) -> dict[Any, Share]:
        """For each "seat", "side" or "bot", the share of its games that it won."""
        keys = sorted(key for key in self.played if key[0] == what)
        return {key[1]: Share.of(self.won[key] / _WHOLE, self.played[key]) for key in keys}

    def shares(self, counts: Counter[str]) -> dict[str, Share]:
        return {name: Share.of(counts[name], self.games) for name in sorted(counts)}

    def length_at(self, quantile: float) -> tuple[int, int, int]:
        """The length that this share of games does not exceed, and its 95% interval."""
        rank = quantile * self.games
        spread = _Z * sqrt(rank * (1 - quantile))
        return (
            self._nth(ceil(rank)),
            self._nth(floor(rank - spread)),
            self._nth(ceil(rank + spread)),
        )

    def _nth(self, rank: int) -> int:
        lengths = sorted(self.lengths)
        totals = accumulate(self.lengths[length] for length in lengths)
        return next((n for n, t in zip(lengths, totals, strict=True) if t >= rank), lengths[-1])

    def summary(self) -> dict[str, Any]:
        """What `referee simulate --json` prints."""
        groups = {
            "wins_by_seat": self.wins_by("seat"),
            "wins_by_side": self.wins_by("side"),
            "wins_by_bot": self.wins_by("bot"),
            "wins_by_ending": self.shares(self.endings),
            "games_with": self.shares(self.events),
        }
        values: dict[str, Any] = {"games": self.games, "finished": self.finished}
        intervals: dict[str, Any] = {}
        for name, quantile in (("median_length", 0.5), ("p95_length", 0.95)):
            values[name], *intervals[name] = self.length_at(quantile)
        for name, shares in groups.items():
            values[name] = {key: share.value for key, share in shares.items()}
            intervals[name] = {key: [share.low, share.high] for key, share in shares.items()}
        for figures in (values, intervals):
            figures["wins_by_seat"] = list(figures["wins_by_seat"].values())
        speed = round(self.moves / self.seconds) if self.seconds else 0
        return values | {"moves_per_second": speed, "intervals": intervals}
