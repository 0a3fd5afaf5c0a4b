"""What is on the table. That is a move, so it is saved, undone and exported like one."""

from dataclasses import dataclass
from enum import StrEnum

from referee.core.errors import IllegalMoveError
from referee.core.events import Event
from referee.core.moves import Move, Prompt, Ruling
from referee.text import Message

LAYING = "fix-tabletop"


class Tabletop(StrEnum):
    SCREEN = "screen"
    DICE = "dice"
    KIT = "kit"

    @property
    def move(self) -> Move:
        return Move(LAYING, (self.value,))

    def lacks(self, prompt: Prompt) -> bool:
        """Whether it has nothing to make this roll or draw with, so that the referee does."""
        is_short = self is Tabletop.SCREEN or (self is Tabletop.DICE and prompt.needs_the_kit)
        return is_short and prompt.weights is not None


_SAID = {
    Tabletop.SCREEN: Message("This game is on just the screen: the referee rolls and draws."),
    Tabletop.DICE: Message("This game has real dice, and the screen is its board."),
    Tabletop.KIT: Message("This game has the printed kit."),
}


@dataclass(frozen=True, slots=True)
class Laid(Event):
    tabletop: Tabletop


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    """The referee's dice, in plain view, at a table that has none."""

    kind: str
    """Of the prompt."""
    faces: tuple[int, ...]


def judge_laying(move: Move) -> Ruling:
    for tabletop in Tabletop:
        if move == tabletop.move:
            return Ruling(_SAID[tabletop], events=(Laid(tabletop),))
    raise IllegalMoveError(
        Message("“{move}” does not name the screen, dice or the kit.", move=str(move))
    )
