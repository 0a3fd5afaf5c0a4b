"""What the last entry shows on every device, once."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from referee.core.earned import CALLED_OFF, is_called_off
from referee.core.events import Ended, Event
from referee.core.match import Match
from referee.core.tabletop import Rolled
from referee.dashboard.games import get_screen
from referee.dashboard.parts.moments import NOBODYS_COLOUR, staged
from referee.dashboard.parts.pictures import picture
from referee.play.participant import Participant
from referee.text import _

# Skip ahead may bring dozens.
_MOST_BEATS = 8


def moment(who: Participant) -> Node:
    beats = [beat for beat in _beats(who) if beat] if who.events else []
    return h.div(class_=f"moment {who.game.id}")[beats[-_MOST_BEATS:]] if beats else None


def _beats(who: Participant) -> Iterator[Node]:
    events = [*_thrown_together(who.events)]
    yield from get_screen(who.game.id).moments(who.scene, events)
    for event in events:
        if isinstance(event, Ended) and who.match.outcome and not is_called_off(who.match):
            colour = who.standings[event.winners[0]].colour if event.winners else NOBODYS_COLOUR
            art, title, reason = ending(who.match)
            yield staged(title, picture(art), h.p[reason], colour=colour, sound="fanfare")


def _thrown_together(events: Sequence[Event]) -> Iterator[Event]:
    for kind, run in groupby(events, lambda event: isinstance(event, Rolled) and event.kind):
        if kind:
            yield Rolled(kind, tuple(f for e in run if isinstance(e, Rolled) for f in e.faces))
        else:
            yield from run


class Ending(NamedTuple):
    picture: str
    title: str
    reason: str


def ending(match: Match[Any]) -> Ending:
    assert match.outcome is not None
    if is_called_off(match):
        return Ending("symbols/zzz", _("Called off"), CALLED_OFF.reason)
    names = [match.standings[seat].name for seat in match.outcome.winners]
    title = _("{names} {names:wins|share the win}!", names=names) if names else _("A draw")
    return Ending("common/trophy", title, match.outcome.reason)
