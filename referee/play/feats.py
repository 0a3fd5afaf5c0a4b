"""The rungs climbed and the specials played. They are read from the games' summaries."""

from datetime import date, timedelta
from itertools import count, takewhile
from typing import NamedTuple

from referee.core.challenges import LADDER, SPECIAL, Challenge
from referee.core.characters import CHARACTERS, Character
from referee.store.history import History
from referee.store.summary import Summary


class Try(NamedTuple):
    """The person has the first seat."""

    table: str
    game: str
    summary: Summary

    @property
    def counts(self) -> bool:
        return bool(self.summary.ending) and not (self.summary.assisted or self.is_conceded)

    @property
    def is_conceded(self) -> bool:
        return self.summary.ending == "conceded"

    @property
    def is_won(self) -> bool:
        return [player.won for player in self.summary.players] == [True, False]


class Feats:
    def __init__(self, history: History) -> None:
        listed = history.challenges()
        self._tries = [Try(each.id, each.game, each.summary) for each in listed if each.summary]
        self._firsts = {each.summary.challenge: each for each in reversed(self._tries)}

    @property
    def name(self) -> str:
        """Whatever the player was last called."""
        return self._tries[-1].summary.players[0].name if self._tries else "Chef"

    def beaten(self, game_id: str) -> int:
        """How many rungs, from the foot."""
        won = {
            t.summary.challenge for t in self._tries if t.game == game_id and t.counts and t.is_won
        }
        rungs = enumerate(CHARACTERS, 1)
        return max((rung for rung, each in rungs if Challenge(LADDER, each.id) in won), default=0)

    def open_to(self, game_id: str) -> tuple[Character, ...]:
        return CHARACTERS[: self.beaten(game_id) + 1]

    def scored_try(self, day: date) -> Try | None:
        """The first at that day's special. Any other is practice."""
        return self._firsts.get(Challenge(SPECIAL, day.isoformat()))

    def streak(self, today: date) -> int:
        """Days running with the special played out, won or lost. Today's may be still to come."""

        def was_played(days_ago: int) -> bool:
            return bool((made := self.scored_try(today - timedelta(days_ago))) and made.counts)

        return was_played(0) + len([*takewhile(was_played, count(1))])
