"""Every tap at the table, and who may make it."""

from collections.abc import Callable

from referee.core.errors import FoodCourtError
from referee.core.match import amend
from referee.dashboard.frame.taps import Tap
from referee.dashboard.starting import rematch
from referee.dashboard.table import moving
from referee.dashboard.table.sitting import Amendment, Peek, Picked, Sitting
from referee.store.errors import StaleError

_LONGEST_PICK = 500


def handle(sitting: Sitting, tap: Tap) -> None:
    if tap.seen.get("table") != sitting.saved.id:
        raise StaleError
    action = _ANYONE.get(tap.action) or (_HOST.get(tap.action) if sitting.is_host else None)
    if action is None:
        raise FoodCourtError("Only the table’s tablet can do that.")
    action(sitting, tap)


def _pick(sitting: Sitting, tap: Tap) -> None:
    prompt = sitting.prompt
    shared = prompt.kind if prompt and len(prompt.seats) > 1 else ""
    values = tap.args[:_LONGEST_PICK]
    if tap.action == "pick-typed":
        values = [*values[1:], tap.fields.get(tap.text(), "")[:_LONGEST_PICK]]
    sitting.picks[sitting.viewer] = Picked(tuple(values), sitting.saved.revision, shared)


def _peek(sitting: Sitting, tap: Tap) -> None:
    is_seat = bool(tap.args) and 0 <= tap.number() < len(sitting.standings)
    sitting.draft["peek"] = Peek(tap.number(), sitting.saved.revision) if is_seat else None
    sitting.visit.close_dialog()


def _sit(sitting: Sitting, tap: Tap) -> None:
    visit, seat = sitting.visit, tap.number() if tap.args else None
    if sitting.seat is not None and sitting.match.keeps_secrets:
        raise FoodCourtError("In a game with secrets, only the host can free your seat.")
    if seat is not None and not 0 <= seat < len(sitting.standings):
        raise FoodCourtError("There is no such seat.")
    visit.store.guests.seat(visit.device.id, sitting.saved.id, seat, tap.action == "watch")
    sitting.draft.clear()
    visit.close_dialog()


def _begin_fix(sitting: Sitting, tap: Tap) -> None:
    if not 1 <= tap.number() <= sitting.saved.match.number:
        raise StaleError
    sitting.draft.clear()
    sitting.draft["amendment"] = Amendment(sitting.saved.revision, tap.number(), ())
    sitting.visit.go("table", table=sitting.saved.id)


def _keep_fix(sitting: Sitting, _: Tap) -> None:
    amendment, saved = sitting.amendment, sitting.saved
    if amendment is None:
        raise StaleError
    fixed = amend(saved.match, amendment.number, amendment.entries).match
    sitting.visit.store.games.rewrite(saved.id, amendment.revision, fixed)
    _drop_fix(sitting, _)
    sitting.visit.say("Fixed. The game as it was is in the bin, under Past games.")


def _drop_fix(sitting: Sitting, _: Tap) -> None:
    sitting.draft.clear()
    sitting.visit.close_dialog()


_Action = Callable[[Sitting, Tap], object]
_ANYONE: dict[str, _Action] = {
    "play": moving.play,
    "play-typed": moving.play_typed,
    "roll": moving.roll,
    "undo": moving.undo,
    "pick": _pick,
    "pick-typed": _pick,
    "sit": _sit,
    "watch": _sit,
}
_HOST: dict[str, _Action] = {
    "play-number": moving.play_number,
    "redo": moving.redo,
    "peek": _peek,
    "begin-fix": _begin_fix,
    "keep-fix": _keep_fix,
    "drop-fix": _drop_fix,
    "free": lambda sitting, tap: sitting.visit.store.guests.free(sitting.saved.id, tap.number()),
    "rematch": lambda sitting, _: rematch(sitting.visit, sitting.saved),
}
