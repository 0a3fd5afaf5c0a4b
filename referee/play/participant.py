"""What a device may do at a game: which moves, and which undos."""

from typing import Any

from referee.core.cached import cached_property
from referee.core.challenges import CHALLENGE
from referee.core.computers import SEATING
from referee.core.corrections import CONCEDE, FIX
from referee.core.earned import CALLED_OFF, is_called_off
from referee.core.match import Match
from referee.core.moves import Move, Prompt
from referee.core.rulebook import Lesson
from referee.experts import get_expert
from referee.play import computers
from referee.play.holders import Holder
from referee.play.scene import Scene
from referee.play.sight import Sight
from referee.store.entries import Maker

HOSTS_ALONE = SEATING, CHALLENGE
"""Corrections that an evening's tablet may not make."""


class Participant(Sight):
    @property
    def may_act(self) -> bool:
        only_looks = self.replaying is not None or self.is_on_tv
        return not (only_looks or self.waits_for_fix or self.saved.deleted)

    @property
    def is_watching_a_computer(self) -> bool:
        return self.may_act and not self.fix and computers.is_due(self.match)

    def speaks_for(self, prompt: Prompt) -> tuple[int, ...]:
        """Those of a prompt's seats that this device may answer for.

        The tablet answers for players without a phone, unless it has been passed to one. A
        computer's real dice are anyone's to enter, and in a fix the tablet answers for everyone.
        """
        seated = {} if self.fix else self.match.computers
        if seated and all(seat in seated for seat in prompt.seats):
            is_players = self.is_tablet or self.seat is not None
            return prompt.seats if is_players and not computers.answers(self.match, prompt) else ()
        is_passed = self.viewer not in (None, self.owner)
        if not self.is_tablet or (self.match.keeps_secrets and (prompt.private or is_passed)):
            return tuple(seat for seat in prompt.seats if seat == self.viewer)
        return tuple(seat for seat in prompt.seats if seat not in self.away and seat not in seated)

    @cached_property
    def away(self) -> frozenset[int]:
        """The seats that are played from another device than this."""
        return frozenset() if self.fix else self.phones - {self.viewer}

    @cached_property
    def seats(self) -> tuple[int, ...]:
        """Those that it may answer for now."""
        return self.speaks_for(self.prompt) if self.prompt and self.may_act else ()

    @property
    def is_referees(self) -> bool:
        """Whether only the referee may make the roll or draw that is asked for."""
        return bool(self.prompt and (self.prompt.unseen or self.match.tabletop.lacks(self.prompt)))

    def may_make(self, move: Move) -> bool:
        """Asked before the rules are, since even their reason for refusing could tell a secret."""
        movers = self.game.movers(self.match.state, move)
        if move.kind == CONCEDE and not set(movers).isdisjoint(self.match.computers):
            return False
        if move.kind in HOSTS_ALONE:
            return self.device.is_host
        if move.kind.startswith(FIX):
            return self.is_tablet or self.seat in movers
        if self.prompt is None or self.is_referees:
            return self.prompt is None
        if movers:
            return not set(movers).isdisjoint(self.seats)
        # It is no one seat's move, and so the table's.
        return self.is_tablet and not (self.prompt.private and self.match.keeps_secrets)

    @property
    def lesson(self) -> Lesson | None:
        if not self.saved.guided or self.replaying is not None:
            return None
        lessons = self.game.guided_game().lessons
        return lessons[self.match.number] if self.match.number < len(lessons) else None

    @cached_property
    def scene(self) -> Scene[Any, Any]:
        prompt = self.prompt
        if prompt and len(prompt.seats) > 1 and self.may_act:
            moves = tuple(filter(self.may_make, prompt.moves))
            prompt = prompt._replace(moves=moves, weights=prompt.weights if moves else None)
        elif prompt and (self.is_referees or not self.seats):
            prompt = prompt._replace(moves=(), weights=None)
        view = self.game.view(self.match.state, self.viewer)
        if is_called_off(self.match):
            view = self.game.with_outcome(view, CALLED_OFF)
        return Scene(
            view,
            self.match.setup,
            self.standings,
            prompt,
            self.viewer,
            self.seats,
            self.pick,
            self.away,
            get_expert(self.game),
            self.match.tabletop,
            frozenset(self.match.computers),
            self._own,
            allows_help=self.sitting is None,
        )

    @property
    def _own(self) -> frozenset[int]:
        seats = self.held_by(Holder.TABLET) if self.is_tablet else [self.seat]
        return frozenset(seat for seat in seats if seat is not None and self.may_act)

    @cached_property
    def to_undo(self) -> list[Match[Any]]:
        """The last entry that a person made, after any that computers have made since."""
        return computers.since_a_person(self.saved.match)

    def _maker(self, step: Match[Any]) -> Maker:
        return self.room.store.games.maker(self.saved.id, step.number)

    @property
    def has_shown_a_secret(self) -> bool:
        return any(step.reveals for step in self.to_undo)

    @property
    def undo_would_cheat(self) -> bool:
        """Whether those entries did what no undo can take back."""
        return self.has_shown_a_secret or any(self._maker(step).rolled for step in self.to_undo)

    @cached_property
    def may_undo(self) -> bool:
        """A guest takes back only what their own device did, and gains nothing by it."""
        if not (self.is_tablet or self.seat is not None) or self.fix or not self.may_act:
            return False
        if self.is_tablet or not self.to_undo:
            return bool(self.to_undo)
        return self._maker(self.to_undo[-1]).seat == self.seat and not self.undo_would_cheat
