"""What a game alone is played for. That is a move, so it is saved and exported like one."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from referee.core.characters import CHARACTER
from referee.core.errors import IllegalMoveError
from referee.core.events import Event
from referee.core.moves import Move, Ruling
from referee.text import Message

CHALLENGE = "fix-challenge"
LADDER, SPECIAL = "ladder", "special"


class Challenge(NamedTuple):
    kind: str
    which: str
    """A character's id, or a date."""

    @property
    def move(self) -> Move:
        return Move(CHALLENGE, tuple(self))


@dataclass(frozen=True, slots=True)
class Challenged(Event):
    challenge: Challenge


def judge_challenge(move: Move) -> Ruling:
    match move.args:
        case ("ladder", str(which)) if which in CHARACTER:
            words = Message("This is {name}’s rung of the ladder.", name=CHARACTER[which].name)
        case ("special", str(which)) if re.fullmatch(r"\d{4}-\d\d-\d\d", which):
            words = Message("This is the special of {day}.", day=which)
        case _:
            raise IllegalMoveError(
                Message("“{move}” names no rung and no day’s special.", move=str(move))
            )
    return Ruling(words, events=(Challenged(Challenge(str(move.args[0]), which)),))
