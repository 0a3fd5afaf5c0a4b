"""Joining a table, taking and giving up seats, and whose hands the shared tablet is in."""

from contextlib import nullcontext

from referee.core.errors import FoodCourtError
from referee.play.drafts import Ask, TableDraft
from referee.play.holders import Holder, changing_hands, has_secrets
from referee.play.participant import Participant
from referee.play.room import Room
from referee.text import Message


def join(room: Room, device: str, game_id: str) -> None:
    """A device that scans the same game again keeps its seat. At another, it gives that up."""
    store, known = room.store, room.store.guests.find(device)
    if known is None or known.game != game_id:
        with changing_hands(store, known.game, device) if known else nullcontext():
            store.guests.admit(device, game_id)
        _start_afresh(room, device, game_id)


def sit(who: Participant, seat: int | None, watching: bool = False) -> None:
    """With no seat, the guest watches or chooses again. For one with secrets, it only asks."""
    if who.is_tablet:
        raise FoodCourtError(Message("The tablet takes no seat."))
    if seat is not None and seat != who.seat:
        _check_free(who, seat)
    asks = [ask for ask in who.shared.asks if ask.device != who.device.id]
    if seat not in (None, who.seat) and seat is not None and has_secrets(who.saved, seat):
        number = min(set(range(1, len(asks) + 2)) - {ask.number for ask in asks})
        asks, seat = [*asks, Ask(who.device.id, seat, number)], None
    who.room.store.guests.seat(who.device.id, who.saved.id, seat, watching)
    who.share(who.shared.changed(asks=(*asks,)))
    who.keep(who.draft.cleared())


def asking(who: Participant) -> list[Ask]:
    """The phones that wait for the tablet to agree to a seat, which is still to be had."""
    guests = who.room.store.guests
    return [
        ask
        for ask in who.shared.asks
        if who.holders[ask.seat] is Holder.TABLET
        and guests.find(ask.device) == (who.saved.id, None, False)
    ]


def answer(who: Participant, device: str, seat: int, agrees: bool) -> None:
    who.must_be_tablet()
    if (device, seat) not in [ask[:2] for ask in asking(who)]:
        raise FoodCourtError(Message("That phone is no longer asking for that seat."))
    if agrees:
        who.room.store.guests.seat(device, who.saved.id, seat)
    asks = (ask for ask in who.shared.asks if ask.device != device)
    who.share(who.shared.changed(asks=tuple(a for a in asks if not (agrees and a.seat == seat))))


def free(who: Participant, seat: int) -> None:
    who.must_be_tablet()
    _check_seat(who, seat)
    who.room.store.guests.free(who.saved.id, seat)


def peek(who: Participant, seat: int | None) -> None:
    """Put the tablet in one player's hands, or nobody's. If they have a phone, everyone is told."""
    who.must_be_tablet()
    if seat is not None:
        _check_seat(who, seat)
        if not who.may_look_at(seat):
            raise FoodCourtError(_COMPUTERS)
    if seat is not None and seat in who.phones and seat != who.viewer:
        words = Message("The tablet stood in for {name}’s phone.")
        if who.saved.match.keeps_secrets:
            words = Message("The tablet stood in for {name}’s phone, and showed their secrets.")
        who.announce(words.having(name=who.standings[seat].name))
    who.keep(who.draft.changed(peek=None if seat is None else who.peek_at(seat, who.now)))


def acknowledge(who: Participant, note: int) -> None:
    """Its holder has read the notes to the table as far as this one."""
    who.keep(who.draft.changed(last_note=max(note, who.draft.last_note)))


_COMPUTERS = Message("The computer has that seat. The host can give it back, in the menu.")


def _start_afresh(room: Room, device: str, game_id: str) -> None:
    """What the table was told before it came is in the log."""
    latest = max((note.id for note in room.store.notes.of(game_id)), default=0)
    room.drafts.put(device, game_id, TableDraft(last_note=latest))


def _check_free(who: Participant, seat: int) -> None:
    _check_seat(who, seat)
    if who.holders[seat] is Holder.COMPUTER:
        raise FoodCourtError(_COMPUTERS)
    if who.holders[seat] is Holder.PHONE:
        raise FoodCourtError(Message("Someone has just taken that seat. The host can free it."))


def _check_seat(who: Participant, seat: int) -> None:
    if not 0 <= seat < len(who.standings):
        raise FoodCourtError(Message("There is no such seat."))
