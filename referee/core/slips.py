"""A bot made easier by slips."""

from random import Random

from referee.core.game import Bot, S
from referee.core.moves import Move, Prompt

_FEW = 8


def slipping(bot: Bot[S], slips: float) -> Bot[S]:
    def decide(view: S, prompt: Prompt, seat: int, rng: Random) -> Move:
        move = bot(view, prompt, seat, rng)
        is_plain_choice = len(prompt.seats) == 1 and not prompt.open_ended and move in prompt.moves
        if not is_plain_choice or rng.random() >= slips:
            return move
        # Among many, the right sort of move with the wrong piece looks like a beginner's, and
        # any other looks broken.
        is_few = len(prompt.moves) <= _FEW
        return rng.choice([other for other in prompt.moves if is_few or other.kind == move.kind])

    return decide
