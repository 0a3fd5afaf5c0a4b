"""What a square or a state is worth to a bot, in restaurants. It looks no further than one move."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from referee.games.takeover.contests import rivals
from referee.games.takeover.moving import landing, plants_at, wins
from referee.games.takeover.odds import Edge, attacker_chance
from referee.games.takeover.regions import LEAD, REGIONS, spread
from referee.games.takeover.state import State

_WIN = 20.0
_CARD = 1.0
"""About what an Order Takeout card plants."""
_STEP_HOME = 0.25
"""A square nearer home, on the run there."""
_HOPE = (1.0, 0.55, 0.28, 0.12, 0.05)
"""How much of a lead a chain has, by how many it still has to plant."""


class Taste(NamedTuple):
    fights: float
    """What it makes of its chances in a contest. 1 is the truth."""
    spite: float
    """What a rival's loss is worth, shared out among the rivals."""
    corner: float
    regions: Mapping[str, float]


def landing_worth(state: State, seat: int, steps: int, taste: Taste) -> float:
    if wins(state, seat, steps):
        return 2 * _WIN
    me, at = state.owners[seat], landing(state, seat, steps)
    battles = [_fight(state, seat, n, taste) for n in rivals(state.owners, seat, "battle", at)]
    hurry = _STEP_HOME * steps if me.immune else 0.001 * steps
    return max(battles, default=0) + _square(state, seat, at, taste) + hurry


def _square(state: State, seat: int, at: int, taste: Taste) -> float:
    me, square = state.owners[seat], state.content.squares[at]
    if amount := plants_at(state, seat, at):
        return _gain(state, seat, amount)
    if square.kind == "takeout":
        return -0.1 if me.immune else _CARD * _gain(state, seat, 1) ** 0.8
    if square.kind == "europe":
        if at in me.corners:
            return 0
        worth = _WIN if me.restaurants + 1 >= me.goal else taste.corner * (0.6, 1)[bool(me.corners)]
        holders = rivals(state.owners, seat, "europe", at)
        return _fight(state, seat, holders[0], taste, worth) if holders else worth
    if square.chain == me.chain:
        return 0
    if square.kind == "cook-off":
        found = rivals(state.owners, seat, "cook-off")
        return max((_fight(state, seat, other, taste) for other in found), default=0)
    if state.shield(seat) or not me.restaurants:
        return 0
    if square.kind == "bankrupt":
        return -1 if state.keeps(seat, "cancel-bankrupt") else -me.restaurants
    return -(1 + me.immune) * (square.kind == "lose")


def _gain(state: State, seat: int, amount: int) -> float:
    me = state.owners[seat]
    amount = min(amount, me.short_by)
    return _WIN if me.restaurants + amount >= me.goal else amount


def _fight(state: State, seat: int, other: int, taste: Taste, prize: float | None = None) -> float:
    rival = state.owners[other]
    if prize is None:
        prize = _gain(state, seat, 1)
        if not rival.states:
            return prize / 2
    harm = taste.spite * (2 if rival.short_by <= 2 else 1) / (len(state.owners) - 1)
    odds = float(attacker_chance((), Edge.of(state.leaders, seat, other)))
    return taste.fights * odds * (harm / 2 if state.guarded(other) else prize + harm)


def region_worths(state: State, seat: int, taste: Taste) -> dict[str, float]:
    """What planting, losing or taking over one state does for the lead in each region."""
    step, spreads, worths = state.step, [spread(owner.states) for owner in state.owners], {}
    gains = step.cause != "close" and not state.owners[seat].immune
    for region in REGIONS:
        counts = [each[region.id] for each in spreads]
        before = _standing(tuple(counts), seat, len(region.states), taste.spite)
        counts[seat] += -1 if step.kind == "lose" else gains
        if step.kind == "take" and step.rival is not None:
            counts[step.rival] -= 1
        after = _standing(tuple(counts), seat, len(region.states), taste.spite)
        worths[region.id] = taste.regions[region.id] * (after - before)
    return worths


@lru_cache(maxsize=16384)
def _standing(counts: tuple[int, ...], seat: int, size: int, spite: float) -> float:
    def hold(chain: int) -> float:
        best = max(number for other, number in enumerate(counts) if other != chain)
        needed = max(LEAD, best + 1) - counts[chain]
        if needed > size - sum(counts) or needed >= len(_HOPE):
            return 0
        # One to spare keeps the lead after a loss.
        return _HOPE[needed] if needed >= 0 else 1.08

    others = sum(hold(chain) for chain in range(len(counts)) if chain != seat)
    return hold(seat) - spite * others / len(counts)
