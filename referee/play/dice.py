"""The referee's own dice. What it rolls unseen, no undo can make it roll again."""

from random import Random, SystemRandom
from typing import Any

from referee.core.match import Match
from referee.core.moves import Move, Prompt
from referee.store.games import SavedGame

DICE: Random = SystemRandom()


class Dice:
    """For one entry. It notes whether chance decided any of it."""

    def __init__(self, saved: SavedGame, match: Match[Any], first: Move | None) -> None:
        """`match` is the game as it is on screen, and `first` the move that was tapped, if any."""
        self._saved, self._match, self._first = saved, match, first
        self._unseen: Random | None = None
        self.has_rolled = False

    def __call__(self, prompt: Prompt) -> Random:
        self.has_rolled |= len(prompt.moves) > 1
        if not prompt.unseen:
            return DICE
        self._unseen = self._unseen or Random(self._seed(prompt))
        return self._unseen

    def _seed(self, prompt: Prompt) -> str:
        """The same whenever this seat makes this move for the nth time, whatever came between."""
        earlier = 0
        for step in self._match.backwards():
            assert step.previous is not None
            if self._first in (None, step.entry[0]) and (asked := step.previous.prompt):
                earlier += prompt.seats[0] in asked.seats
        secret = (self._saved.id, self._saved.started)
        return repr((secret, prompt.kind, prompt.seats, self._first, earlier))
