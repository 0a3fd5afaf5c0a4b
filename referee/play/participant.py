"""One device at one game, at one moment: what it may see, and what it may do."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from referee.core.corrections import Standing
from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.core.match import Match
from referee.core.moves import Prompt
from referee.core.rulebook import Lesson
from referee.play.drafts import Fix, Pick, TableDraft
from referee.play.room import Device, Room
from referee.play.scene import Scene
from referee.store.games import SavedGame
from referee.store.guests import Guest


@dataclass(frozen=True)
class Participant:
    room: Room
    device: Device
    saved: SavedGame
    guest: Guest | None
    """None for the host."""
    replaying: int | None
    """The entry that a step-through replay has reached."""

    @classmethod
    def at(cls, room: Room, device: Device, game_id: str, step: int | None = None) -> "Participant":
        """A guest's game is the one that they joined, whichever they ask for."""
        if device.is_host:
            saved = room.store.games.load(game_id)
            return cls(room, device, saved, None, step and min(step, saved.match.number))
        guest = room.store.guests.find(device.id)
        if guest is None:
            raise FoodCourtError("You are not in a game. Scan the QR code on the table’s tablet.")
        return cls(room, device, room.store.games.load(guest.game), guest, None)

    @property
    def is_host(self) -> bool:
        return self.device.is_host

    @property
    def seat(self) -> int | None:
        """A guest's own seat."""
        return self.guest.seat if self.guest else None

    @property
    def game(self) -> Game[Any, Any]:
        return self.saved.match.game

    @cached_property
    def draft(self) -> TableDraft:
        return self.room.drafts.get(self.device.id, self.saved.id, TableDraft)

    def keep(self, draft: TableDraft) -> None:
        self.room.drafts.put(self.device.id, self.saved.id, draft)

    def must_be_host(self) -> None:
        if not self.is_host:
            raise FoodCourtError("Only the table’s tablet can do that.")

    @cached_property
    def fix(self) -> Fix | None:
        fix = self.draft.fix
        return fix if fix and fix.revision == self.saved.revision else None

    @cached_property
    def match(self) -> Match[Any]:
        """The match on screen, which is an earlier one during a replay or a fix."""
        match = self.saved.match
        if self.replaying is not None:
            return match.after(self.replaying)
        if self.fix:
            return match.after(self.fix.number - 1).replay(self.fix.entries)
        return match

    @cached_property
    def prompt(self) -> Prompt | None:
        return self.match.prompt

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        return self.match.standings

    @cached_property
    def viewer(self) -> int | None:
        """Whose secrets this device shows."""
        if not self.is_host:
            return self.seat
        peek = self.draft.peek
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
    def pick(self) -> Pick:
        picked = next((each for each in self.draft.picks if each.viewer == self.viewer), None)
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
        if match.previous is None or self.fix or self.replaying is not None:
            return False
        if self.is_host:
            return True
        maker = self.room.store.games.maker(self.saved.id, match.number)
        return self.seat is not None and maker == self.seat
