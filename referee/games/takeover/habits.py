"""How the foot of the ladder plays, under the executive rules."""

from collections.abc import Sequence

from referee.core.moves import Move
from referee.core.slips import Habit, of_kind
from referee.text import Message


def _steps(moves: Sequence[Move]) -> list[Move]:
    return sorted(of_kind("move")(moves))


HABITS = {
    "chip": Habit(1, Message("Moves and plants wherever it fancies.")),
    "waffles": Habit(
        0.6, Message("Often takes the shorter step."), lambda moves: _steps(moves)[:1]
    ),
    "nutmeg": Habit(
        0.38, Message("Charges off on the higher die."), lambda moves: _steps(moves)[-1:]
    ),
    "ladle": Habit(
        0.17,
        Message("Now and then grabs the first state in sight."),
        lambda m: of_kind("plant", "take")(m)[:1],
    ),
}
