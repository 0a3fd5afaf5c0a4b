"""Who holds which seat, and whose hands the shared tablet is in."""

from referee.core.errors import FoodCourtError
from referee.play.drafts import Peek, TableDraft
from referee.play.participant import Participant


def sit(who: Participant, seat: int | None, watching: bool = False) -> None:
    """With no seat, the guest watches or chooses again."""
    if who.seat is not None and who.match.keeps_secrets:
        raise FoodCourtError("In a game with secrets, only the host can free your seat.")
    _check_seat(who, seat)
    who.room.store.guests.seat(who.device.id, who.saved.id, seat, watching)
    who.keep(TableDraft())


def free(who: Participant, seat: int) -> None:
    who.must_be_host()
    _check_seat(who, seat)
    who.room.store.guests.free(who.saved.id, seat)


def peek(who: Participant, seat: int | None) -> None:
    """Show one player's secrets on the tablet, or nobody's."""
    who.must_be_host()
    _check_seat(who, seat)
    who.keep(who.draft.changed(peek=None if seat is None else Peek(seat, who.saved.revision)))


def _check_seat(who: Participant, seat: int | None) -> None:
    if seat is not None and not 0 <= seat < len(who.standings):
        raise FoodCourtError("There is no such seat.")
