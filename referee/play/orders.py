"""Orders for the printed kit: the difference between what the table was last told, and now."""

from typing import Any

from referee.core.corrections import FIX
from referee.core.match import Match
from referee.core.pieces import Piece, shifts
from referee.core.tabletop import Tabletop
from referee.play.drafts import EVERYONE, Draft
from referee.play.presence import Presence
from referee.text.stored import packed, unpacked


class Told(Draft):
    pieces: tuple[Piece, ...] | None = None
    """As they stand once every order so far is obeyed."""
    orders: tuple[str, ...] = ()
    """The latest, packed."""
    revision: int = 0
    """Of the game, when those were given."""
    spell: str = ""

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(str(unpacked(order)) for order in self.orders)


def told(who: Presence) -> Told:
    """With any orders that are due. All the table's devices are given the same, once."""
    saved, match = who.saved, who.saved.match
    if match.tabletop is not Tabletop.KIT or saved.guided:
        return Told()
    was, spell = _last(who), match.game.spell(match.state)
    is_saved_up = spell and spell == was.spell and not _is_correction(match)
    if is_saved_up and was.pieces is not None:
        return was
    now, view = was.changed(pieces=_pieces(match), spell=spell), match.game.view(match.state, None)
    before = _at_first_sight(match) if was.pieces is None else was.pieces
    if orders := tuple(map(packed, match.game.orders(view, shifts(before, now.pieces or ())))):
        now = now.changed(orders=orders, revision=saved.revision)
    _keep(who, now)
    return now


def are_saved_up(who: Presence) -> bool:
    return told(who).pieces not in (None, _pieces(who.saved.match))


def hurry(who: Presence) -> None:
    """Whatever is being saved up is due now."""
    _keep(who, _last(who).changed(spell=""))


def _last(who: Presence) -> Told:
    return who.room.drafts.get(EVERYONE, f"told {who.saved.id}", Told)


def _keep(who: Presence, now: Told) -> None:
    who.room.drafts.put(EVERYONE, f"told {who.saved.id}", now)


def _is_correction(match: Match[Any]) -> bool:
    kind = match.entry[0].kind if match.entry else ""
    return kind.startswith(FIX) and kind not in match.game.asides


def _pieces(match: Match[Any]) -> tuple[Piece, ...]:
    return tuple(match.game.pieces(match.game.view(match.state, None)))


def _at_first_sight(match: Match[Any]) -> tuple[Piece, ...]:
    """A kit that has only now come out is as the rulebook lays it. Any other is up to date."""
    is_new = match.previous is not None and match.previous.tabletop is not Tabletop.KIT
    return _pieces(match.after(0) if is_new else match)
