"""What to do with an action."""

from collections.abc import Iterator

from referee.core.moves import Move
from referee.games.leftovers import fridge
from referee.games.leftovers.bots.outlook import Outlook
from referee.games.leftovers.bots.style import SURE_WIN, Plan, odds, punch
from referee.games.leftovers.fighting import place_bonus
from referee.games.leftovers.state import FRESH, Food
from referee.games.leftovers.strength import Dice
from referee.games.leftovers.turns import FOODS_PER_ACTION
from referee.games.leftovers.winning import PLACES_TO_WIN

_ATTACKERS = 4
_CURIOSITY = 0.2
"""A find takes a second action to conquer, and a rival may get there first."""
_RETAKEN, _ANSWERED, _HUNTED = 0.25, 0.125, 0.15
"""How likely a rival is to attack: a food that it lost, one that fought it, one it explored."""


def action_plans(outlook: Outlook) -> list[Plan]:
    plans = [_best_attack(outlook, target)[0] for target in outlook.reach.targets]
    tried = set()
    for food in outlook.reach.explorable:
        if food.owner != FRESH:
            promise = _best_attack(outlook, food)[1]
        elif food.place not in tried:
            tried.add(food.place)
            promise = _promise(outlook, food)
        else:
            continue
        plans.append(Plan(_CURIOSITY * promise + 0.01, Move("explore", (food.id,)), "explore"))
    return [*plans, *_shuffles(outlook)]


def _best_attack(outlook: Outlook, target: Food) -> tuple[Plan, float]:
    """The best attack on it now, and the score of the best with every food rested."""
    value, keep, guard = outlook.appraised(target)
    prize, motive = outlook.prize(target.place, target.owner, value, keep)
    if target.owner != FRESH:
        prize *= 1 - _RETAKEN * keep * outlook.threat(guard)
    best, best_score, best_rested = outlook.strongest[0], -1e9, 0.0
    for food in outlook.strongest[:_ATTACKERS]:
        score = rested = outlook.chance(food, target, guard, 0) * prize
        if food.tired:
            score = outlook.chance(food, target, guard, food.tired) * prize
        if not food.attacked:
            # Attacking tires a rested food, and costs a tired one its rest.
            wear = outlook.style.caution * punch(food.strength.offence) / 3
            waste = rested - score if food.tired else wear
            score -= outlook.style.patience * waste
        if target.owner != FRESH:
            danger = _exposure(outlook, food, target) * outlook.loss(food)
            score, rested = score - danger, rested - danger
        if score > best_score:
            best, best_score = food, score
        best_rested = max(best_rested, rested)
    return Plan(best_score, Move("attack", (best.id, target.id)), motive), best_rested


def _exposure(outlook: Outlook, food: Food, target: Food) -> float:
    """The chance of losing a food for attacking a rival's: to the splash, or to a later answer."""
    guard, splash = food.strength.defence, target.strength.splash
    back = odds(target.strength.offence, guard, 1, 0, False, False, splash) if splash else 0
    return back if target.owner in food.explored_by else back + _ANSWERED * outlook.threat(guard)


def _promise(outlook: Outlook, food: Food) -> float:
    """What an unexplored fresh food is worth to attack, on average."""
    content, view = outlook.content, outlook.view
    groups = list(content.group_by_roll.values())
    if fridge.is_butter(view, food):
        groups = [content.group[content.butter_group]]
    attacker = max(
        outlook.strongest[:_ATTACKERS],
        key=lambda f: punch(f.strength.offence) - place_bonus(view, f, food),
    )
    offence, bonus = attacker.strength.offence, place_bonus(view, attacker, food)
    chance = value = 0.0
    for group in groups:
        guard = Dice(group.defence_dice + 1)
        chance += odds(offence, guard, 0, bonus, True, view.rules.kept_sixes) / len(groups)
        value += group.cost / len(groups)
    return chance * outlook.prize(food.place, FRESH, value, 5 / 6)[0]


def _shuffles(outlook: Outlook) -> Iterator[Plan]:
    own, others, champion = outlook.own_items, outlook.other_items, outlook.strongest[0]
    spare = [f for f in outlook.strongest if own[f.place] > 1 or f.place not in outlook.sought]
    for place in outlook.reach.havens:
        if not own[place] and place in outlook.sought and spare:
            # An empty place is taken in one action, where a conquest takes two.
            wins = list(outlook.control.values()).count(outlook.seat) == PLACES_TO_WIN - 1
            score = SURE_WIN if wins else outlook.step_to_places
            yield Plan(score, Move("shuffle", (spare[-1].id, place)), "occupy")
        elif others[place] > 2 and not others[champion.place] and champion in spare:
            score = 2 * outlook.content.place_bonus
            yield Plan(score, Move("shuffle", (champion.id, place)), "advance")
    if outlook.me.foods > FOODS_PER_ACTION:
        for food in filter(outlook.exposed, outlook.reach.mine):
            score = _HUNTED * outlook.threat(food.strength.defence) * outlook.loss(food)
            yield Plan(score, Move("shuffle", (food.id, food.place)), "hide")
