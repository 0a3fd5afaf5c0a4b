"""One device at one game: which position it is looking at, and who holds the seats now."""

from dataclasses import dataclass
from functools import reduce
from itertools import islice
from typing import Any, Self

from referee.core.cached import cached_property
from referee.core.corrections import Standing
from referee.core.errors import FoodCourtError
from referee.core.events import Event
from referee.core.game import Game
from referee.core.match import Match
from referee.core.moves import Prompt
from referee.play.drafts import EVERYONE, Fix, GameDraft, TableDraft
from referee.play.holders import Holder, holders
from referee.play.posts import Sitting, game_for
from referee.play.room import Device, Room
from referee.store.games import SavedGame
from referee.store.guests import Guest
from referee.store.notes import Note
from referee.store.old_moves import replayed
from referee.text import Message, Text


@dataclass(frozen=True)
class Presence:
    room: Room
    device: Device
    saved: SavedGame
    guest: Guest | None
    """None for a tablet."""
    replaying: int | None
    """The entry that a step-through replay has reached."""
    is_on_tv: bool = False
    """This tab is for the room to look at, so it is an onlooker whoever's device it is."""
    midway: Match[Any] | None = None
    """Where the earlier moves of one tap have led."""

    @classmethod
    def at(
        cls,
        room: Room,
        device: Device,
        game_id: str,
        step: int | None = None,
        tv: bool = False,
        moves: int = 0,
    ) -> Self:
        """A guest's game is the one that they joined, whichever they ask for. So is a post's.

        A replay may stop some `moves` into the entry after its `step`.
        """
        if device.is_host or device.post:
            saved = room.store.games.load(game_for(room, device) if device.post else game_id)
            step = step and min(step, saved.match.number)
            midway = saved.match.partway(step, moves) if moves and step is not None else None
            return cls(room, device, saved, None, midway.number if midway else step, tv, midway)
        guest = room.store.guests.find(device.id)
        if guest is None:
            raise FoodCourtError(
                Message("You are not in a game. Scan the QR code on the table’s tablet.")
            )
        return cls(room, device, room.store.games.load(guest.game), guest, None, tv)

    @property
    def is_tablet(self) -> bool:
        """Whether it runs this table: a host's device, or the table's own at an evening."""
        return self.guest is None

    @cached_property
    def sitting(self) -> Sitting | None:
        return Sitting.of(self.room.store, self.room.store.history.identity(self.saved.id))

    def must_be_tablet(self) -> None:
        if not self.is_tablet:
            raise FoodCourtError(Message("Only the table’s tablet can do that."))

    @property
    def game(self) -> Game[Any, Any]:
        return self.saved.match.game

    @cached_property
    def holders(self) -> tuple[Holder, ...]:
        """By seat, whichever position is on screen."""
        return holders(self.room.store, self.saved)

    def held_by(self, holder: Holder) -> list[int]:
        return [seat for seat, each in enumerate(self.holders) if each is holder]

    @cached_property
    def phones(self) -> frozenset[int]:
        """The seats that have one."""
        return frozenset(self.held_by(Holder.PHONE))

    @property
    def seat(self) -> int | None:
        """A guest's own seat."""
        return self.guest.seat if self.guest and self.guest.seat in self.phones else None

    @cached_property
    def draft(self) -> TableDraft:
        return self.room.drafts.get(self.device.id, self.saved.id, TableDraft)

    def keep(self, draft: TableDraft) -> None:
        self.room.drafts.put(self.device.id, self.saved.id, draft)

    @cached_property
    def shared(self) -> GameDraft:
        return self.room.drafts.get(EVERYONE, self.saved.id, GameDraft)

    def share(self, draft: GameDraft) -> None:
        self.room.drafts.put(EVERYONE, self.saved.id, draft)
        self.room.changes.tell(self.saved.id)

    @property
    def any_fix(self) -> Fix | None:
        fix = self.shared.fix
        return fix if fix and fix.revision == self.saved.revision else None

    @property
    def fix(self) -> Fix | None:
        """The one that this device is making."""
        fix = self.any_fix
        return fix if fix and fix.device == self.device.id and not self.is_on_tv else None

    @property
    def waits_for_fix(self) -> bool:
        return self.any_fix is not None and self.fix is None

    @cached_property
    def match(self) -> Match[Any]:
        """The match on screen, which is an earlier one during a replay or a fix."""
        match = self.saved.match
        if self.midway:
            return self.midway
        if self.replaying is not None:
            return match.after(self.replaying)
        if self.fix:
            return reduce(replayed, self.fix.entries, match.after(self.fix.number - 1))
        return match

    @cached_property
    def events(self) -> list[Event]:
        """Those of all the entries that the last change brought. Skip ahead brings many."""
        entries = self.saved.added if self.match is self.saved.match else 1
        steps = [*islice(self.match.backwards(), entries)]
        return [event for step in reversed(steps) for event in step.events]

    @cached_property
    def prompt(self) -> Prompt | None:
        return self.match.prompt

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        """With today's names, as messages have them."""
        if self.match is self.saved.match:
            return self.match.standings
        both = zip(self.match.standings, self.saved.match.standings, strict=True)
        return tuple(then._replace(name=now.name) for then, now in both)

    def announce(self, words: Text, after: int | None = None) -> None:
        """Tell every other device, and the log."""
        number = self.saved.match.number if after is None else after
        self.room.store.notes.add(self.saved.id, number, self.device.id, words)

    @cached_property
    def unread(self) -> list[Note]:
        return [
            note
            for note in self.room.store.notes.of(self.saved.id, self.draft.last_note)
            if note.device != self.device.id
            and not (note.passing and note.after != self.saved.match.number)
        ]
