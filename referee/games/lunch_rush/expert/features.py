"""What the models are told of each restaurant.

A point matters more as lunch runs out, and a card matters less, so most features are scaled.
"""

from functools import lru_cache
from typing import NamedTuple

from referee.core.dice import FACES
from referee.core.model import Features
from referee.games.lunch_rush.effects import Effect
from referee.games.lunch_rush.prospects import best_meal
from referee.games.lunch_rush.rules import FIRST_FOIL, Counts, Rules
from referee.games.lunch_rush.scoring import joker_scores, points
from referee.games.lunch_rush.state import State
from referee.games.lunch_rush.tables import BIDS, FOODS, HAND, JOKER, STEAL

_SORTS: tuple[tuple[Effect, ...], ...] = (
    ("win-tie",),
    ("block",),
    ("wild-dish",),
    ("mystery-dish",),
    ("no-loss",),
    ("no-waste",),
    ("double", "tip"),
    ("complaint",),
    ("nudge", "flip", "hungrier", "fuller"),
)
_BLOCK, _DOUBLE, _COMPLAINT, _MEDDLE = 1, 6, 7, 8
_USUAL_MEAL = 0.7
"""The share of a hunger that a hand nobody has seen is taken to score."""


class _Cards(NamedTuple):
    """A hand, or the cards that have not been seen."""

    size: int
    features: tuple[float, ...]
    meals: tuple[float, ...]
    """The best score for each hunger."""
    foils: tuple[int, ...]
    """How many of each sort."""


def from_scores(state: State) -> list[Features]:
    """For the Scorekeeper, which knows neither the hands nor how many cards are left."""
    seats, decks = len(state.playing), state.rules.decks
    to_draw = sum(decks[0]) / (seats if state.rules.classic else 1) - HAND
    visits = len(state.visits)
    to_come = max(1.0, min(to_draw * (0.3 + 0.06 * seats) - visits, state.to_come))
    weight = 0.3 / (to_come + 1) ** 0.5
    return [
        (
            lead * weight,
            min(lead, 0) * weight,
            lead / 15,
            (state.scores[seat] - sum(state.scores) / seats) * weight,
            weight * 4,
            visits / 15,
            to_draw / 30,
            seats / 4,
            float(state.rules.classic),
            (state.scores[seat] / (visits + 4)),
        )
        if seat in state.playing
        else ()
        for seat in range(len(state.scores))
        for lead in [_lead(state, seat)]
    ]


def from_cards(state: State) -> list[Features]:
    rules, seats = state.rules, len(state.playing)
    left = min(state.left[rules.deck_of[seat]] for seat in state.playing)
    to_come = (left / (seats if rules.classic else 1) / 2.2 + 0.5) * bool(left)
    to_come = min(to_come, state.to_come - 1)
    weight = 0.3 / (to_come + 0.7) ** 0.5
    # Between customers there is always one more to come.
    later = min(1.0, (to_come + (not state.customer.hunger)) / 2.5) ** 0.7
    hands = state.hands or (rules.no_cards,) * len(state.held)
    pools = [_pool(state, hands, seat) for seat in range(len(hands))]
    found: list[Features] = [()] * len(hands)
    for seat in state.playing:
        hand, pool = _hand(rules, hands[seat]), _unseen(rules, pools[seat])
        lead, scale = _lead(state, seat), 3 * weight * later
        unknown = HAND - hand.size
        to_draw = min(pool.size, unknown + 1.5 * to_come) / HAND * 3 * weight
        found[seat] = (
            lead * weight,
            (state.scores[seat] - sum(state.scores) / seats) * weight,
            4 * weight,
            later,
            seats / 4,
            float(rules.classic),
            (state.left[rules.deck_of[seat]] - left) / 10,
            scale * unknown / HAND,
            scale * (not hand.size),
            scale * (state.roller == seat and not state.customer.hunger),
            *[scale * each for each in hand.features],
            *[to_draw * each for each in pool.features],
            *[weight * each for each in _stakes(state, seat, hands[seat], hand, pools)],
        )
    return found


def _lead(state: State, seat: int) -> int:
    return state.scores[seat] - max(state.scores[other] for other in state.playing if other != seat)


def _pool(state: State, hands: tuple[Counts, ...], seat: int) -> Counts:
    """The cards that this seat may hold or draw, besides any that it is known to hold."""
    deck_of = state.rules.deck_of
    pool = state.unseen[deck_of[seat]]
    for other, hand in enumerate(hands):
        if deck_of[other] == deck_of[seat] and any(hand):
            pool = tuple(map(int.__sub__, pool, hand))
    return pool


def _sorted_foils(rules: Rules, cards: Counts) -> tuple[int, ...]:
    effects = [
        rules.foils[at].effect for at, n in enumerate(cards) if at >= FIRST_FOIL for _ in range(n)
    ]
    return tuple(sum(effect in sort for effect in effects) for sort in _SORTS)


@lru_cache(maxsize=4096)
def _hand(rules: Rules, hand: Counts) -> _Cards:
    foils, size = _sorted_foils(rules, hand), sum(hand)
    meals = tuple(best_meal(rules, hand, h) if size else _USUAL_MEAL * h for h in FACES)
    food = sum(hand[1 : FOODS.stop])
    bids = [value - STEAL for value in reversed(BIDS) for _ in range(hand[value])] + [0, 0, 0]
    features = (
        float(food > 0),
        float(food > 1),
        float(food > 2),
        sum(hand[dish] * dish for dish in FOODS) / 10,
        sum(meals[:3]) / 6 * bool(size),
        sum(meals[3:]) / 12 * bool(size),
        float(bids[0] > 0),
        bids[0] / 6,
        (bids[0] / 6) ** 3,
        float(bids[1] > 0),
        bids[1] / 6,
        bids[2] / 6,
        float(hand[STEAL] > 0),
        float(max(0, hand[STEAL] - 1)),
        float(hand[JOKER]),
        *map(float, foils),
        float(max(0, sum(foils) + hand[JOKER] - 2)),
    )
    return _Cards(size, features, meals, foils)


@lru_cache(maxsize=1024)
def _unseen(rules: Rules, pool: Counts) -> _Cards:
    foils, size = _sorted_foils(rules, pool), sum(pool)
    counts = (
        sum(pool[1 : FOODS.stop]) / 2,
        sum(pool[dish] * dish for dish in FOODS) / 8,
        sum(pool[BIDS.start : BIDS.stop]) / 2,
        sum(pool[value] * (value - STEAL) for value in BIDS) / 8,
        2 * pool[STEAL],
        2 * pool[JOKER],
        2 * foils[2] + foils[3],
        2 * foils[_DOUBLE],
        foils[4] + foils[5],
        2 * (foils[_COMPLAINT] + foils[_MEDDLE]),
    )
    return _Cards(size, tuple(n / max(1, size) for n in counts), (), foils)


def _may_hold(state: State, seat: int, pool: Counts, copies: float) -> float:
    """The chance that the cards in a hand that are not known include one of these."""
    unknown = state.held[seat] - (sum(state.hands[seat]) if state.hands else 0)
    return 1 - (1 - copies / max(1, sum(pool))) ** unknown if copies > 0 else 0.0


def _stakes(state: State, seat: int, cards: Counts, hand: _Cards, pools: list[Counts]) -> Features:
    """What this customer may bring, in points."""
    customer, rules, phase = state.customer, state.rules, state.phase
    found, hunger = [0.0] * 22, customer.hunger
    if not hunger:
        return found
    meal, rivals = hand.meals[hunger - 1], [other for other in state.playing if other != seat]
    thieves = [other for other in rivals if phase != "steal" or other in state.waiting]
    stolen = sum(_may_hold(state, other, pools[other], pools[other][STEAL]) for other in thieves)
    answers = bool(cards[STEAL] or hand.foils[_BLOCK])
    if phase == "bid":
        takes, is_to_bid = _takes(state, seat, cards, pools), seat in state.waiting
        found[0:4] = takes * meal, takes * hunger, takes * 3, takes * meal * stolen * (not answers)
        found[4:6] = is_to_bid * takes * 3, is_to_bid * hunger / 2
        found[6] = (1 - takes) * bool(cards[STEAL]) * max(0, meal + 0.7 * hunger - 4)
        found[7] = takes * meal * bool(hand.foils[_DOUBLE])
        found[8] = state.tied * is_to_bid * bool(hand.foils[0]) * hunger
    elif customer.meal is None and customer.holder == seat:
        risk = min(1.0, stolen) * (phase == "steal")
        found[9:13] = meal, hunger, 3, risk * (meal + 0.7 * hunger) * (not answers)
        found[13] = risk * answers * 3
        found[7] = meal * bool(hand.foils[_DOUBLE])
    elif customer.meal is None:
        if seat in state.waiting and cards[STEAL]:
            found[6] = max(0, meal + 0.7 * hunger - 4)
    else:
        now = points(rules, customer)
        rerolled = sum(joker_scores(rules, customer)) / len(FACES) - now
        if customer.holder == seat:
            waiting = [other for other in rivals if other in state.waiting]
            jokers = sum(_may_hold(state, at, pools[at], pools[at][JOKER]) for at in waiting)
            sorts = [(at, sum(_unseen(rules, pools[at]).foils[_COMPLAINT:])) for at in waiting]
            spoilers = sum(_may_hold(state, at, pools[at], copies) for at, copies in sorts)
            found[14:17] = now, jokers * min(0, rerolled), spoilers * max(0, now)
            if seat in state.waiting:
                found[17] = max(0, now - 2) * bool(hand.foils[_DOUBLE])
                found[18] = max(0, rerolled) * bool(cards[JOKER])
                mends = hand.foils[4] + hand.foils[5] + hand.foils[_MEDDLE]
                found[19] = max(0, hunger - now) * bool(mends)
        elif seat in state.waiting:
            found[20] = max(0, -rerolled - 1) * bool(cards[JOKER])
            found[21] = max(0, now) * bool(hand.foils[_COMPLAINT] + hand.foils[_MEDDLE])
    return found


def _takes(state: State, seat: int, cards: Counts, pools: list[Counts]) -> float:
    """The chance of winning this round of bids, were everyone to bid their best."""
    best = max((bid for other, bid in state.bids if other != seat), default=STEAL)
    bid = next((bid for other, bid in state.bids if other == seat), 0)
    if seat in state.waiting and not any(cards):
        return _may_hold(state, seat, pools[seat], _above(pools[seat], best)) / len(state.waiting)
    if seat in state.waiting:
        bid = next((value for value in reversed(BIDS) if cards[value]), 0)
    if bid < best:
        return 0.0
    chance = 0.5 if bid == best else 1.0
    for other in state.waiting:
        if other != seat:
            chance *= 1 - _may_hold(state, other, pools[other], _above(pools[other], bid))
    return chance


def _above(pool: Counts, bid: int) -> float:
    """A tie counts for half."""
    return sum(pool[bid + 1 : BIDS.stop]) + (pool[bid] / 2 if bid in BIDS else 0)
