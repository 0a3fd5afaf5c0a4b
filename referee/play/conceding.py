"""A player whose position is hopeless is offered a way out, once in a game."""

from referee.play.drafts import EVERYONE, Draft
from referee.play.participant import Participant


class _Offers(Draft):
    revisions: dict[int, int] = {}  # noqa: RUF012
    """By seat, the game's revision when it was made. It stands for no other."""


def offered_to(who: Participant) -> int | None:
    scene, subject = who.scene, f"offers {who.saved.id}"
    if len(who.seats) != 1 or not scene.expert or who.fix or who.saved.guided:
        return None
    seat, made = who.seats[0], who.room.drafts.get(EVERYONE, subject, _Offers).revisions
    if (
        seat not in made
        and seat not in scene.computers
        and scene.expert.is_hopeless(scene.state, seat)
    ):
        made = made | {seat: who.saved.revision}
        who.room.drafts.put(EVERYONE, subject, _Offers(revisions=made))
    return seat if made.get(seat) == who.saved.revision else None
