"""The referee's own dice. What it rolls unseen depends only on the seed and what it is for."""

from random import Random, SystemRandom

from referee.core.moves import Prompt

DICE: Random = SystemRandom()


class Dice:
    """For one entry. It notes whether chance decided any of it."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self.has_rolled = False

    def __call__(self, prompt: Prompt) -> Random:
        self.has_rolled |= len(prompt.moves) > 1
        return Random(f"{self._seed} {prompt.unseen}") if prompt.unseen else DICE
