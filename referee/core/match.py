"""One game in progress: a set-up and its entries, folded."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeAlias

from referee.core.computers import Computer, Seated
from referee.core.corrections import LEAVE, Standing
from referee.core.errors import IllegalMoveError
from referee.core.events import Ended, Event
from referee.core.game import Game, S
from referee.core.moves import Move, Outcome, Prompt, Ruling, Value, well_formed
from referee.core.setup import Setup

Entry: TypeAlias = tuple[Move, ...]
"""The moves that one tap made. Undo takes back one entry."""


@dataclass(frozen=True, slots=True, eq=False)
class Match(Generic[S]):
    """A game after `number` entries. It links to the one before, so undo costs nothing."""

    game: Game[S, Any]
    setup: Setup[Any] = field(repr=False)
    state: S = field(repr=False)
    number: int = 0
    entry: Entry = ()
    rulings: tuple[Ruling, ...] = ()
    previous: "Match[S] | None" = field(default=None, repr=False)
    computers: Mapping[int, Computer] = field(default_factory=dict, repr=False)
    """By seat."""

    @classmethod
    def begin(cls, game: Game[S, Any], setup: Setup[Any]) -> "Match[S]":
        return cls(game, setup, game.start(setup))

    @property
    def prompt(self) -> Prompt | None:
        return self.game.prompt(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def standings(self) -> tuple[Standing, ...]:
        return self.game.standings(self.state)

    @property
    def events(self) -> tuple[Event, ...]:
        """Those of the last entry, in order."""
        return tuple(event for ruling in self.rulings for event in ruling.events)

    @property
    def chores(self) -> str:
        """What the last entry asks the players to do with the real pieces."""
        return " ".join(self.game.chores(self.state, self.events))

    @property
    def keeps_secrets(self) -> bool:
        return self.game.has_secrets(self.setup) and self.outcome is None

    def play(self, *moves: Move) -> "Match[S]":
        """The match after one more entry."""
        if not moves:
            raise IllegalMoveError("An entry needs at least one move.")
        state, rulings, moves = self.state, [], tuple(map(well_formed, moves))
        for move in moves:
            before, (state, ruling) = state, self.game.apply(state, move)
            rulings.append(ruling.with_events(*self._changes(before, state, move)))
        computers = self.computers
        for event in (event for ruling in rulings for event in ruling.events):
            computers = self._seated(computers, event) if type(event) is Seated else computers
        number = self.number + 1
        return Match(self.game, self.setup, state, number, moves, tuple(rulings), self, computers)

    def _changes(self, before: S, after: S, move: Move) -> Iterator[Event]:
        yield from self.game.changes(before, after, move)
        if (outcome := self.game.outcome(after)) and self.game.outcome(before) is None:
            yield Ended(outcome.winners)

    @property
    def no_computers(self) -> str:
        """Why this game can seat none, if it cannot."""
        needs = self.game.computers_need.items()
        is_met = all(self.setup.house_rules[rule] == value for rule, value in needs)
        return "" if is_met else self.game.computers_need_why

    def _seated(self, computers: Mapping[int, Computer], event: Seated) -> Mapping[int, Computer]:
        others = {seat: each for seat, each in computers.items() if seat != event.seat}
        if event.computer is None:
            return others
        if len(others) + 1 == len(self.setup.players):
            raise IllegalMoveError("At least one player has to be a person.")
        if self.no_computers:
            raise IllegalMoveError(self.no_computers)
        return others | {event.seat: event.computer}

    def replay(self, entries: Iterable[Entry]) -> "Match[S]":
        """Play each entry. An error says which one the rules refused."""
        match = self
        for entry in entries:
            try:
                match = match.play(*entry)
            except IllegalMoveError as error:
                moves = ", ".join(map(str, entry))[:80]
                message = f"Entry {match.number + 1} ({moves}) is illegal: {error}"
                raise IllegalMoveError(message, *error.rules) from error
        return match

    def backwards(self) -> Iterator["Match[S]"]:
        """This match and each earlier one, down to the first entry."""
        match = self
        while match.previous is not None:
            yield match
            match = match.previous

    def after(self, number: int) -> "Match[S]":
        """The match as it stood after this many entries."""
        match = self
        while match.previous is not None and match.number > number:
            match = match.previous
        return match

    def entries(self) -> list[Entry]:
        return [step.entry for step in self.backwards()][::-1]

    def leavers(self) -> set[Value]:
        """The seats of those who have left the table. It walks the whole game."""
        return {move.args[0] for entry in self.entries() for move in entry if move.kind == LEAVE}

    def rulings_for(self, seat: int | None) -> list[Ruling]:
        """The last entry's rulings, as this seat may read them."""
        seen = (ruling.seen_by(seat) for ruling in self.rulings)
        return [ruling for ruling in seen if ruling.text]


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
                raise IllegalMoveError("The game no longer asks for this at that point.")
            amended = amended.play(*step.entry)
            kept[amended.number] = step.number
        except IllegalMoveError as error:
            dropped.append((step, str(error)))
    return Amended(amended, tuple(dropped), kept)


def _same_question(was: Match[S], now: Match[S], move: Move) -> bool:
    before, after = was.prompt, now.prompt
    if before is None or after is None or not was.game.movers(was.state, move):
        return True
    return now.game.same_question(now.state, before, after)
