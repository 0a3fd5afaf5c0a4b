"""One device at one game: what it may see, and what it may do."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from referee.core.corrections import Standing
from referee.core.game import Game
from referee.core.match import Entry, Match
from referee.core.moves import Prompt
from referee.core.rulebook import Lesson
from referee.dashboard.frame.screen import Pick, Scene
from referee.dashboard.frame.visit import Visit
from referee.store.games import SavedGame


class Picked(NamedTuple):
    pick: Pick
    revision: int
    shared_prompt: str
    """The kind of prompt, if several seats were answering it: their moves then leave it be."""


class Peek(NamedTuple):
    """The shared tablet is in one player's hands."""

    seat: int
    revision: int


class Amendment(NamedTuple):
    """An earlier entry being fixed. Nothing is saved until the host agrees."""

    revision: int
    number: int
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Sitting:
    visit: Visit
    saved: SavedGame
    seat: int | None
    """A guest's own seat."""

    @property
    def is_host(self) -> bool:
        return self.visit.device.is_host

    @property
    def game(self) -> Game[Any, Any]:
        return self.saved.match.game

    @cached_property
    def draft(self) -> dict[str, Any]:
        return self.visit.draft(self.saved.id)

    @cached_property
    def amendment(self) -> Amendment | None:
        amendment: Amendment | None = self.draft.get("amendment")
        return amendment if amendment and amendment.revision == self.saved.revision else None

    @cached_property
    def replaying(self) -> int | None:
        """The entry that a step-through replay has reached."""
        step = self.visit.params.get("step", "")
        is_step = self.is_host and step.isdecimal() and len(step) < 9
        return min(int(step), self.saved.match.number) if is_step else None

    @cached_property
    def match(self) -> Match[Any]:
        """The match on screen, which is an earlier one during a replay or a fix."""
        match = self.saved.match
        if self.replaying is not None:
            return match.after(self.replaying)
        if self.amendment:
            return match.after(self.amendment.number - 1).replay(self.amendment.entries)
        return match

    @cached_property
    def prompt(self) -> Prompt | None:
        return self.match.prompt

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        return self.match.standings

    @cached_property
    def viewer(self) -> int | None:
        if not self.is_host:
            return self.seat
        peek: Peek | None = self.draft.get("peek")
        return peek.seat if peek and peek.revision == self.saved.revision else None

    @cached_property
    def seats(self) -> tuple[int, ...]:
        """Those of the prompt's seats that this device may answer for."""
        prompt = self.prompt
        if prompt is None or self.replaying is not None:
            return ()
        if self.is_host and not self.needs_privacy:
            return prompt.seats
        return tuple(seat for seat in prompt.seats if seat == self.viewer)

    @property
    def needs_privacy(self) -> bool:
        return bool(self.prompt and self.prompt.private and self.match.keeps_secrets)

    @property
    def lesson(self) -> Lesson | None:
        if not self.saved.guided or self.replaying is not None:
            return None
        lessons = self.game.guided_game().lessons
        return lessons[self.match.number] if self.match.number < len(lessons) else None

    @property
    def picks(self) -> dict[int | None, Picked]:
        """By viewer, so that a half-built army waits, unseen, while the tablet is passed."""
        picks: dict[int | None, Picked] = self.draft.setdefault("picks", {})
        return picks

    @property
    def pick(self) -> Pick:
        picked = self.picks.get(self.viewer)
        if picked is None or self.replaying is not None:
            return ()
        still_asked = self.seats and self.prompt and self.prompt.kind == picked.shared_prompt
        return picked.pick if picked.revision == self.saved.revision or still_asked else ()

    @cached_property
    def scene(self) -> Scene[Any, Any]:
        prompt = self.prompt
        if prompt and (prompt.unseen or not self.seats):
            prompt = prompt._replace(moves=(), weights=None)
        view = self.game.view(self.match.state, self.viewer)
        setup = self.match.setup
        return Scene(view, setup, self.standings, prompt, self.viewer, self.seats, self.pick)

    @property
    def may_undo(self) -> bool:
        """A guest takes back only what their own device did."""
        match = self.saved.match
        if match.previous is None or self.amendment or self.replaying is not None:
            return False
        if self.is_host:
            return True
        maker = self.visit.store.games.maker(self.saved.id, match.number)
        return self.seat is not None and maker == self.seat
