"""Events that many moves and corrections can lead to, and so are read off the states."""

from referee.core.events import Event
from referee.games.lunch_rush.events import DiePassed, Left, Refilled
from referee.games.lunch_rush.state import State


def changes(before: State, after: State) -> tuple[Event, ...]:
    events: tuple[Event, ...] = ()
    if len(after.playing) < len(before.playing):
        events += tuple(Left(seat) for seat in before.playing if seat not in after.playing)
    if _expects_more(after):
        opens = not _expects_more(before)
        if opens or after.roller != before.roller:
            events += (DiePassed(after.roller),)
        # The Scorekeeper's table also draws for a joker or foil that it reports late.
        if not after.rules.full and (opens or after.visits is not before.visits):
            events += (Refilled(),)
    return events


def _expects_more(state: State) -> bool:
    """False before the first customer and after the last."""
    phase = state.resume if state.phase == "reroll" else state.phase
    return state.outcome is None and phase not in ("first", "closing")
