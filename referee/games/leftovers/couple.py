"""The couple who own the fridge. They throw food out. Whoever is out takes their part."""

from referee.core.moves import Prompt, Ruling
from referee.games.leftovers import fridge
from referee.games.leftovers.events import Sniffed
from referee.games.leftovers.state import Food, Judged, State
from referee.games.leftovers.views import public

_MOST_BINNED = 84
"""Seven full places."""


def played_by(state: State) -> list[int]:
    out = (seat for seat, player in enumerate(state.players) if player.out and not player.left)
    return list(out) if state.rules.has_couple else []


def with_the_couple(state: State, asked: Prompt) -> Prompt:
    """Its own player may still roll it, so that nobody waits for someone who has wandered off."""
    couple = [seat for seat in played_by(state) if seat not in asked.seats]
    return asked._replace(seats=(*asked.seats, *couple)) if couple else asked


def throw_out(state: State, food: Food, face: int | None, ruling: Ruling) -> Judged:
    sniffed = Sniffed(public(state, food), face, False, len(state.binned))
    binned = (*state.binned, food)[-_MOST_BINNED:]
    return fridge.thrown_out(state._replace(binned=binned), food), ruling.with_events(sniffed)
