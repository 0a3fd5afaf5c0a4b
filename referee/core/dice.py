"""The six-sided die, as a prompt and a move. Dice are entered one at a time."""

from referee.core.errors import IllegalMoveError
from referee.core.moves import Move, Prompt
from referee.text import Message, Text

FACES = (1, 2, 3, 4, 5, 6)
DIE_MOVES = tuple(Move("die", (face,)) for face in FACES)
_FAIR = (1,) * 6
_FACE_OF = dict(zip(DIE_MOVES, FACES, strict=True))


def die(face: int) -> Move:
    return Move("die", (face,))


def ask_die(
    kind: str, seat: int, words: Text, batch: str = "", unseen: str = "", opens_a_turn: bool = False
) -> Prompt:
    return Prompt(kind, (seat,), words, DIE_MOVES, _FAIR, batch, unseen, opens_a_turn=opens_a_turn)


def face_of(move: Move) -> int:
    """The face that a move shows, where the game is waiting for a die."""
    face = _FACE_OF.get(move)
    if face is None:
        if move.kind == "die":
            raise IllegalMoveError(Message("A die shows a whole number from 1 to 6."))
        raise IllegalMoveError(Message("A die has to be rolled first."))
    return face
