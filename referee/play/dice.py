"""The referee's own dice. What it rolls unseen depends only on the seed and what it is for."""

from random import Random, SystemRandom
from typing import Any

from referee.core.challenges import SPECIAL
from referee.core.match import Match
from referee.core.moves import Prompt

DICE: Random = SystemRandom()


class Dice:
    """For one entry. It notes whether chance decided any of it."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self.has_rolled = False

    def __call__(self, match: Match[Any]) -> Random:
        prompt, day = match.prompt, _special_day(match)
        assert prompt is not None
        self.has_rolled |= len(prompt.moves) > 1
        if prompt.unseen:
            return Random(f"{day or self._seed} {prompt.unseen}")
        return Random(f"{day} {_occasion(match, prompt)}") if day else DICE


def whims(match: Match[Any]) -> Random:
    """For a computer's next decision."""
    return Random(f"{day} {match.number}") if (day := _special_day(match)) else DICE


def _special_day(match: Match[Any]) -> str:
    return match.challenge.which if match.challenge and match.challenge.kind == SPECIAL else ""


def _occasion(match: Match[Any], prompt: Prompt) -> str:
    """Whose roll, of what, and which of this round's, so that two tables meet the same luck."""
    game, earlier = match.game, 0
    length = game.length(match.state)
    for step in match.backwards():
        if game.length(step.state) != length:
            break
        asked = (game.prompt(state) for state, _, _ in step.made() if game.length(state) == length)
        earlier += sum(bool(each and each[:2] == prompt[:2]) for each in asked)
    return f"{length} {prompt.kind} {prompt.seats} {earlier}"
