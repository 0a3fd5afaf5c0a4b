"""Putting the table right. A correction is a move whose kind starts with "fix-"."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from referee.core.errors import IllegalMoveError
from referee.core.moves import Move, Outcome, Value
from referee.core.names import clean_name
from referee.text import Message, Text, sentences

FIX = "fix-"
RENAME, LEAVE, CONCEDE, CALL = "fix-name", "fix-leave", "fix-concede", "fix-call"
CALLED_EARLY = "called early"
"""An ending."""


class Standing(NamedTuple):
    """A player's public position."""

    name: str
    side: str
    """The name of their restaurant, chain or army, if any."""
    score: int
    colour: str
    symbol: str
    playing: bool = True


class Correction(NamedTuple):
    """Something that can be set. Its move is `Move(kind, (*args, value))`."""

    kind: str
    topic: Text
    """What sort of thing: "Score"."""
    subject: Text
    """Which one: "Ann". Empty where the topic has only one."""
    args: tuple[Value, ...]
    current: Value | None
    choices: range | tuple[tuple[Value, Text], ...] | None
    """A range of numbers, values with their labels, or None for a name."""

    def move(self, value: Value) -> Move:
        return Move(self.kind, (*self.args, value))


def shared_corrections(standings: Sequence[Standing]) -> Iterator[Correction]:
    """What every game allows: a new name, a player leaving or conceding, and an early end."""
    for seat, player in enumerate(standings):
        yield Correction(
            RENAME, Message("A player’s name"), player.name, (seat,), player.name, None
        )
    playing = tuple((seat, p.name) for seat, p in enumerate(standings) if p.playing)
    yield Correction(LEAVE, Message("A player leaves"), "", (), None, playing)
    yield Correction(CONCEDE, Message("A player concedes"), "", (), None, playing)
    now = "now", Message("End the game now")
    yield Correction(CALL, Message("Call the game early"), "", (), None, (now,))


def checked(move: Move, corrections: Iterable[Correction]) -> Move:
    """The move, with any name tidied, if it is one of the corrections on offer."""
    fix = next((c for c in corrections if (c.kind, c.args) == (move.kind, move.args[:-1])), None)
    if fix is None or not move.args:
        raise IllegalMoveError(Message("That cannot be corrected at this point in the game."))
    value = move.args[-1]
    if fix.choices is None:
        if not isinstance(value, str):
            raise IllegalMoveError(Message("A name is text."))
        return fix.move(clean_name(value, IllegalMoveError))
    if isinstance(fix.choices, range):
        if not isinstance(value, int) or value not in fix.choices:
            raise IllegalMoveError(_out_of_range(fix.topic, fix.choices))
    elif all(value != choice for choice, _ in fix.choices):
        raise IllegalMoveError(
            Message("{topic}: “{value}” is not one of the choices.", topic=fix.topic, value=value)
        )
    return move


def _out_of_range(topic: Text, choices: range) -> Message:
    words = Message("{topic}: enter a number from {low} to {high}.")
    if choices.step > 1:
        words = Message("{topic}: enter a number from {low} to {high}, in steps of {step}.")
    return words.having(topic=topic, low=choices[0], high=choices[-1], step=choices.step)


def on_score(
    standings: Sequence[Standing],
    scored: Callable[[int], Text],
    ending: str,
    why: Text,
    *rules: str,
) -> Outcome:
    """The highest score still playing wins, and a tie is shared."""
    best = max(player.score for player in standings if player.playing)
    winners = [seat for seat, p in enumerate(standings) if p.playing and p.score == best]
    won = Message("{winners} {winners:wins|share the win} with {score}.", score=scored(best))
    names = [player.name for player in standings]
    return Outcome.won(winners, names, ending, sentences(why, won), *rules)
