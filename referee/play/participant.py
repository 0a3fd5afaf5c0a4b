"""One device at one game, as things stand: what it may see, and what it may do."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from referee.core.corrections import FIX, Standing
from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.core.match import Match
from referee.core.moves import Move, Prompt
from referee.core.rulebook import Lesson
from referee.experts import get_expert
from referee.play import computers
from referee.play.drafts import EVERYONE, Fix, GameDraft, Pick, TableDraft, When
from referee.play.room import Device, Room
from referee.play.scene import Scene
from referee.store.entries import Maker
from referee.store.games import SavedGame
from referee.store.guests import Guest
from referee.store.notes import Note


@dataclass(frozen=True)
class Participant:
    room: Room
    device: Device
    saved: SavedGame
    guest: Guest | None
    """None for the host."""
    replaying: int | None
    """The entry that a step-through replay has reached."""
    is_on_tv: bool = False
    """This tab is for the room to look at, so it is an onlooker whoever's device it is."""

    @classmethod
    def at(
        cls, room: Room, device: Device, game_id: str, step: int | None = None, tv: bool = False
    ) -> "Participant":
        """A guest's game is the one that they joined, whichever they ask for."""
        if device.is_host:
            saved = room.store.games.load(game_id)
            return cls(room, device, saved, None, step and min(step, saved.match.number), tv)
        guest = room.store.guests.find(device.id)
        if guest is None:
            raise FoodCourtError("You are not in a game. Scan the QR code on the table’s tablet.")
        return cls(room, device, room.store.games.load(guest.game), guest, None, tv)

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
    def phones(self) -> set[int]:
        """The seats that have one."""
        return self.room.store.guests.taken(self.saved.id)

    @property
    def now(self) -> When:
        return when_at(self.saved.revision, self.match.number, self.prompt)

    def _still_stands(self, when: When, seat: int | None) -> bool:
        if when.revision == self.saved.revision:
            return True
        asked = self.prompt
        if asked is None or not when.is_shared or asked.kind != when.prompt:
            return False
        return seat is None or seat in asked.seats

    @cached_property
    def viewer(self) -> int | None:
        """Whose secrets this device shows."""
        if self.is_on_tv:
            return None
        if not self.is_host:
            return self.seat
        if self.plays_alone:
            return computers.lone_person(self.match)
        peek = self.draft.peek
        return peek.seat if peek and self._still_stands(peek.when, peek.seat) else None

    @cached_property
    def plays_alone(self) -> bool:
        """Whether the tablet is the only person's, and so keeps their secrets in view."""
        match = self.match
        is_live = self.is_host and not self.fix and match.keeps_secrets
        return is_live and computers.lone_person(match) not in (None, *self.phones)

    @property
    def is_watching_a_computer(self) -> bool:
        return self.may_act and not self.fix and computers.is_due(self.match)

    def speaks_for(self, prompt: Prompt) -> tuple[int, ...]:
        """Those of a prompt's seats that this device may answer for.

        The tablet answers for players without a phone, unless it is in one player's hands. A
        computer's real dice are anyone's to enter, and in a fix the tablet answers for it.
        """
        seated = {} if self.fix else self.match.computers
        if seated and all(seat in seated for seat in prompt.seats):
            is_players = self.is_host or self.seat is not None
            is_tables = seated[prompt.seats[0]].real_dice and computers.is_real_roll(prompt)
            return prompt.seats if is_players and is_tables else ()
        return tuple(seat for seat in self._people_of(prompt) if seat not in seated)

    def _people_of(self, prompt: Prompt) -> tuple[int, ...]:
        is_private = self.match.keeps_secrets and (prompt.private or self.viewer is not None)
        if not self.is_host or is_private:
            return tuple(seat for seat in prompt.seats if seat == self.viewer)
        return tuple(seat for seat in prompt.seats if seat not in self.away)

    @cached_property
    def away(self) -> frozenset[int]:
        """The seats that are played from another device than this."""
        return frozenset(() if self.fix else self.phones - {self.viewer})

    @property
    def may_act(self) -> bool:
        only_looks = self.replaying is not None or self.is_on_tv
        return not (only_looks or self.waits_for_fix or self.saved.deleted)

    @cached_property
    def seats(self) -> tuple[int, ...]:
        """Those that it may answer for now."""
        return self.speaks_for(self.prompt) if self.prompt and self.may_act else ()

    def may_make(self, move: Move) -> bool:
        """Asked before the rules are, since even their reason for refusing could tell a secret."""
        movers = self.game.movers(self.match.state, move)
        if move.kind.startswith(FIX):
            return self.is_host or self.seat in movers
        if self.prompt is None or self.prompt.unseen:
            return self.prompt is None
        if not self.away.isdisjoint(self.game.also_plays_for(self.match.state, move)):
            return False
        if movers:
            return not set(movers).isdisjoint(self.seats)
        # It is no one seat's move, and so the table's.
        return self.is_host and not (self.prompt.private and self.match.keeps_secrets)

    @property
    def lesson(self) -> Lesson | None:
        if not self.saved.guided or self.replaying is not None:
            return None
        lessons = self.game.guided_game().lessons
        return lessons[self.match.number] if self.match.number < len(lessons) else None

    @property
    def pick(self) -> Pick:
        picked = next((each for each in self.draft.picks if each.viewer == self.viewer), None)
        if picked is None or self.replaying is not None or self.is_on_tv:
            return ()
        if picked.is_spent:
            is_undone = self.saved.undone and self.now[1:3] == picked.when[1:3]
            return picked.pick if is_undone else ()
        return picked.pick if self._still_stands(picked.when, self.viewer) else ()

    @cached_property
    def scene(self) -> Scene[Any, Any]:
        prompt = self.prompt
        if prompt and len(prompt.seats) > 1 and self.may_act:
            moves = tuple(filter(self.may_make, prompt.moves))
            prompt = prompt._replace(moves=moves, weights=prompt.weights if moves else None)
        elif prompt and (prompt.unseen or not self.seats):
            prompt = prompt._replace(moves=(), weights=None)
        view = self.game.view(self.match.state, self.viewer)
        setup = self.match.setup
        who = self.viewer, self.seats, self.pick, self.away
        return Scene(view, setup, self.standings, prompt, *who, get_expert(self.game))

    @cached_property
    def to_undo(self) -> list[Match[Any]]:
        """The last entry that a person made, after any that computers have made since."""
        return computers.since_a_person(self.saved.match)

    def _maker(self, step: Match[Any]) -> Maker:
        return self.room.store.games.maker(self.saved.id, step.number)

    @property
    def undo_would_cheat(self) -> str:
        """What those entries did that no undo can take back, if anything."""
        if any(map(reveals, self.to_undo)):
            return "showed a secret"
        return "the referee rolled" if any(self._maker(s).rolled for s in self.to_undo) else ""

    @property
    def may_undo(self) -> bool:
        """A guest takes back only what their own device did, and gains nothing by it."""
        if not self.to_undo or self.fix or not self.may_act:
            return False
        if self.is_host:
            return True
        is_own = self.seat is not None and self._maker(self.to_undo[-1]).seat == self.seat
        return is_own and not self.undo_would_cheat

    def announce(self, text: str, after: int | None = None) -> None:
        """Tell every other device, and the log."""
        number = self.saved.match.number if after is None else after
        self.room.store.notes.add(self.saved.id, number, self.device.id, text)

    @cached_property
    def unread(self) -> list[Note]:
        notes = self.room.store.notes.of(self.saved.id, self.draft.last_note)
        return [note for note in notes if note.device != self.device.id]


def when_at(revision: int, number: int, prompt: Prompt | None) -> When:
    kind, seats = (prompt.kind, prompt.seats) if prompt else ("", ())
    return When(revision, number, kind, len(seats) > 1)


def reveals(step: Match[Any]) -> bool:
    """Whether a match's last entry showed anyone a secret. The end of a game shows them all."""
    if step.previous is None or not step.previous.keeps_secrets:
        return False
    return step.outcome is not None or step.game.reveals(step.previous.state, step.state)
