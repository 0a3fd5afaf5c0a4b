"""Putting other entries in place of one, and judging the later ones again."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.core.errors import IllegalMoveError
from referee.core.game import S
from referee.core.match import Entry, Match
from referee.core.moves import Move
from referee.text import Message

_NOT_ASKED = Message("The game no longer asks for this at that point.")
_DEALT_ELSEWHERE = Message("It would now deal from another place in the deck.")


class Amended(NamedTuple):
    match: Match[Any]
    dropped: tuple[tuple[Match[Any], str], ...]
    """Later entries, as they stood, that are no longer legal; each with the reason."""
    kept: dict[int, int]
    """By its new number, the old number of each entry that is kept."""


def amend(match: Match[S], number: int, entries: Sequence[Entry]) -> Amended:
    """Put `entries` in place of entry `number`, and keep each later one that is still legal."""
    amended = match.after(number - 1).replay(entries)
    dropped, kept = [], {earlier: earlier for earlier in range(1, number)}
    for step in [step for step in match.backwards() if step.number > number][::-1]:
        assert step.previous is not None
        try:
            # Any die is legal wherever a die is asked for, so check it answers the same question.
            if not _same_question(step.previous, amended, step.entry[0]):
                raise IllegalMoveError(_NOT_ASKED)
            again = amended.play(*step.entry)
            if _unseen(again) != _unseen(step):
                raise IllegalMoveError(_DEALT_ELSEWHERE)
            amended = again
            kept[amended.number] = step.number
        except IllegalMoveError as error:
            dropped.append((step, str(error)))
    return Amended(amended, tuple(dropped), kept)


def _unseen(step: Match[S]) -> list[str]:
    """What each unseen roll or draw of the last entry was for."""
    assert step.previous is not None
    state, found = step.previous.state, []
    for move in step.entry if step.previous.keeps_secrets else ():
        if (prompt := step.game.prompt(state)) and prompt.unseen:
            found.append(prompt.unseen)
        state, _ = step.game.apply(state, move)
    return found


def _same_question(was: Match[S], now: Match[S], move: Move) -> bool:
    before, after = was.prompt, now.prompt
    if before is None or after is None or not was.game.movers(was.state, move):
        return True
    return now.game.same_question(now.state, before, after)
