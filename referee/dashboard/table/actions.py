"""What each tap at the table asks of `referee.play`, which decides whether it may."""

from referee.core.computers import SEATING
from referee.core.errors import FoodCourtError, IllegalMoveError
from referee.core.moves import Move
from referee.dashboard.parts.taps import Tap
from referee.dashboard.parts.visit import Visit
from referee.play import assistance, fixing, moving, seating
from referee.play.alone import start_rung
from referee.play.holders import changing_hands
from referee.play.participant import Participant
from referee.play.scene import SUGGEST
from referee.play.starting import rematch
from referee.store.errors import StaleError
from referee.text import Message, _

_LONGEST_PICK = 500


def participant(visit: Visit) -> Participant:
    game_id, is_on_tv = visit.params.get("table", ""), bool(visit.params.get("tv"))
    step, moves = visit.number("step"), visit.number("moves") or 0
    if visit.post and (now := visit.post.game(visit.store)) != game_id:
        game_id, step = now, None  # A replay ends with its round.
    return Participant.at(visit.room, visit.device, game_id, step, is_on_tv, moves)


def take(visit: Visit, tap: Tap) -> None:
    who = participant(visit)
    with changing_hands(visit.store, who.saved.id, visit.device.id):
        _take(visit, who, tap)
    if not who.saved.assisted and visit.store.games.load(who.saved.id).assisted:
        visit.notice = f"{visit.notice} {assistance.MEANING}".lstrip()


def _take(visit: Visit, who: Participant, tap: Tap) -> None:
    shown = [tap.seen.get(name) for name in moving.Seen._fields]
    if tap.seen.get("table") != who.saved.id or {type(number) for number in shown} != {int}:
        raise StaleError
    seen, typed = moving.Seen._make(shown), tap.fields.get(tap.text(), "")
    seat = tap.number() if tap.args else None
    is_undo = tap.action == "undo" and assistance.undo_is_help(who)
    if (is_undo or (tap.action, *tap.args) == ("pick", SUGGEST)) and assistance.is_at_stake(who):
        # No undo takes the mark back, so this is asked first.
        visit.dialog = () if visit.dialog[:1] == ("help",) else ("help", tap.action)
        if visit.dialog:
            return None
    match tap.action:
        case "pick":
            return moving.select(who, tuple(tap.args[:_LONGEST_PICK]))
        case "pick-typed":
            return moving.select(who, (*tap.args[1:_LONGEST_PICK], typed[:_LONGEST_PICK]))
        case "undo":
            is_told = who.is_tablet and who.undo_would_cheat and who.phones
            moving.undo(who, seen)
            visit.notice = _("Undone, and every phone has been told.") if is_told else ""
            return None
        case "computer" | "skip":
            return moving.move_computer(who, seen, skips=tap.action == "skip")
        case "redo":
            return moving.redo(who, seen)
        case "free":
            return seating.free(who, tap.number())
        case "agree" | "refuse":
            return seating.answer(who, tap.text(), tap.number(1), tap.action == "agree")
        case "noted":
            return seating.acknowledge(who, tap.number())
        # The rest close whatever dialog they were tapped in.
        case "play":
            moving.play(who, seen, Move(tap.text(), tuple(tap.args[1:])))
        case "play-all":
            moving.play(who, seen, *tap.moves())
        case "play-typed":
            moving.play(who, seen, Move(tap.text(1), (*tap.args[2:], typed)))
        case "play-number":
            moving.play(who, seen, Move(tap.text(1), (*tap.args[2:], _whole(typed))))
        case "roll":
            moving.roll(who, seen)
        case "sit" | "watch":
            seating.sit(who, seat, watching=tap.action == "watch")
        case "peek":
            seating.peek(who, seat)
        case "begin-fix":
            fixing.begin(who, tap.number())
            if who.replaying is not None:
                visit.go("table", table=who.saved.id)
        case "keep-fix":
            fixing.keep(who)
            visit.notice = _("Fixed. The game as it was is in the bin, under Past games.")
        case "drop-fix":
            fixing.drop(who)
        case "rematch" if who.device.is_host:
            visit.go("table", table=rematch(visit.room, who.saved))
        case "rung" if who.device.is_host:
            visit.go("table", table=start_rung(visit.store, who.game, tap.text()))
        case _:
            raise FoodCourtError(Message("Only the host can do that."))
    # Several seats may be changing hands.
    visit.dialog = visit.dialog if tap.text() == SEATING else ()
    return None


def _whole(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise IllegalMoveError(Message("Enter a whole number.")) from None
