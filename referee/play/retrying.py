"""Trying a decision of a finished game again. Nothing of it is saved with the game."""

from dataclasses import replace
from typing import NamedTuple, Self

from referee.core.cached import cached_property
from referee.core.corrections import FIX
from referee.core.errors import FoodCourtError, IllegalMoveError
from referee.core.moves import Move
from referee.core.tabletop import Tabletop
from referee.experts import get_expert
from referee.play.drafts import TableDraft
from referee.play.participant import Participant
from referee.play.room import Device, Room
from referee.text import Message, Text


class Tried(NamedTuple):
    words: Text
    gain: float
    """Over the move that was played."""
    short_by: float
    """Of the best."""


class Retry(Participant):
    """The host, in the seat of whoever made that decision."""

    @classmethod
    def before(cls, room: Room, device: Device, game_id: str, step: int, moves: int) -> Self:
        saved = room.store.games.load(game_id)
        match, expert = saved.match.partway(step, moves), get_expert(saved.match.game)
        if saved.match.outcome is None:
            raise FoodCourtError(Message("A decision can be tried again once the game is over."))
        asked, is_in_an_entry = match.prompt, moves < len(saved.match.after(step + 1).entry)
        if not (expert and asked and is_in_an_entry and expert.can_weigh(match.state, asked)):
            raise FoodCourtError(Message("There is no decision to try again there."))
        alone = replace(match, tabletop=Tabletop.SCREEN, computers={})
        return cls(room, device, saved, None, None, midway=alone)

    @cached_property
    def viewer(self) -> int:
        assert self.prompt is not None
        return self.prompt.seats[0]

    @cached_property
    def seats(self) -> tuple[int, ...]:
        return (self.viewer,)

    @cached_property
    def away(self) -> frozenset[int]:
        return frozenset()

    @property
    def _own(self) -> frozenset[int]:
        return frozenset()

    @property
    def subject(self) -> str:
        return f"retry {self.saved.id} {self.match.number} {len(self.match.entry)}"

    @cached_property
    def draft(self) -> TableDraft:
        return self.room.drafts.get(self.device.id, self.subject, TableDraft)

    def keep(self, draft: TableDraft) -> None:
        self.room.drafts.put(self.device.id, self.subject, draft)

    def tried(self, move: Move, played: Move) -> Tried:
        expert = self.scene.expert
        assert expert is not None and self.prompt is not None
        if move.kind.startswith(FIX):
            raise IllegalMoveError(Message("Here there is only this one decision to make."))
        self.match.play(move)
        view, seat = self.scene.state, self.viewer
        weighed = {m: c[seat] for m, c in expert.weigh(view, self.prompt, move, played).items()}
        self.keep(self.draft.cleared())
        gain, short_by = weighed[move] - weighed[played], max(weighed.values()) - weighed[move]
        return Tried(expert.describe(view, seat, move), gain, short_by)
