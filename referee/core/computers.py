"""Which seats the computer plays. That is a move, so it is saved, undone and exported like one."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.core.characters import CHARACTER
from referee.core.errors import IllegalMoveError
from referee.core.events import Event
from referee.core.moves import Move, Ruling
from referee.text import Message, Text

SEATING = "fix-computer"
LEVELS = {"easy": 0.45, "medium": 0.15, "hard": 0.0}
"""How often each makes a slip."""
LEVEL_NAMES = {"easy": Message("easy"), "medium": Message("medium"), "hard": Message("hard")}
_DICE = ("referee", "table")


class Computer(NamedTuple):
    level: str
    """One of `LEVELS`, or a character's id."""
    real_dice: bool = False
    """Whether the table rolls and draws for it."""


@dataclass(frozen=True, slots=True)
class Seated(Event):
    seat: int
    computer: Computer | None


def seating(seat: int, computer: Computer | None) -> Move:
    """With no computer, a person takes the seat."""
    how = (computer.level, _DICE[computer.real_dice]) if computer else ()
    return Move(SEATING, (seat, *how))


def judge_seating(move: Move, names: list[str]) -> Ruling:
    match move.args:
        case (int(seat),) if 0 <= seat < len(names):
            words = Message("A person plays {name}.", name=names[seat])
            return Ruling(words, events=(Seated(seat, None),))
        case (int(seat), str(level), dice) if 0 <= seat < len(names):
            if (level in LEVELS or level in CHARACTER) and dice in _DICE:
                computer = Computer(level, dice == "table")
                return Ruling(_plays(names[seat], computer), events=(Seated(seat, computer),))
    raise IllegalMoveError(
        Message("“{move}” does not name a seat, a level and whose dice it uses.", move=str(move))
    )


def _plays(name: Text, computer: Computer) -> Message:
    if computer.level in LEVELS:
        name = Message("{name} ({level})", name=name, level=LEVEL_NAMES[computer.level])
    if computer.real_dice:
        return Message("The computer plays {name}, and the table rolls for it.", name=name)
    return Message("The computer plays {name}.", name=name)
