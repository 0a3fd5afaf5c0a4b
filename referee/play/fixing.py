"""Fixing an earlier entry: the host plays it again, and the later ones are judged anew."""

from referee.core.match import Amended, amend
from referee.play.drafts import Fix, TableDraft
from referee.play.participant import Participant
from referee.store.errors import StaleError


def begin(who: Participant, number: int) -> None:
    who.must_be_host()
    if not 1 <= number <= who.saved.match.number:
        raise StaleError
    who.keep(TableDraft(fix=Fix(who.saved.revision, number)))


def result(who: Participant) -> Amended:
    if who.fix is None:
        raise StaleError
    return amend(who.saved.match, who.fix.number, who.fix.entries)


def keep(who: Participant) -> None:
    who.room.store.games.rewrite(who.saved.id, who.saved.revision, result(who).match)
    drop(who)


def drop(who: Participant) -> None:
    who.must_be_host()
    who.keep(TableDraft())
