"""A bot made easier by slips."""

from random import Random

from referee.core.game import Bot, S
from referee.core.moves import Move, Prompt

_FEW = 8


def slipping(bot: Bot[S], slips: float) -> Bot[S]:
    def decide(view: S, prompt: Prompt, seat: int, rng: Random) -> Move:
        move = bot(view, prompt, seat, rng)
        if len(prompt.seats) > 1 or move not in prompt.moves or rng.random() >= slips:
            return move
        # Among many, the right sort of move with the wrong piece looks like a beginner's, and
        # any other looks broken.
        is_few = len(prompt.moves) <= _FEW
        return rng.choice([other for other in prompt.moves if is_few or other.kind == move.kind])

    return decide
