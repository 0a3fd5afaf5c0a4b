"""A bot made easier by slips."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from referee.core.moves import Move, Prompt
from referee.text import Text

S = TypeVar("S")
Bot: TypeAlias = Callable[[S, Prompt, int, Random], Move]
"""Given what a seat may see, the prompt and that seat, decides. Dice are not its business."""
Liking: TypeAlias = Callable[[Sequence[Move]], Sequence[Move]]

_FEW = 8


def of_kind(*kinds: str) -> Liking:
    return lambda moves: [move for move in moves if move.kind in kinds]


class Habit(NamedTuple):
    slips: float
    """The share of its decisions."""
    words: Text = ""
    likes: Liking = of_kind()
    """What it slips into, if any such move is on offer."""


def slipping(bot: Bot[S], habit: Habit) -> Bot[S]:
    def decide(view: S, prompt: Prompt, seat: int, rng: Random) -> Move:
        move = bot(view, prompt, seat, rng)
        is_plain_choice = len(prompt.seats) == 1 and not prompt.open_ended and move in prompt.moves
        if not is_plain_choice or rng.random() >= habit.slips:
            return move
        # Among many, the right sort of move with the wrong piece looks like a beginner's, and
        # any other looks broken.
        alike = prompt.moves if len(prompt.moves) <= _FEW else of_kind(move.kind)(prompt.moves)
        return rng.choice(habit.likes(prompt.moves) or alike)

    return decide
