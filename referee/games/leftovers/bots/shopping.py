"""What to buy, and when to leave points in the bank."""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter

from referee.core.moves import Move
from referee.games.leftovers.bots.outlook import Outlook
from referee.games.leftovers.bots.style import SURE_WIN, Plan, odds
from referee.games.leftovers.spending import price, throw_out_chance
from referee.games.leftovers.state import Food
from referee.games.leftovers.strength import Dice, to_dice
from referee.games.leftovers.tables import Quality
from referee.games.leftovers.turns import actions_for

_IF_EXPOSED, _IF_UNEXPLORED = 1.0, 0.3
"""How likely a food is to be attacked."""
_ATTACKING = 0.4
"""How much of the way to the target a better offence speeds up."""
_STING = 0.85
"""How much a capture by splash counts, beside one by attack."""
_SPENT_FREEDOM = 0.25
"""An Inedible's free quality would go to its captor (ML26), so using it up is a defence."""
_Purchase = tuple[Food, Quality, bool]
"""A food, a quality, and whether it is VERY."""


def _move(food: Food, quality: Quality, very: bool) -> Move:
    return Move("very" if very else "buy", (food.id, quality.name))


@lru_cache(maxsize=256)
def _edge(offence: Dice, bonus: int) -> float:
    """How often this offence wins a mix of ordinary fights."""
    fights = (
        (Dice(1), 0, bonus, True),
        (Dice(2), 0, 0, True),
        (Dice(1), 1, 0, True),
        (Dice(1, 2), 0, bonus),
    )
    return sum(odds(offence, *fight) for fight in fights) / len(fights)


def _offers(outlook: Outlook, food: Food, nerve: float) -> Iterator[_Purchase]:
    """What the bank can pay for, at a risk within this nerve."""
    risk, bank, rules = throw_out_chance(food), outlook.me.bank, outlook.view.rules
    for name in () if rules.first_game else food.qualities:
        if name not in food.very and price(outlook.content.quality[name], True) <= bank:
            yield food, outlook.content.quality[name], True
    if float(risk) <= nerve:
        for quality in rules.for_sale:
            if quality.cost <= bank and quality.name not in food.qualities:
                yield food, quality, False


def _best_of(outlook: Outlook, food: Food, offers: list[_Purchase], forced: bool) -> Plan:
    score, quality, very = max(_weighed(outlook, food, offers, forced), key=itemgetter(0))
    return Plan(score, _move(food, quality, very))


def _weighed(
    outlook: Outlook, food: Food, offers: list[_Purchase], forced: bool
) -> list[tuple[float, Quality, bool]]:
    strength, group, style = food.strength, outlook.content.group[food.group], outlook.style
    needed, bonus = actions_for(outlook.me.foods) + 1, outlook.content.place_bonus
    # Only the few strongest foods ever attack, so beating the last of them is what counts.
    bar = had = _edge(strength.offence, bonus)
    if len(outlook.strongest) >= needed:
        bar = max(bar, _edge(outlook.strongest[needed - 1].strength.offence, bonus))
    attacked = _IF_EXPOSED if outlook.exposed(food) else _IF_UNEXPLORED
    loss, risk = outlook.loss(food), float(throw_out_chance(food))
    threat, sting = (
        outlook.threat(strength.defence),
        outlook.sting(strength.offence, strength.splash),
    )
    weighed = []
    for _, quality, very in offers:
        offence = to_dice(strength.offence_score + quality.offence, group.offence_dice)
        defence = to_dice(strength.defence_score + quality.defence, group.defence_dice)
        edge = _edge(offence, bonus)
        sharper = edge - bar if edge > bar else min(edge - had, 0)
        sharper *= _ATTACKING * outlook.distance / needed
        safer = (threat - outlook.threat(defence)) * loss
        safer += _STING * (outlook.sting(offence, strength.splash + quality.splash) - sting)
        safer *= attacked
        cost, chance = price(quality, very), 0 if very else risk
        at_stake = cost if forced else cost + strength.value + 5
        score = (1 - chance) * (sharper + safer) - style.caution * chance * at_stake
        if food.safe_quality and not very:
            score += _SPENT_FREEDOM * strength.value
        weighed.append((score - style.thrift * cost, quality, very))
    return weighed


def taints(outlook: Outlook, food: Food) -> list[Plan]:
    """Every quality that a conquest could be given."""
    offers = [offer for offer in _offers(outlook, food, 1) if not offer[2]]
    weighed = _weighed(outlook, food, offers, True)
    return [Plan(score, _move(food, quality, False)) for score, quality, _ in weighed]


def compulsory(outlook: Outlook, food: Food) -> Plan:
    """The throw-out roll is the same whatever it buys."""
    short = outlook.view.rules.target - outlook.me.active
    offers = [offer for offer in _offers(outlook, food, 1) if not offer[2]]
    if enough := [quality for _, quality, _ in offers if quality.cost >= short]:
        return Plan(SURE_WIN, _move(food, min(enough, key=lambda q: q.cost), False))
    return _best_of(outlook, food, offers, True)


def improvements(outlook: Outlook) -> Iterator[Plan]:
    for food in outlook.reach.mine:
        if offers := list(_offers(outlook, food, outlook.style.nerve)):
            yield _best_of(outlook, food, offers, False)


def finisher(outlook: Outlook, gamble: bool) -> Plan | None:
    """A purchase towards the target, if the bank can get there: safely, or else by a gamble."""
    short, bank = outlook.view.rules.target - outlook.me.active, outlook.me.bank
    if short > bank:
        return None
    offers = [offer for food in outlook.reach.mine for offer in _offers(outlook, food, 5 / 6)]
    # For each total that can be spent without a roll, the purchase to start with.
    totals: dict[int, _Purchase | None] = {0: None}
    safe = [[offer] for offer in offers if offer[2]]
    for food in outlook.reach.mine:
        if food.safe_quality:
            safe.append([offer for offer in offers if offer[0] is food and not offer[2]])
    for choices in safe:
        for total, first in list(totals.items()):
            for offer in choices:
                if (more := total + price(*offer[1:])) <= bank:
                    totals.setdefault(more, first or offer)
    if (start := totals[max(totals)]) and max(totals) >= short:
        return Plan(SURE_WIN, _move(*start))
    risky = [offer for offer in offers if not offer[2] and not offer[0].safe_quality]
    if not gamble or not risky:
        return None

    def appeal(offer: _Purchase) -> tuple[float, ...]:
        food, cost = offer[0], offer[1].cost
        closes = any(short <= total + cost <= bank for total in totals)
        return -len(food.qualities), closes, -food.strength.value, -cost if closes else cost

    best = max(risky, key=appeal)
    # When the fridge has nothing left to attack, even a poor gamble is better than waiting.
    nerve = outlook.style.nerve + 1 / 6 + (bank - short) / 200
    return Plan(SURE_WIN, _move(*best)) if throw_out_chance(best[0]) <= nerve else None
