"""Making, rolling and taking back moves. This is the one path from a device to a saved game."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from referee.core.autoplay import completed, draw, needs_nobody, run_on
from referee.core.computers import SEATING
from referee.core.corrections import CONCEDE, FIX
from referee.core.dice import DIE_MOVES
from referee.core.errors import IllegalMoveError
from referee.core.log import entry_words
from referee.core.match import Match
from referee.core.moves import Move, Prompt
from referee.core.right_of_way import unhurried
from referee.core.tabletop import LAYING
from referee.play import assistance, computers
from referee.play.dice import Dice, whims
from referee.play.drafts import Pick, Picked, When
from referee.play.holders import has_secrets
from referee.play.participant import HOSTS_ALONE, Participant
from referee.play.posts import on_time
from referee.store.entries import EntryRow, Maker
from referee.store.errors import StaleError
from referee.text import Message

# With every person out of the game, one skip still has to end.
_LONGEST_SKIP = 400


class Seen(NamedTuple):
    """The game as a device's screen showed it."""

    revision: int
    number: int
    fix: int = 0
    """The entry being fixed, if one was."""

    @classmethod
    def by(cls, who: Participant) -> "Seen":
        return cls(who.saved.revision, who.match.number, who.fix.number if who.fix else 0)


def play(who: Participant, seen: Seen, first: Move, *more: Move) -> None:
    """One button may stand for several moves. Each is checked as if it had been tapped alone."""
    may_lag = first.kind in (SEATING, LAYING, CONCEDE, *who.game.asides)
    _check_current(who, seen, may_cross=True, may_lag=may_lag)
    _check_own(who, first)
    if lesson := who.lesson:
        # A guided example rolls its own dice.
        tapped = (first, *(move for move in more if move not in DIE_MOVES))
        if tapped != lesson.moves[: len(tapped)]:
            raise IllegalMoveError(
                Message("This example follows a script. Follow it, or tap “Show me”.")
            )
        step, more = who.match.play(*lesson.moves), ()
    else:
        step = who.match.play(first)
    for move in more:
        try:
            _check_own(replace(who, midway=step), move)
            step = step.extended(move)
        except IllegalMoveError:
            # A refusal that cost nothing would let a player act on a secret before paying for it.
            if not step.reveals:
                raise
            break
    dice = Dice(who.saved.seed)
    _save(who, run_on(step, dice, partial(computers.needs_no_tap, step)), dice)
    assistance.corrected(who, step.entry)


def roll(who: Participant, seen: Seen) -> None:
    """ "Roll for me" goes on through a batch of dice, for as long as they are this device's."""
    _check_current(who, seen)
    if not (prompt := who.prompt) or not who.seats:
        raise IllegalMoveError(Message("It is not your roll."))
    dice = Dice(who.saved.seed)
    if lesson := who.lesson:
        return _save(who, completed(who.match, lesson.moves, dice), dice)
    if prompt.weights is None and not needs_nobody(prompt):
        raise IllegalMoveError(Message("There is nothing to roll just now."))

    def goes_on(then: Prompt) -> bool:
        is_own = bool(prompt.batch and then.batch == prompt.batch and who.speaks_for(then))
        return is_own or computers.needs_no_tap(who.match, then)

    return _save(who, completed(who.match, [draw(prompt, dice(who.match))], dice, goes_on), dice)


def move_computer(who: Participant, seen: Seen, skips: bool = False) -> None:
    """Every device at the table asks for this, and only the first to ask is heard."""
    is_current = seen == Seen.by(who) or (skips and _missed_only_computers(who, seen))
    if skips and not (who.is_tablet or who.seat is not None):
        raise IllegalMoveError(Message("Only a player can skip ahead."))
    if not (is_current and who.is_watching_a_computer):
        return
    match, rows = who.match, list[EntryRow]()
    while computers.is_due(match) and len(rows) < _LONGEST_SKIP:
        with unhurried():
            match = computers.next_entry(match, dice := Dice(who.saved.seed), whims(match))
            match = on_time(match, who.sitting)
            rows.append(EntryRow.of(match, Maker(None, dice.has_rolled)))
        # It goes on until there is something to read, so a pause gives no card away.
        if match.rulings_for(None) and not skips:
            break
    with suppress(StaleError):
        who.room.store.games.add(who.saved, match, rows)


def undo(who: Participant, seen: Seen) -> None:
    _check_current(who, seen, may_lag=True)
    if not who.to_undo:
        raise IllegalMoveError(Message("There is nothing to undo."))
    match, is_cheat, what = who.to_undo[-1], who.undo_would_cheat, _kind_of_move(who)
    if not who.may_undo:
        raise IllegalMoveError(Message("Only the table’s tablet can undo {what}.", what=what))
    who.room.store.games.undo(who.saved.id, who.saved.revision, len(who.to_undo))
    assistance.undone(who)
    _put_down(who)
    if is_cheat:
        entry = entry_words(match, None)
        words = Message("The tablet undid {what}: {entry}", what=what, entry=entry)
        who.announce(words, match.number - 1)


def _kind_of_move(who: Participant) -> Message:
    if who.has_shown_a_secret:
        return Message("a move that showed a secret")
    if who.undo_would_cheat:
        return Message("a move that the referee rolled")
    return Message("someone else’s move")


def redo(who: Participant, seen: Seen) -> None:
    who.must_be_tablet()
    _check_current(who, seen)
    if who.fix:
        raise StaleError
    entries = len([*computers.redone(who.match, who.saved.undone)])
    who.room.store.games.redo(who.saved.id, who.saved.revision, max(1, entries))
    _put_down(who)


def select(who: Participant, pick: Pick) -> None:
    """The first half of a move, such as which food will attack."""
    who.keep(who.draft.with_pick(Picked(who.viewer, pick, who.now)))
    assistance.picked(who, pick)


def _check_current(
    who: Participant, seen: Seen, may_cross: bool = False, may_lag: bool = False
) -> None:
    if who.waits_for_fix:
        raise IllegalMoveError(
            Message("The host is fixing an earlier entry. Play goes on after that.")
        )
    is_current = seen == Seen.by(who) or (may_cross and _crossed_harmlessly(who, seen))
    if not (is_current or (may_lag and _missed_only_computers(who, seen))) or not who.may_act:
        raise StaleError


def _missed_only_computers(who: Participant, seen: Seen) -> bool:
    """They move while a finger is on its way to Undo, and that must not spoil the tap."""
    missed = who.saved.revision - seen.revision
    steps = [*islice(who.saved.match.backwards(), max(0, missed))]
    is_new = not (seen.fix or who.fix) and 0 < missed == who.saved.match.number - seen.number
    return is_new and all(map(computers.was_computers, steps))


def _crossed_harmlessly(who: Participant, seen: Seen) -> bool:
    """Whether all that this device missed was phones answering a prompt that it shares."""
    saved = who.saved
    # Only new entries raise both counts alike; an undo or a fix would part them.
    missed = range(seen.number + 1, saved.match.number + 1)
    if seen.fix or who.fix or not 0 < saved.revision - seen.revision == len(missed):
        return False
    then, now = saved.match.after(seen.number).prompt, who.prompt
    # Each of several seats answers such a prompt for itself, rather than one for all.
    if not (then and now and then.kind == now.kind and set(now.seats) < set(then.seats)):
        return False
    return all(who.room.store.games.maker(saved.id, n).seat != who.seat for n in missed)


def _put_down(who: Participant) -> None:
    """A tablet that was passed to one player is the table's again."""
    if who.owner is None:
        who.keep(who.draft.changed(peek=None))


def _check_own(who: Participant, move: Move) -> None:
    prompt = who.prompt
    is_forced = who.midway and prompt and prompt.moves == (move,) and needs_nobody(prompt)
    if not (is_forced or who.may_make(move)):
        raise IllegalMoveError(_why_not(who, move))


def _why_not(who: Participant, move: Move) -> Message:
    if move.kind == CONCEDE:
        return Message("Only a person can concede, and only for themselves.")
    if move.kind in HOSTS_ALONE and who.is_tablet:
        return Message("Only the organiser can do that.")
    if move.kind.startswith(FIX):
        return Message("Only the table’s tablet can make corrections.")
    if who.is_watching_a_computer:
        return Message("That is the computer’s move.")
    if who.prompt and who.prompt.unseen:
        return Message("The referee makes this roll unseen.")
    if who.prompt and who.match.tabletop.lacks(who.prompt):
        return Message("At this table, the referee makes that roll or draw.")
    if not who.is_tablet and not who.game.movers(who.match.state, move):
        return Message("Only the table’s tablet can do that.")
    return Message("That is another player’s move.")


def _save(who: Participant, match: Match[Any], dice: Dice) -> None:
    revision = who.saved.revision
    picks = tuple(picked for picked in who.draft.picks if picked.viewer != who.viewer)
    picks += (Picked(who.viewer, who.pick, who.now, is_spent=True),) if who.pick else ()
    if fix := who.fix:
        who.share(who.shared.changed(fix=fix._replace(entries=(*fix.entries, match.entry))))
        # Nothing is saved yet, so no new revision puts the others' picks out of date.
        picks = ()
        if match.reveals:
            who.announce(
                Message("The tablet was shown a secret while fixing entry {n}.", n=fix.number)
            )
    else:
        match = on_time(match, who.sitting)
        row = EntryRow.of(match, Maker(who.seat, dice.has_rolled))
        revision = who.room.store.games.add(who.saved, match, [row]).revision
    seat = _in_whose_hands(who, prompt := match.prompt)
    peek = None if seat is None else who.peek_at(seat, When.of(revision, match.number, prompt))
    who.keep(who.draft.changed(picks=picks, peek=peek))


def _in_whose_hands(who: Participant, then: Prompt | None) -> int | None:
    """After a move. A tablet that was passed stays only for as long as that player is asked."""
    if not (who.is_tablet and (who.match.keeps_secrets or who.viewer is not None)):
        return None
    if who.viewer is not None:
        is_asked = then is not None and who.viewer in then.seats
        return who.viewer if is_asked or who.viewer == who.owner else None
    # One who plays from it alone, since before they had any secrets, need not say who they are.
    seat = who.sole_player
    return None if seat is None or has_secrets(who.saved, seat) else seat
