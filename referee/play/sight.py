"""What a device may see. That follows from who holds the seats now, whatever it is looking at."""

from referee.core.cached import cached_property
from referee.play.drafts import Peek, Pick, When
from referee.play.holders import Holder
from referee.play.presence import Presence


class Sight(Presence):
    @cached_property
    def viewer(self) -> int | None:
        """Whose secrets this device shows. Every screen is drawn from that seat's view alone."""
        if self.is_on_tv:
            return None
        if not self.is_tablet:
            return self.seat
        if self.owner is not None:
            return self.owner
        peek = self._peek
        return peek.seat if peek and self._still_stands(peek.when, peek.seat) else None

    @cached_property
    def owner(self) -> int | None:
        """The one person who plays from this tablet, and so keeps their secrets in view on it."""
        if not (self.is_tablet and self.match.keeps_secrets) or self.is_on_tv:
            return None
        if self._peek and self._peek.seat != self.sole_player:
            # It is on loan, to stand in for a phone or to mend a finished game.
            if self._still_stands(self._peek.when, self._peek.seat):
                return None
        elif self._peek:
            return self.sole_player
        # With people on phones, any of them may be looking at it until its player takes it.
        people = self.held_by(Holder.TABLET)
        return people[0] if len(people) == 1 and not self.phones else None

    @cached_property
    def sole_player(self) -> int | None:
        """The tablet's, if just one of those who are still in the game plays from it."""
        standings = self.saved.match.standings
        seats = [seat for seat in self.held_by(Holder.TABLET) if standings[seat].playing]
        return seats[0] if len(seats) == 1 else None

    def may_look_at(self, seat: int) -> bool:
        """A computer's secrets are shown to no one until the end."""
        return self.holders[seat] is not Holder.COMPUTER or self.saved.match.outcome is not None

    def peek_at(self, seat: int, when: When) -> Peek:
        return Peek(seat, when, self.holders)

    @cached_property
    def _peek(self) -> Peek | None:
        """It ends when any seat changes hands, since that brings other people to the tablet."""
        peek = self.draft.peek
        is_sound = peek and peek.holders == self.holders and self.may_look_at(peek.seat)
        return peek if is_sound else None

    @property
    def now(self) -> When:
        return When.of(self.saved.revision, self.match.number, self.prompt)

    @property
    def pick(self) -> Pick:
        picked = next((each for each in self.draft.picks if each.viewer == self.viewer), None)
        if picked is None or self.replaying is not None or self.is_on_tv:
            return ()
        if picked.is_spent:
            is_undone = self.saved.undone and self.now[1:3] == picked.when[1:3]
            return picked.pick if is_undone else ()
        return picked.pick if self._still_stands(picked.when, self.viewer) else ()

    def _still_stands(self, when: When, seat: int | None) -> bool:
        if when.revision == self.saved.revision:
            return True
        asked = self.prompt
        if asked is None or not when.is_shared or asked.kind != when.prompt:
            return False
        return seat is None or seat in asked.seats
