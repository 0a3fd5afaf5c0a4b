"""The one interface that every game offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Generic, TypeAlias, TypeVar

from referee.core.corrections import (
    FIX,
    RENAME,
    Correction,
    Standing,
    checked,
    shared_corrections,
)
from referee.core.errors import BadSetupError, IllegalMoveError, did_you_mean
from referee.core.moves import Move, Outcome, Prompt, Ruling
from referee.core.names import clean_name
from referee.core.rulebook import Example, GuidedGame, Rulebook
from referee.core.setup import C, HouseRule, Player, Setting, Setup, Side

S = TypeVar("S")

Bot: TypeAlias = Callable[[S, Prompt, int, Random], Move]
"""Given what a seat may see, the prompt and that seat, decides. Dice are not its business."""


class Game(ABC, Generic[S, C]):
    """The rules of one game, over immutable states `S` and content `C`."""

    id: str
    title: str
    tagline: str
    picture: str
    seats: range
    content_type: type[C]
    rulebook: Rulebook
    house_rules: tuple[HouseRule, ...]
    bots: Mapping[str, Bot[S]]
    """Two styles: "sensible" and "bold". The random bot is the lab's own."""
    score_unit: str
    """What `Standing.score` counts, in the plural."""
    length_unit: str
    """What `length` counts, in the plural."""
    rules_version: int = 1
    """What new games are played under. Raised when any move would be judged differently."""

    def setup(
        self,
        players: Iterable[Player | str],
        content: C,
        house_rules: Mapping[str, Setting] | None = None,
        rules_version: int | None = None,
    ) -> Setup[C]:
        """Check the players and house rules, and fill in the defaults and today's rules."""
        given = [Player(player) if isinstance(player, str) else player for player in players]
        self.check_seats(len(given))
        seated = tuple(Player(clean_name(p.name, BadSetupError), p.side) for p in given)
        _check_different([player.name for player in seated], BadSetupError)
        known = {rule.id: rule for rule in self.house_rules}
        for name, value in (house_rules or {}).items():
            if name not in known:
                raise BadSetupError(f"There is no house rule “{name}”. {did_you_mean(name, known)}")
            known[name].check(value)
        settings = {rule.id: rule.default for rule in self.house_rules} | dict(house_rules or {})
        return Setup(seated, settings, content, rules_version or self.rules_version)

    def check_seats(self, players: int) -> None:
        if players not in self.seats:
            raise BadSetupError(
                f"{self.title} is for {self.seats[0]} to {self.seats[-1]} players, not {players}."
            )

    def apply(self, state: S, move: Move) -> tuple[S, Ruling]:
        """The state after a move, and its ruling. Raises `IllegalMoveError` with the reason."""
        if move.kind.startswith(FIX):
            return self._apply_correction(state, move)
        if self.outcome(state) is not None:
            raise IllegalMoveError("The game is over. Undo to carry on.")
        return self.play(state, move)

    def corrections(self, state: S) -> tuple[Correction, ...]:
        """What can be put right now. Once the game is over, only names."""
        shared = tuple(shared_corrections(self.standings(state)))
        if self.outcome(state) is not None:
            return tuple(fix for fix in shared if fix.kind == RENAME)
        return (*self.own_corrections(state), *shared)

    def _apply_correction(self, state: S, move: Move) -> tuple[S, Ruling]:
        move = checked(move, self.corrections(state))
        after, ruling = self.correct(state, move)
        if move.kind == RENAME:
            _check_different([player.name for player in self.standings(after)], IllegalMoveError)
        return after, ruling._replace(text=f"Correction: {ruling.text}")

    @abstractmethod
    def start(self, setup: Setup[C]) -> S:
        """The first state. Raises `BadSetupError` for sides or house rules that clash."""

    @abstractmethod
    def prompt(self, state: S) -> Prompt | None:
        """What is needed next, or None once the game is over."""

    @abstractmethod
    def play(self, state: S, move: Move) -> tuple[S, Ruling]:
        """Judge an ordinary move in an unfinished game. Callers use `apply`."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def standings(self, state: S) -> tuple[Standing, ...]:
        """By seat."""

    @abstractmethod
    def length(self, state: S) -> int: ...

    @abstractmethod
    def own_corrections(self, state: S) -> Iterable[Correction]:
        """What this game can put right, beyond `shared_corrections`. Must accept a view."""

    @abstractmethod
    def correct(self, state: S, move: Move) -> tuple[S, Ruling]:
        """Make a correction, shared or this game's own, whose value has been checked."""

    @abstractmethod
    def examples(self, content: C) -> tuple[Example, ...]: ...

    @abstractmethod
    def guided_game(self) -> GuidedGame: ...

    def position(self, state: S) -> object:
        """Where the pieces are, beyond the scores, as JSON data.

        Saved games keep a digest of it, to notice a replay that goes another way. So for a
        released rules version, what this gives never changes.
        """
        return None

    def view(self, state: S, seat: int | None) -> S:
        """The state without what this seat may not know. None is an onlooker."""
        return state

    def has_secrets(self, setup: Setup[C]) -> bool:
        """Whether the moves themselves give something away until the game is over."""
        return False

    def movers(self, state: S, move: Move) -> tuple[int, ...]:
        """The seats that may make this move from their own device."""
        prompt = self.prompt(state)
        return () if prompt is None or move.kind.startswith(FIX) else prompt.seats

    def same_question(self, state: S, before: Prompt, after: Prompt) -> bool:
        """Whether an answer to `before` still stands, now that a fix has the game ask `after`."""
        return (before.kind, before.seats) == (after.kind, after.seats)

    def sides(self, content: C) -> tuple[Side, ...]:
        """What a player can be, in a game that has such a thing."""
        return ()

    def picks_sides(self, house_rules: Mapping[str, Setting]) -> bool:
        """Whether each player chooses a different one of `sides` before the game starts."""
        return True


def _check_different(names: Sequence[str], error: type[Exception]) -> None:
    folded = [name.casefold() for name in names]
    for name in names:
        if folded.count(name.casefold()) > 1:
            raise error(f"Two players are called “{name}”. Give each a name of their own.")
