"""Who holds which seat, and whose hands the shared tablet is in."""

from referee.core.errors import FoodCourtError
from referee.play.drafts import Peek
from referee.play.participant import Participant


def sit(who: Participant, seat: int | None, watching: bool = False) -> None:
    """With no seat, the guest watches or chooses again."""
    if who.is_host:
        raise FoodCourtError("The tablet takes no seat.")
    if who.seat is not None and who.match.keeps_secrets:
        raise FoodCourtError("In a game with secrets, only the host can free your seat.")
    _check_seat(who, seat)
    _check_person(who, seat)
    who.room.store.guests.seat(who.device.id, who.saved.id, seat, watching)
    who.keep(who.draft.cleared())


def free(who: Participant, seat: int) -> None:
    who.must_be_host()
    _check_seat(who, seat)
    who.room.store.guests.free(who.saved.id, seat)
    if seat in who.phones and who.saved.match.keeps_secrets:
        who.announce(f"The tablet took {who.standings[seat].name}’s seat from their phone.")


def peek(who: Participant, seat: int | None) -> None:
    """Put the tablet in one player's hands, or nobody's. If they have a phone, everyone is told."""
    who.must_be_host()
    _check_seat(who, seat)
    _check_person(who, None if who.fix else seat)
    if seat is not None and seat in who.phones and seat != who.viewer:
        name = who.standings[seat].name
        secrets = ", and shows their secrets" if who.saved.match.keeps_secrets else ""
        who.announce(f"The tablet is standing in for {name}’s phone{secrets}.")
    who.keep(who.draft.changed(peek=None if seat is None else Peek(seat, who.now)))


def acknowledge(who: Participant, note: int) -> None:
    """Its holder has read the notes to the table as far as this one."""
    who.keep(who.draft.changed(last_note=max(note, who.draft.last_note)))


def _check_person(who: Participant, seat: int | None) -> None:
    if seat in who.saved.match.computers:
        raise FoodCourtError("The computer has that seat. The host can give it back, in the menu.")


def _check_seat(who: Participant, seat: int | None) -> None:
    if seat is not None and not 0 <= seat < len(who.standings):
        raise FoodCourtError("There is no such seat.")
