"""Fixing an earlier entry: the host plays it again, and the later ones are judged anew."""

from referee.core.amending import Amended, amend
from referee.core.errors import FoodCourtError
from referee.play import assistance, orders
from referee.play.drafts import Fix
from referee.play.participant import Participant
from referee.store.errors import StaleError
from referee.text import Message


def begin(who: Participant, number: int) -> None:
    """Every other device waits until it is kept or dropped."""
    who.must_be_tablet()
    if who.waits_for_fix:
        raise FoodCourtError(Message("Another device is fixing an entry. Cancel that first."))
    if not 1 <= number <= who.saved.match.number:
        raise StaleError
    who.keep(who.draft.cleared())
    who.share(who.shared.changed(fix=Fix(who.device.id, who.saved.revision, number)))


def result(who: Participant) -> Amended:
    if who.fix is None:
        raise StaleError
    return amend(who.saved.match, who.fix.number, who.match.entries()[who.fix.number - 1 :])


def keep(who: Participant) -> None:
    fixed, saved = result(who), who.saved
    assert who.fix is not None
    who.room.store.games.rewrite(saved.id, saved.revision, fixed.match, fixed.kept)
    who.announce(Message("The host fixed entry {n}.", n=who.fix.number), fixed.match.number)
    assistance.fixed(who)
    orders.hurry(who)
    drop(who)


def drop(who: Participant) -> None:
    """Any host's device may, in case the one that began it has been put down."""
    who.must_be_tablet()
    who.keep(who.draft.cleared())
    who.share(who.shared.changed(fix=None))
