"""One game in progress: a set-up and its entries, folded."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias

from referee.core.challenges import Challenge, Challenged
from referee.core.computers import Computer, Seated
from referee.core.corrections import LEAVE, Standing
from referee.core.errors import IllegalMoveError
from referee.core.events import Ended, Event
from referee.core.game import Game, S
from referee.core.moves import Move, Outcome, Prompt, Ruling, Value, well_formed
from referee.core.setup import Setting, Setup
from referee.core.tabletop import Laid, Rolled, Tabletop
from referee.text import Message, Text

Entry: TypeAlias = tuple[Move, ...]
"""What one person's tap made, or one decision or roll of a computer's, and what came of it."""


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
    tabletop: Tabletop = Tabletop.KIT
    challenge: Challenge | None = None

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
    def keeps_secrets(self) -> bool:
        return self.game.has_secrets(self.setup) and self.outcome is None

    @property
    def reveals(self) -> bool:
        """Whether the last entry showed anyone a secret. The end of a game shows them all."""
        if self.previous is None or not self.previous.keeps_secrets:
            return False
        return self.outcome is not None or self.game.reveals(self.previous.state, self.state)

    def play(self, *moves: Move) -> "Match[S]":
        """The match after one more entry."""
        if not moves:
            raise IllegalMoveError(Message("An entry needs at least one move."))
        table = self.computers, self.tabletop, self.challenge
        begun = Match(self.game, self.setup, self.state, self.number + 1, (), (), self, *table)
        return begun.extended(*moves)

    def extended(self, *moves: Move) -> "Match[S]":
        """The match with these moves added to its last entry."""
        state, rulings = self.state, [*self.rulings]
        computers, tabletop, challenge = self.computers, self.tabletop, self.challenge
        moves = tuple(map(well_formed, moves))
        for move in moves:
            before, (state, ruling) = state, self.game.apply(state, move)
            if tabletop is Tabletop.SCREEN and move.kind == "die":
                ruling = self._with_its_die(ruling, before, move)
            rulings.append(ruling := ruling.with_events(*self._changes(before, state, move)))
            for event in ruling.events:
                computers = self._seated(computers, event) if type(event) is Seated else computers
                tabletop = self._laid(event) if type(event) is Laid else tabletop
                challenge = self._taken_up(event) if type(event) is Challenged else challenge
        entry = self.entry + moves, (*rulings,), self.previous
        table = computers, tabletop, challenge
        return Match(self.game, self.setup, state, self.number, *entry, *table)

    def _with_its_die(self, ruling: Ruling, before: S, move: Move) -> Ruling:
        asked = self.game.prompt(before)
        if asked is None or asked.unseen:
            return ruling
        return ruling._replace(events=(Rolled(asked.kind, move.numbers(1)), *ruling.events))

    def _changes(self, before: S, after: S, move: Move) -> Iterator[Event]:
        yield from self.game.changes(before, after, move)
        if (outcome := self.game.outcome(after)) and self.game.outcome(before) is None:
            yield Ended(outcome.winners)

    @property
    def no_computers(self) -> Text:
        """Why this game can seat none, if it cannot."""
        return "" if self._has(self.game.computers_need) else self.game.computers_need_why

    def can_lay(self, tabletop: Tabletop) -> bool:
        return self._has(self.game.tabletops_need.get(tabletop, {}))

    def _has(self, house_rules: Mapping[str, Setting]) -> bool:
        return house_rules.items() <= self.setup.house_rules.items()

    def _laid(self, event: Laid) -> Tabletop:
        if not self.can_lay(event.tabletop):
            raise IllegalMoveError(
                Message("The referee does not know where this game’s real pieces are.")
            )
        return event.tabletop

    def _taken_up(self, event: Challenged) -> Challenge:
        if self.number > 1:
            raise IllegalMoveError(Message("Only a new game can be a rung or a special."))
        return event.challenge

    def _seated(self, computers: Mapping[int, Computer], event: Seated) -> Mapping[int, Computer]:
        others = {seat: each for seat, each in computers.items() if seat != event.seat}
        if event.computer is None:
            return others
        if len(others) + 1 == len(self.setup.players):
            raise IllegalMoveError(Message("At least one player has to be a person."))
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
                words = Message("Entry {n} ({moves}) is illegal: {why}", n=match.number + 1)
                raise IllegalMoveError(
                    words.having(moves=moves, why=error), *error.rules
                ) from error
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

    def made(self) -> Iterator[tuple[S, Move, S]]:
        """Each move of the last entry, between the states before and after it."""
        state = self.previous.state if self.previous else self.state
        for nth, move in enumerate(self.entry, 1):
            is_last = nth == len(self.entry)
            before, state = state, self.state if is_last else self.game.apply(state, move)[0]
            yield before, move, state

    def partway(self, number: int, moves: int) -> "Match[S]":
        """After this many entries, and this many moves of the next."""
        before, begun = self.after(number), self.after(number + 1).entry[:moves]
        return before.play(*begun) if begun and number < self.number else before

    def entries(self) -> list[Entry]:
        return [step.entry for step in self.backwards()][::-1]

    def leavers(self) -> set[Value]:
        """The seats of those who have left the table. It walks the whole game."""
        return {move.args[0] for entry in self.entries() for move in entry if move.kind == LEAVE}

    def rulings_for(self, seat: int | None) -> list[Ruling]:
        """The last entry's rulings, as this seat may read them."""
        kept = [*(r for r in self.rulings[:-1] if not r.in_passing), *self.rulings[-1:]]
        seen = (ruling.seen_by(seat) for ruling in kept)
        return [ruling for ruling in seen if ruling.words]
