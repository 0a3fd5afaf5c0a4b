"""Moves, the prompts that ask for them, and the rulings that answer them."""

from collections.abc import Sequence
from numbers import Integral
from typing import NamedTuple, TypeAlias, cast

from referee.core.errors import IllegalMoveError
from referee.core.events import Event
from referee.core.records import often_changed
from referee.text import Message, Text

Value: TypeAlias = int | str
MOST = 10**9
"""The largest number in a move."""


class Move(NamedTuple):
    """One thing done at the table, such as `Move("attack", (3, 7))`. Dice and draws are moves."""

    kind: str
    args: tuple[Value, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.kind, *map(str, self.args)))

    def expect(self, *types: type) -> None:
        """Refuse the move unless its arguments have these types: it may come from a file."""
        if tuple(map(type, self.args)) != types:
            raise IllegalMoveError(
                Message("“{move}” is not a complete “{kind}” move.", move=str(self), kind=self.kind)
            )

    def numbers(self, count: int) -> tuple[int, ...]:
        """The arguments, which must be `count` whole numbers."""
        self.expect(*(int,) * count)
        return cast("tuple[int, ...]", self.args)


def well_formed(move: object) -> Move:
    """The move in the plain types that a saved game holds. A program may have made it."""
    if not isinstance(move, Move) or not isinstance(move.kind, str):
        raise IllegalMoveError("That is not a move. Take one from the prompt.")
    if not isinstance(move.args, tuple | list):
        raise IllegalMoveError(f"The arguments of “{move.kind}” go in a tuple, even if it is one.")
    if type(move.args) is tuple and all(map(_is_plain, move.args)):
        return move
    args = tuple(
        int(arg) if isinstance(arg, Integral) and not isinstance(arg, bool) else arg
        for arg in cast(tuple[object, ...], move.args)
    )
    if not all(map(_is_plain, args)):
        raise IllegalMoveError(f"“{move.kind}” takes only text and whole numbers up to {MOST:,}.")
    return Move(move.kind, cast(tuple[Value, ...], args))


def _is_plain(arg: object) -> bool:
    return isinstance(arg, str) or (type(arg) is int and abs(arg) <= MOST)


class Prompt(NamedTuple):
    """What the game needs next, and from whom."""

    kind: str
    seats: tuple[int, ...]
    """Who may answer. Several seats answer in any order."""
    words: Text
    """Shown to everyone, so it holds no secret."""
    moves: tuple[Move, ...]
    """The legal answers: at least one."""
    weights: tuple[int, ...] | None = None
    """For a die or a draw, how likely each move is. None where a player decides."""
    batch: str = ""
    """"Roll for me" goes on through consecutive chance prompts of the same batch."""
    unseen: str = ""
    """If the referee answers this chance prompt itself and nobody sees how: what it is for.

    No other roll of the game has the same words, and no undo or other choice changes them. This
    is part of the stored format, since an unfinished game's deck depends on it.
    """
    private: bool = False
    """The player needs their own view to answer, so a shared tablet is passed to them."""
    open_ended: bool = False
    """Moves beyond those listed are legal too, so a lone move is not made automatically."""
    discreet: bool = False
    """Asked even with one answer, since to skip it would tell rivals what the player lacks."""
    needs_the_kit: bool = False
    """This draw is from printed cards, so a table with only dice leaves it to the referee."""
    opens_a_turn: bool = False
    """Even where the referee makes this roll it waits for a tap, or the game would play itself."""

    @property
    def text(self) -> str:
        return str(self.words)


@often_changed
class Ruling(NamedTuple):
    """What a move did, with its arithmetic and the ids of the rules that it rests on."""

    words: Text
    """Public. Empty for a move that settles nothing yet, such as the first of two dice."""
    rules: tuple[str, ...] = ()
    whisper: tuple[int, Text] | None = None
    """A seat, and the text that this seat alone reads in place of the public one."""
    events: tuple[Event, ...] = ()
    in_passing: bool = False
    """The ruling that follows says this again, so one entry with both leaves this one out."""

    @property
    def text(self) -> str:
        return str(self.words)

    def seen_by(self, seat: int | None) -> "Ruling":
        if self.whisper is None:
            return self
        words = self.whisper[1] if self.whisper[0] == seat else self.words
        return Ruling(words, self.rules, None, self.events)

    def with_events(self, *events: Event) -> "Ruling":
        return Ruling(self.words, self.rules, self.whisper, self.events + events, self.in_passing)


NO_RULING = Ruling("")


class Outcome(NamedTuple):
    """How a game ended. No winners is a draw, and several share the win."""

    winners: tuple[int, ...]
    ending: str
    """A short, fixed name for this way of ending, such as "three places"."""
    words: Text
    rules: tuple[str, ...] = ()

    @property
    def reason(self) -> str:
        return str(self.words)

    @classmethod
    def won(
        cls, winners: Sequence[int], names: Sequence[str], ending: str, words: Message, *rules: str
    ) -> "Outcome":
        """`names` is by seat, and `words` names nobody but as "{winners}", which is a list."""
        return cls(tuple(winners), ending, words, rules).naming(names)

    def naming(self, names: Sequence[str]) -> "Outcome":
        if isinstance(self.words, str):
            return self
        return self._replace(words=self.words.having(winners=[names[at] for at in self.winners]))
