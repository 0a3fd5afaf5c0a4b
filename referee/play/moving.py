"""Making, rolling and taking back moves. This is the one path from a device to a saved game."""

from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from referee.core.autoplay import completed, draw, needs_nobody
from referee.core.computers import SEATING
from referee.core.corrections import FIX
from referee.core.dice import DIE_MOVES
from referee.core.errors import IllegalMoveError
from referee.core.log import entry_text
from referee.core.match import Entry
from referee.core.moves import Move, Prompt
from referee.play import computers
from referee.play.dice import DICE, Dice
from referee.play.drafts import Peek, Pick, Picked
from referee.play.participant import Participant, reveals, when_at
from referee.store.entries import Maker
from referee.store.errors import StaleError


class Seen(NamedTuple):
    """The game as a device's screen showed it."""

    revision: int
    number: int
    fix: int = 0
    """The entry being fixed, if one was."""

    @classmethod
    def by(cls, who: Participant) -> "Seen":
        return cls(who.saved.revision, who.match.number, who.fix.number if who.fix else 0)


def play(who: Participant, seen: Seen, move: Move, die: Move | None = None) -> None:
    """`die` is a real one, for the roll that the move leads to."""
    _check_current(who, seen, may_cross=True, may_lag=move.kind == SEATING)
    if not who.may_make(move):
        raise IllegalMoveError(_why_not(who, move))
    moves: Entry = (move,)
    if lesson := who.lesson:
        if move != lesson.moves[0]:
            raise IllegalMoveError("This example follows a script. Follow it, or tap “Show me”.")
        moves = lesson.moves
    elif die:
        then = who.match.play(move).prompt
        if not (then and then.moves == DIE_MOVES and not then.unseen and who.speaks_for(then)):
            raise IllegalMoveError("That move asks for no die of yours.")
        moves = (move, die)
    dice = Dice(who.saved, who.match, move)
    _save(who, completed(who.match, moves, dice, partial(computers.has_no_choice, who.match)), dice)
    if move.kind == SEATING and len(move.args) > 1:
        who.room.store.guests.free(who.saved.id, int(move.args[0]))


def roll(who: Participant, seen: Seen) -> None:
    """ "Roll for me" goes on through a batch of dice, for as long as they are this device's."""
    _check_current(who, seen)
    if not (prompt := who.prompt) or not who.seats:
        raise IllegalMoveError("It is not your roll.")
    dice = Dice(who.saved, who.match, None)
    if lesson := who.lesson:
        return _save(who, completed(who.match, lesson.moves, dice), dice)
    if prompt.weights is None and not needs_nobody(prompt):
        raise IllegalMoveError("There is nothing to roll just now.")

    def goes_on(then: Prompt) -> bool:
        is_own = bool(prompt.batch and then.batch == prompt.batch and who.speaks_for(then))
        return is_own or computers.has_no_choice(who.match, then)

    return _save(who, completed(who.match, [draw(prompt, dice(prompt))], dice, goes_on), dice)


def move_computer(who: Participant, seen: Seen, skips: bool = False) -> None:
    """Every device at the table asks for this, and only the first to ask is heard."""
    is_current = seen == Seen.by(who) or (skips and _missed_only_computers(who, seen))
    if skips and not (who.is_host or who.seat is not None):
        raise IllegalMoveError("Only a player can skip ahead.")
    if is_current and who.is_watching_a_computer:
        dice = Dice(who.saved, who.match, None)
        entry = computers.next_entry(who.match, dice, DICE, skips)
        with suppress(StaleError):
            maker = Maker(None, dice.has_rolled)
            who.room.store.games.play(who.saved.id, who.saved.revision, entry, maker)


def undo(who: Participant, seen: Seen) -> None:
    _check_current(who, seen, may_lag=True)
    if not who.to_undo:
        raise IllegalMoveError("There is nothing to undo.")
    match, cheat = who.to_undo[-1], who.undo_would_cheat
    if not who.may_undo:
        what = f"a move that {cheat}" if cheat else "someone else’s move"
        raise IllegalMoveError(f"Only the table’s tablet can undo {what}.")
    who.room.store.games.undo(who.saved.id, who.saved.revision, len(who.to_undo))
    who.keep(who.draft.changed(peek=None))
    if cheat:
        text = f"The tablet undid a move that {cheat}: {entry_text(match, None)}"
        who.announce(text, match.number - 1)


def redo(who: Participant, seen: Seen) -> None:
    who.must_be_host()
    _check_current(who, seen)
    if who.fix:
        raise StaleError
    entries = len([*computers.redone(who.match, who.saved.undone)])
    who.room.store.games.redo(who.saved.id, who.saved.revision, max(1, entries))
    who.keep(who.draft.changed(peek=None))


def select(who: Participant, pick: Pick) -> None:
    """The first half of a move, such as which food will attack."""
    who.keep(who.draft.with_pick(Picked(who.viewer, pick, who.now)))


def _check_current(
    who: Participant, seen: Seen, may_cross: bool = False, may_lag: bool = False
) -> None:
    if who.waits_for_fix:
        raise IllegalMoveError("The host is fixing an earlier entry. Play goes on after that.")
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


def _why_not(who: Participant, move: Move) -> str:
    if move.kind.startswith(FIX):
        return "Only the table’s tablet can make corrections."
    if who.is_watching_a_computer:
        return "That is the computer’s move."
    if who.prompt and who.prompt.unseen:
        return "The referee makes this roll unseen."
    if not who.is_host and not who.game.movers(who.match.state, move):
        return "Only the table’s tablet can do that."
    return "That is another player’s move."


def _save(who: Participant, entry: Entry, dice: Dice) -> None:
    revision = who.saved.revision
    picks = tuple(picked for picked in who.draft.picks if picked.viewer != who.viewer)
    picks += (Picked(who.viewer, who.pick, who.now, is_spent=True),) if who.pick else ()
    if fix := who.fix:
        match = who.match.play(*entry)
        who.share(who.shared.changed(fix=fix._replace(entries=(*fix.entries, entry))))
        # Nothing is saved yet, so no new revision puts the others' picks out of date.
        picks = ()
        if reveals(match):
            who.announce(f"The tablet was shown a secret while fixing entry {fix.number}.")
    else:
        maker = Maker(who.seat, dice.has_rolled)
        saved = who.room.store.games.play(who.saved.id, revision, entry, maker)
        revision, match = saved.revision, saved.match
    # The tablet stays in a player's hands only for as long as the game is asking them.
    seat, peek = who.viewer, None
    if who.is_host and seat is not None and (prompt := match.prompt) and seat in prompt.seats:
        peek = Peek(seat, when_at(revision, match.number, prompt))
    who.keep(who.draft.changed(picks=picks, peek=peek))
