"""Taps that change the game."""

from random import SystemRandom

from referee.core.autoplay import completed, rolled_for_you
from referee.core.corrections import FIX
from referee.core.errors import IllegalMoveError
from referee.core.match import Entry
from referee.core.moves import Move
from referee.dashboard.frame.taps import Tap
from referee.dashboard.table.sitting import Peek, Sitting
from referee.store.errors import StaleError

DICE = SystemRandom()


def play(sitting: Sitting, tap: Tap) -> None:
    _make(sitting, tap, Move(tap.text(), tuple(tap.args[1:])))


def play_typed(sitting: Sitting, tap: Tap) -> None:
    _make(sitting, tap, Move(tap.text(1), (*tap.args[2:], tap.fields.get(tap.text(), ""))))


def play_number(sitting: Sitting, tap: Tap) -> None:
    typed = tap.fields.get(tap.text(), "")
    try:
        number = int(typed)
    except ValueError:
        raise IllegalMoveError("Enter a whole number.") from None
    _make(sitting, tap, Move(tap.text(1), (*tap.args[2:], number)))


def roll(sitting: Sitting, tap: Tap) -> None:
    _check_current(sitting, tap)
    if not sitting.seats:
        raise IllegalMoveError("It is not your roll.")
    lesson, match = sitting.lesson, sitting.match
    _save(sitting, completed(match, lesson.moves, DICE) if lesson else rolled_for_you(match, DICE))


def undo(sitting: Sitting, tap: Tap) -> None:
    _check_current(sitting, tap)
    if not sitting.may_undo:
        raise IllegalMoveError("Only the table’s tablet can undo someone else’s move.")
    sitting.visit.store.games.undo(sitting.saved.id, sitting.saved.revision)


def redo(sitting: Sitting, tap: Tap) -> None:
    _check_current(sitting, tap)
    sitting.visit.store.games.redo(sitting.saved.id, sitting.saved.revision)


def _make(sitting: Sitting, tap: Tap, move: Move) -> None:
    if not _crossed_harmlessly(sitting, tap):
        _check_current(sitting, tap)
    _check_allowed(sitting, move)
    moves: Entry = (move,)
    if lesson := sitting.lesson:
        if move != lesson.moves[0]:
            raise IllegalMoveError("This example follows a script. Follow it, or tap “Show me”.")
        moves = lesson.moves
    _save(sitting, completed(sitting.match, moves, DICE))


def _check_current(sitting: Sitting, tap: Tap) -> None:
    if tap.seen.get("revision") != sitting.saved.revision or sitting.replaying is not None:
        raise StaleError


def _crossed_harmlessly(sitting: Sitting, tap: Tap) -> bool:
    """Whether all that this seat missed was others answering a prompt that they share."""
    revision, number, saved = tap.seen.get("revision"), tap.seen.get("number"), sitting.saved
    if sitting.seat is None or not isinstance(revision, int) or not isinstance(number, int):
        return False
    # Only new entries raise both counts alike; an undo or a fix would part them.
    if not 0 < saved.revision - revision == saved.match.number - number:
        return False
    then, now = saved.match.after(number).prompt, sitting.prompt
    if then is None or now is None or len(then.seats) < 2 or then.kind != now.kind:
        return False
    missed = range(number + 1, saved.match.number + 1)
    return all(sitting.visit.store.games.maker(saved.id, n) != sitting.seat for n in missed)


def _check_allowed(sitting: Sitting, move: Move) -> None:
    if move.kind.startswith(FIX):
        if sitting.is_host or sitting.seat in sitting.game.movers(sitting.match.state, move):
            return
        raise IllegalMoveError("Only the table’s tablet can make corrections.")
    if sitting.prompt and sitting.prompt.unseen:
        raise IllegalMoveError("The referee makes this roll unseen.")
    if sitting.is_host and not sitting.needs_privacy:
        return
    # Before the rules are asked, since even their reason for refusing could tell a secret.
    if sitting.viewer not in sitting.game.movers(sitting.match.state, move):
        raise IllegalMoveError("That is another player’s move.")


def _save(sitting: Sitting, entry: Entry) -> None:
    sitting.picks.pop(sitting.viewer, None)
    sitting.visit.close_dialog()
    revision = sitting.saved.revision
    if amendment := sitting.amendment:
        sitting.draft["amendment"] = amendment._replace(entries=(*amendment.entries, entry))
        # Nothing is saved yet, so no new revision puts the others' picks out of date.
        sitting.picks.clear()
        prompt = sitting.match.play(*entry).prompt
    else:
        saved = sitting.visit.store.games.play(sitting.saved.id, revision, entry, sitting.seat)
        revision, prompt = saved.revision, saved.match.prompt
    # A private look lasts until the game needs someone else's.
    seat = sitting.viewer
    lasts = seat is not None and prompt and (seat in prompt.seats or not prompt.private)
    sitting.draft["peek"] = Peek(seat, revision) if seat is not None and lasts else None
