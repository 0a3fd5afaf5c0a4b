"""Each seat has one holder: the tablet, a phone or the computer."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from referee.store.errors import StoreError
from referee.store.games import SavedGame
from referee.store.store import Store
from referee.text import Message


class Holder(StrEnum):
    TABLET = "the tablet"
    PHONE = "a phone"
    COMPUTER = "the computer"


_CALLED = {
    Holder.TABLET: Message("the tablet", "has a seat"),
    Holder.PHONE: Message("a phone", "has a seat"),
    Holder.COMPUTER: Message("the computer", "has a seat"),
}


def holders(store: Store, saved: SavedGame) -> tuple[Holder, ...]:
    """By seat, as they are now."""
    on_phones = dict.fromkeys(store.guests.taken(saved.id), Holder.PHONE)
    held = on_phones | dict.fromkeys(saved.match.computers, Holder.COMPUTER)
    return tuple(held.get(seat, Holder.TABLET) for seat in range(len(saved.match.setup.players)))


def has_secrets(saved: SavedGame, seat: int) -> bool:
    """Whether its holder sees more than an onlooker does, or ever has."""
    match, view = saved.match, saved.match.game.view
    if not match.keeps_secrets:
        return False
    states = (step.state for step in (match, *match.backwards()))
    return bool(saved.struck) or any(view(each, seat) != view(each, None) for each in states)


@contextmanager
def changing_hands(store: Store, game_id: str, device: str) -> Iterator[None]:
    """However a seat changes hands in here, by an undo too, it is logged and everyone is told."""
    try:
        before = holders(store, store.games.load(game_id))
    except StoreError:  # A game that does not open shows nobody anything.
        before = ()
    try:
        yield
    finally:
        if before:
            _tell(store, store.games.load(game_id), before, device)


def _tell(store: Store, saved: SavedGame, before: tuple[Holder, ...], device: str) -> None:
    for seat, was in enumerate(before):
        if (was is Holder.COMPUTER) != (seat in saved.match.computers):
            store.guests.free(saved.id, seat)
    for seat, (was, now) in enumerate(zip(before, holders(store, saved), strict=False)):
        if was is now:
            continue
        is_secret = has_secrets(saved, seat)
        words = Message("{name}’s seat went from {was} to {now}.")
        if is_secret:
            words = Message("{name}’s seat went from {was} to {now}, with its secrets.")
        name = saved.match.standings[seat].name
        words = words.having(name=name, was=_CALLED[was], now=_CALLED[now])
        store.notes.add(saved.id, saved.match.number, device, words, passing=not is_secret)
