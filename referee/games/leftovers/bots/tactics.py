"""What to do with an action."""

from collections.abc import Iterator

from referee.core.moves import Move
from referee.games.leftovers import fridge
from referee.games.leftovers.bots.outlook import Outlook
from referee.games.leftovers.bots.style import Plan, odds, punch
from referee.games.leftovers.fighting import place_bonus
from referee.games.leftovers.state import FRESH, Food
from referee.games.leftovers.strength import Dice
from referee.games.leftovers.turns import FOODS_PER_ACTION

_ATTACKERS = 4
# A find takes a second action to conquer, and matters less with each good target in hand.
_CURIOSITY = (0.6, 0.33, 0.15)


def action_plans(outlook: Outlook) -> list[Plan]:
    plans, in_hand = [], []
    for target in outlook.reach.targets:
        plan, rested = _best_attack(outlook, target)
        plans.append(plan)
        in_hand.append(rested)
    tried = set()
    for food in outlook.reach.explorable:
        if food.owner != FRESH:
            promise = _best_attack(outlook, food)[1]
        elif food.place not in tried:
            tried.add(food.place)
            promise = _promise(outlook, food)
        else:
            continue
        as_good = sum(score >= 0.8 * promise for score in in_hand)
        score = promise * _CURIOSITY[min(as_good, 2)] + 0.01
        plans.append(Plan(score, Move("explore", (food.id,)), "explore"))
    return [*plans, *_shuffles(outlook)]


def _best_attack(outlook: Outlook, target: Food) -> tuple[Plan, float]:
    """The best attack on it now, and the score of the best with every food rested."""
    value, keep, guard = outlook.appraised(target)
    prize, motive = outlook.prize(target.place, target.owner, value, keep)
    best, best_score, best_rested = outlook.strongest[0], -1e9, 0.0
    for food in outlook.strongest[:_ATTACKERS]:
        score = rested = outlook.chance(food, target, guard, 0) * prize
        if food.tired:
            score = outlook.chance(food, target, guard, food.tired) * prize
        if not food.attacked:
            # Attacking tires a rested food, and costs a tired one its rest.
            waste = rested - score if food.tired else punch(food.strength.offence) / 3
            score -= outlook.style.patience * waste
        if splash := target.strength.splash:
            back = odds(target.strength.offence, food.strength.defence, 1, 0, False, False, splash)
            danger = back * outlook.loss(food)
            score, rested = score - danger, rested - danger
        if score > best_score:
            best, best_score = food, score
        best_rested = max(best_rested, rested)
    return Plan(best_score, Move("attack", (best.id, target.id)), motive), best_rested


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
            score = outlook.distance / outlook.steps_to_places
            yield Plan(score, Move("shuffle", (spare[-1].id, place)), "occupy")
        elif others[place] > 2 and not others[champion.place] and champion in spare:
            score = 1.5 * outlook.content.place_bonus
            yield Plan(score, Move("shuffle", (champion.id, place)), "advance")
    # With one action a turn, hiding from a rival who explores again could go on for ever.
    if outlook.me.foods > FOODS_PER_ACTION:
        for food in outlook.reach.mine:
            if food.explored_by:
                bonus = outlook.content.place_bonus
                threat = odds(outlook.menace(), food.strength.defence, 0, bonus)
                score = min(0.12 * threat * outlook.loss(food), 9)
                yield Plan(score, Move("shuffle", (food.id, food.place)), "hide")
