"""What marks a game as assisted. It then earns no rung, streak or rating, whatever is undone."""

from referee.core.corrections import CONCEDE, FIX, RENAME
from referee.core.match import Entry
from referee.play.drafts import Pick
from referee.play.participant import Participant
from referee.play.scene import SUGGEST
from referee.text import Message, sentences

MEANING = Message("This game now counts as assisted: it earns no rung, streak or rating.")


def picked(who: Participant, pick: Pick) -> None:
    """To see a suggestion is enough, since anyone can then make its move by hand."""
    if pick == (SUGGEST,) and who.scene.can_suggest and not who.fix:
        _mark(who, Message("The expert was asked for a move."))


def undo_is_help(who: Participant) -> bool:
    has_dice = any(move.kind == "die" for step in who.to_undo for move in step.entry)
    return bool(who.saved.match.computers) and (has_dice or who.undo_would_cheat)


def undone(who: Participant) -> None:
    if undo_is_help(who):
        _mark(who, Message("A roll or a draw against the computer was undone."))


def is_at_stake(who: Participant) -> bool:
    """Whether the mark would cost a rung or a day of a streak."""
    return who.saved.match.challenge is not None and not (who.saved.assisted or who.fix)


def fixed(who: Participant) -> None:
    if who.saved.match.computers:
        _mark(who, Message("An entry against the computer was played again."))


def corrected(who: Participant, entry: Entry) -> None:
    """On just the screen there is no slip to put right, so a rung or a special allows none."""
    harmless = CONCEDE, RENAME, *who.game.asides
    kinds = (move.kind for move in entry if move.kind.startswith(FIX))
    if who.match.challenge and not who.fix and any(kind not in harmless for kind in kinds):
        _mark(who, Message("The table was changed by hand."))


def _mark(who: Participant, why: Message) -> None:
    saved, store = who.saved, who.room.store
    if not (saved.assisted or saved.guided):
        number = store.games.mark_assisted(saved.id).match.number
        store.notes.add(saved.id, number, who.device.id, sentences(why, MEANING), passing=True)
