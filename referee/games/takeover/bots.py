"""Two styles of play. They differ in whom they pick on, what they give up, and whether they
would rather build or steal. `appraisal` weighs the choices that the executive rules add.
"""

from collections.abc import Callable
from random import Random

from referee.core.moves import Move, Prompt
from referee.core.slips import Bot
from referee.games.takeover.appraisal import Taste, landing_worth, region_worths
from referee.games.takeover.odds import Edge
from referee.games.takeover.regions import REGION_OF
from referee.games.takeover.state import State
from referee.games.takeover.tables import US_LIMIT
from referee.games.takeover.takeout import PLANT_INSTEAD

_SENSIBLE = Taste(
    fights=1.0,
    spite=0.8,
    corner=1.0,
    regions={
        "west": 1.0,
        "plains": 0.9,
        "midwest": 0.7,
        "southwest": 0.9,
        "south": 1.0,
        "northeast": 0.7,
    },
)
_BOLD = Taste(
    fights=1.5,
    spite=1.0,
    corner=1.3,
    regions={
        "west": 1.0,
        "plains": 0.8,
        "midwest": 0.6,
        "southwest": 1.2,
        "south": 0.9,
        "northeast": 0.6,
    },
)


def sensible(state: State, prompt: Prompt, seat: int, rng: Random) -> Move:
    """Prefers to build, and attacks whoever is closest to winning unless a card guards them."""
    me, appraised = state.owners[seat], _appraiser(state, seat, _SENSIBLE)

    def worth(move: Move) -> float:
        if move == PLANT_INSTEAD:
            # Better than stealing, unless a rival is one short and this would not win.
            return -99 if me.immune else 99 if me.short_by <= state.step.amount else -1.5
        if move.kind == "rival":
            other = int(move.args[0])
            rival = state.owners[other]
            fights = state.step.cause in ("battle", "cook-off")
            tough = 3 * state.guarded(other) + (fights and Edge.of(state.leaders, seat, other)[1])
            if state.goes_by_count:
                return rival.restaurants - US_LIMIT - tough
            return -rival.short_by + 0.25 * bool(rival.corners) - tough
        if _is_corner(move) and not state.goes_by_count:
            # A US restaurant counts towards both wins, but the right corners save the run home.
            spare = len(me.corners) > me.corners_needed or me.immune
            return 1 if spare or len(me.corners) < me.corners_needed else -9
        return 0 if _is_corner(move) else appraised(move)

    return _best(prompt, worth, rng)


def bold(state: State, prompt: Prompt, seat: int, rng: Random) -> Move:
    """Always steals, from the biggest chain, and never gives up Europe while it has a choice."""
    appraised = _appraiser(state, seat, _BOLD)

    def worth(move: Move) -> float:
        if move.kind == "rival":
            return 1 + state.owners[int(move.args[0])].restaurants
        return -9 if _is_corner(move) else appraised(move)

    return _best(prompt, worth, rng)


def _appraiser(state: State, seat: int, taste: Taste) -> Callable[[Move], float]:
    """For squares and states, which are all alike in the designers' game."""
    if not state.rules.executive or state.step.kind in ("rival", "plant-or-steal"):
        return lambda _: 0
    if state.step.kind == "move":
        return lambda move: landing_worth(state, seat, int(move.args[0]), taste)
    worths = region_worths(state, seat, taste)
    # One state at a time can do all that planting them together can.
    return lambda move: -9 if move.kind == "plant-all" else worths[REGION_OF[str(move.args[0])].id]


def _is_corner(move: Move) -> bool:
    return move.kind == "lose" and isinstance(move.args[0], int)


def _best(prompt: Prompt, worth: Callable[[Move], float], rng: Random) -> Move:
    """Ties are broken at random, so that no seat is picked on."""
    return max(prompt.moves, key=lambda move: (worth(move), rng.random()))


BOTS: dict[str, Bot[State]] = {"sensible": sensible, "bold": bold}
