"""What a table shows of the evening that it is part of."""

import htpy as h
from htpy import Node

from referee.core.corrections import CALL
from referee.core.moves import Move
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.taps import go, play
from referee.play.participant import Participant
from referee.text import _


def seconds_left(who: Participant) -> float | None:
    return who.sitting.planned.seconds_left if who.sitting and not who.saved.match.outcome else None


def time_is_up(who: Participant) -> Node:
    if seconds_left(who) != 0 or not who.may_act or who.fix:
        return None
    if who.game.laps(who.match.state) is None:
        text = _("Finish this round of turns, then call the game.")
        call = who.is_tablet and button(_("Call the game"), play(Move(CALL, ("now",))))
    else:
        text, call = _("This round of turns is the last."), False
    return h.div(".banner.note.row", role="status")[h.p[h.b[_("Last orders!")], " ", text], call]


def to_the_evening(who: Participant, css: str = "") -> Node:
    return who.sitting and button(_("The evening"), go("evening", id=who.sitting.evening.id), css)


def what_next(who: Participant) -> Node:
    """For a device that is no host's, once its game is over."""
    if who.sitting and who.sitting.round < len(who.sitting.evening.rounds):
        return h.p(".soft")[_("The next round comes here by itself.")]
    return None
