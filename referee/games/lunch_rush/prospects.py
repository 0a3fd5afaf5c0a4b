"""A bot's estimates, from its own hand and the cards that everyone has seen."""

from functools import lru_cache

from referee.core.dice import FACES
from referee.games.lunch_rush.effects import Effect
from referee.games.lunch_rush.rules import Counts, Rules
from referee.games.lunch_rush.scoring import meal_score
from referee.games.lunch_rush.state import State
from referee.games.lunch_rush.tables import BIDS, FOODS, JOKER, STEAL

_FOIL_WORTH: dict[Effect, float] = {"wild-dish": 1.5, "double": 3.0, "no-loss": 0.3, "win-tie": 0.3}
_RIVALS_BID = 0.75
"""How often a rival who could outbid is taken to do so."""


def kept_worth(rules: Rules, card: int) -> float:
    """Roughly the points that a card would earn later, over a fresh card in its place."""
    if card in FOODS:
        return 0.15 * card
    if card in BIDS:
        return 0.45 * (card - BIDS.start) - 0.2
    if card in (STEAL, JOKER):
        return 3.0 if card == STEAL else 1.2
    return _FOIL_WORTH.get(rules.foils[card].effect, 0.9)


def best_meal(rules: Rules, hand: Counts, hunger: int) -> float:
    """The most that this hand could score for a hunger."""
    totals = _totals(hand[1 : FOODS.stop], hunger, rules.any_meal)
    effects = {foil.effect for card, foil in rules.foils.items() if hand[card]}
    if "wild-dish" in effects or ("no-waste" in effects and any(t >= hunger for t in totals)):
        return hunger
    unfed = 0 if rules.unfed_zero else -hunger
    best: float = max((meal_score(total, hunger) for total in totals), default=unfed)
    if "mystery-dish" in effects:
        best = max(best, sum(meal_score(size, hunger) for size in FACES) / len(FACES))
    return max(best, 0) if "no-loss" in effects else best


def chance_to_win(state: State, seat: int, value: int) -> float:
    """How likely this bid is to take the round. A tie counts for half."""
    best = max((bid for _, bid in state.bids), default=0)
    if value < best:
        return 0.0
    chance = 0.5 if value == best else 1.0
    deck_of = state.rules.deck_of
    for rival in state.waiting[1:]:
        unseen = state.unseen[deck_of[rival]]
        if deck_of[rival] == deck_of[seat]:
            unseen = tuple(n - mine for n, mine in zip(unseen, state.hands[seat], strict=True))
        threats = sum(unseen[value + 1 : BIDS.stop]) + unseen[value] / 2
        has_none = (1 - threats / max(1, sum(unseen))) ** state.held[rival]
        chance *= 1 - _RIVALS_BID * (1 - has_none)
    return chance


@lru_cache(maxsize=4096)
def _totals(food: tuple[int, ...], hunger: int, any_meal: bool) -> frozenset[int]:
    dishes = [dish for dish, copies in zip(FOODS, food, strict=True) for _ in range(copies)]
    sums: set[int] = set()
    for dish in dishes:
        sums |= {dish, *(total + dish for total in sums)}
    return frozenset(sums if any_meal else {*dishes, *(sums & {hunger})})
