"""Making, rolling and taking back moves. This is the one path from a device to a saved game."""

from random import SystemRandom
from typing import NamedTuple

from referee.core.autoplay import completed, rolled_for_you
from referee.core.corrections import FIX
from referee.core.errors import IllegalMoveError
from referee.core.match import Entry
from referee.core.moves import Move
from referee.play.drafts import Peek, Pick, Picked
from referee.play.participant import Participant
from referee.store.errors import StaleError

DICE = SystemRandom()


class Seen(NamedTuple):
    """The game as a device's screen showed it."""

    revision: int
    number: int


def play(who: Participant, seen: Seen, move: Move) -> None:
    if not _crossed_harmlessly(who, seen):
        _check_current(who, seen)
    _check_allowed(who, move)
    moves: Entry = (move,)
    if lesson := who.lesson:
        if move != lesson.moves[0]:
            raise IllegalMoveError("This example follows a script. Follow it, or tap “Show me”.")
        moves = lesson.moves
    _save(who, completed(who.match, moves, DICE))


def roll(who: Participant, seen: Seen) -> None:
    _check_current(who, seen)
    if not who.seats:
        raise IllegalMoveError("It is not your roll.")
    lesson, match = who.lesson, who.match
    _save(who, completed(match, lesson.moves, DICE) if lesson else rolled_for_you(match, DICE))


def undo(who: Participant, seen: Seen) -> None:
    _check_current(who, seen)
    if not who.may_undo:
        raise IllegalMoveError("Only the table’s tablet can undo someone else’s move.")
    who.room.store.games.undo(who.saved.id, who.saved.revision)


def redo(who: Participant, seen: Seen) -> None:
    who.must_be_host()
    _check_current(who, seen)
    who.room.store.games.redo(who.saved.id, who.saved.revision)


def select(who: Participant, pick: Pick) -> None:
    """The first half of a move, such as which food will attack."""
    shared = who.prompt.kind if who.prompt and len(who.prompt.seats) > 1 else ""
    draft = who.draft.without_pick(who.viewer)
    picked = Picked(who.viewer, pick, who.saved.revision, shared)
    who.keep(draft.changed(picks=(*draft.picks, picked)))


def _check_current(who: Participant, seen: Seen) -> None:
    if seen.revision != who.saved.revision or who.replaying is not None:
        raise StaleError


def _crossed_harmlessly(who: Participant, seen: Seen) -> bool:
    """Whether all that this seat missed was others answering a prompt that they share."""
    saved = who.saved
    # Only new entries raise both counts alike; an undo or a fix would part them.
    if (
        who.seat is None
        or not 0 < saved.revision - seen.revision == saved.match.number - seen.number
    ):
        return False
    then, now = saved.match.after(seen.number).prompt, who.prompt
    if then is None or now is None or len(then.seats) < 2 or then.kind != now.kind:
        return False
    missed = range(seen.number + 1, saved.match.number + 1)
    return all(who.room.store.games.maker(saved.id, number) != who.seat for number in missed)


def _check_allowed(who: Participant, move: Move) -> None:
    if move.kind.startswith(FIX):
        if who.is_host or who.seat in who.game.movers(who.match.state, move):
            return
        raise IllegalMoveError("Only the table’s tablet can make corrections.")
    if who.prompt and who.prompt.unseen:
        raise IllegalMoveError("The referee makes this roll unseen.")
    if who.is_host and not who.needs_privacy:
        return
    # Before the rules are asked, since even their reason for refusing could tell a secret.
    if who.viewer not in who.game.movers(who.match.state, move):
        raise IllegalMoveError("That is another player’s move.")


def _save(who: Participant, entry: Entry) -> None:
    draft, revision = who.draft.without_pick(who.viewer), who.saved.revision
    if fix := who.fix:
        # Nothing is saved yet, so no new revision puts the others' picks out of date.
        draft = draft.changed(fix=fix._replace(entries=(*fix.entries, entry)), picks=())
        prompt = who.match.play(*entry).prompt
    else:
        saved = who.room.store.games.play(who.saved.id, revision, entry, who.seat)
        revision, prompt = saved.revision, saved.match.prompt
    # A private look lasts until the game needs someone else's.
    seat = who.viewer if who.is_host else None
    lasts = prompt and (seat in prompt.seats or not prompt.private)
    who.keep(draft.changed(peek=Peek(seat, revision) if seat is not None and lasts else None))
