"""What marks a game as assisted. It then earns no rung, streak or rating, whatever is undone."""

from collections.abc import Iterable
from typing import Any

from referee.core.corrections import CONCEDE, FIX, RENAME
from referee.core.match import Entry, Match
from referee.play.drafts import Pick
from referee.play.participant import Participant
from referee.play.scene import SUGGEST

MEANING = "This game now counts as assisted: it earns no rung, streak or rating."


def picked(who: Participant, pick: Pick) -> None:
    """To see a suggestion is enough, since anyone can then make its move by hand."""
    if pick == (SUGGEST,) and who.scene.can_suggest and not who.fix:
        _mark(who, "The expert was asked for a move.")


def undone(who: Participant, steps: Iterable[Match[Any]], would_cheat: bool) -> None:
    has_dice = any(move.kind == "die" for step in steps for move in step.entry)
    if who.saved.match.computers and (would_cheat or has_dice):
        _mark(who, "A roll or a draw against the computer was undone.")


def fixed(who: Participant) -> None:
    if who.saved.match.computers:
        _mark(who, "An entry against the computer was played again.")


def corrected(who: Participant, entry: Entry) -> None:
    """On just the screen there is no slip to put right, so a rung or a special allows none."""
    harmless = CONCEDE, RENAME, *who.game.asides
    kinds = (move.kind for move in entry if move.kind.startswith(FIX))
    if who.match.challenge and not who.fix and any(kind not in harmless for kind in kinds):
        _mark(who, "The table was changed by hand.")


def _mark(who: Participant, why: str) -> None:
    saved, store = who.saved, who.room.store
    if not (saved.assisted or saved.guided):
        number = store.games.mark_assisted(saved.id).match.number
        store.notes.add(saved.id, number, who.device.id, f"{why} {MEANING}", passing=True)
