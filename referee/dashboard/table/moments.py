"""What the last entry shows on every device, once."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import htpy as h
from htpy import Node

from referee.core.corrections import Standing
from referee.core.events import Ended, Event
from referee.core.tabletop import Rolled
from referee.core.words import listed
from referee.dashboard.games import get_screen
from referee.dashboard.parts.moments import NOBODYS_COLOUR, staged
from referee.dashboard.parts.pictures import picture
from referee.play.participant import Participant

# Skip ahead may bring dozens.
_MOST_BEATS = 8


def moment(who: Participant) -> Node:
    beats = [beat for beat in _beats(who) if beat] if who.events else []
    return h.div(class_=f"moment {who.game.id}")[beats[-_MOST_BEATS:]] if beats else None


def _beats(who: Participant) -> Iterator[Node]:
    events = [*_thrown_together(who.events)]
    yield from get_screen(who.game.id).moments(who.scene, events)
    for event in events:
        if isinstance(event, Ended) and (outcome := who.match.outcome):
            colour = who.standings[event.winners[0]].colour if event.winners else NOBODYS_COLOUR
            trophy, reason = picture("common/trophy"), h.p[outcome.reason]
            yield staged(
                verdict(who.standings, event.winners),
                trophy,
                reason,
                colour=colour,
                sound="fanfare",
            )


def _thrown_together(events: Sequence[Event]) -> Iterator[Event]:
    for kind, run in groupby(events, lambda event: isinstance(event, Rolled) and event.kind):
        if kind:
            yield Rolled(kind, tuple(f for e in run if isinstance(e, Rolled) for f in e.faces))
        else:
            yield from run


def verdict(players: Sequence[Standing], winners: tuple[int, ...]) -> str:
    names = [players[seat].name for seat in winners]
    if not names:
        return "A draw"
    return f"{listed(names)} {'wins' if len(names) == 1 else 'share the win'}!"
