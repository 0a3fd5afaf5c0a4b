"""The armies that the search for the strongest starts from, and how it varies them."""

from itertools import combinations

from referee.games.leftovers.designs import Design, army_fault, cost_of, food_fault
from referee.games.leftovers.strength import strength_of
from referee.games.leftovers.tables import ARMY_POINTS, MOST_QUALITIES

# The search that found these is not in the project, and a stronger army may exist.
RECORDS = {
    4: (
        "meat gelatinous limp runny sour white; fruit sour; fruit; bread sour",
        "meat gelatinous green limp runny sour white; fruit sour; fruit; bread sour",
    ),
    5: (
        "fruit gelatinous green gritty runny sour; fruit green runny sour; fruit gritty sour"
        + "; bread" * 2,
        "fruit gelatinous green gritty runny sour; fruit green sour; fruit gritty sour"
        + "; bread" * 2,
    ),
    6: (
        "fruit gelatinous green gritty oozing sour; fruit green runny sour sticky" + "; bread" * 3,
        "meat gelatinous limp runny sour white; fruit sour; fruit sour" + "; bread" * 3,
    ),
    7: (
        "fruit gelatinous green gritty oozing sour; fruit green runny sour sticky" + "; bread" * 3,
        "fruit gelatinous gritty limp oozing sour; fruit green runny sour sticky; bread sour"
        + "; bread" * 2,
    ),
    8: (
        "fruit green gritty runny sour white; fruit green limp runny sour white; fruit sour"
        + "; bread" * 3,
        "fruit green gritty runny sour white; fruit green gritty runny sour white; fruit sour"
        + "; bread" * 3,
    ),
    9: (
        "fruit green gritty runny sour white; fruit green limp runny sour white; fruit"
        + "; bread" * 2,
        "fruit green gritty runny sour white; fruit green gritty runny sour white; fruit sour"
        + "; bread" * 3,
    ),
}
"""By room, the best that longer searches have found with the built-in tables."""
_MOST_BANKED = 10


def tidied(foods):
    """One spelling for each army."""
    army = (Design(group, group, tuple(sorted(qualities))) for group, qualities in foods)
    return tuple(sorted(army, key=lambda food: (-len(food.qualities), food)))


def parsed(text):
    return tidied((words[0], words[1:]) for words in map(str.split, text.split(";")))


def written(army):
    return "; ".join(" ".join((food.group, *food.qualities)) for food in army)


def _figures(content, food):
    return strength_of(content, food.group, food.qualities)[:4]


def unlike(content, armies):
    """The first of each set that differ only in twin groups or qualities."""
    firsts = {}
    for army in armies:
        firsts.setdefault(tuple(sorted(_figures(content, food) for food in army)), army)
    return list(firsts.values())


def leaders(content):
    """The cheapest food for each offence and defence that can be built, with splash or without."""
    cheapest = {}
    for size in range(MOST_QUALITIES + 2):
        for qualities in combinations(content.qualities, size):
            if sum(quality.cost for quality in qualities) < ARMY_POINTS:
                for group in content.group:
                    food = Design(group, group, tuple(quality.name for quality in qualities))
                    value, offence, defence, splash = _figures(content, food)
                    key = offence, defence, splash > 0
                    cheaper = value < cheapest.get(key, (ARMY_POINTS,))[0]
                    if cheaper and not food_fault(content, food):
                        cheapest[key] = value, food
    # By ML13 a fifth point is weaker than four, so nobody would stop just past a die.
    return [
        food
        for (offence, defence, _), (_, food) in cheapest.items()
        if offence.dice and offence.points >= 2 and defence.points >= 2
    ]


def with_a_crowd(content, leader, room):
    """The leader and all the bread that fits. Points left over turn bread into fruit."""
    army = [leader[1:3]]
    while len(army) < room and cost_of(content, tidied([*army, ("bread", ())])) <= ARMY_POINTS:
        army.append(("bread", ()))
    for at in range(1, len(army)):
        better = [*army[:at], ("fruit", ()), *army[at + 1 :]]
        if cost_of(content, tidied(better)) <= ARMY_POINTS:
            army = better
    return tidied(army)


def mutant(content, army, room, rng):
    """A legal army a few changes away, which spends nearly all its points."""
    groups, qualities = list(content.group), list(content.quality)
    least = min(cost_of(content, army), ARMY_POINTS - _MOST_BANKED)
    while True:
        foods = [[food.group, list(food.qualities)] for food in army]
        for _ in range(rng.randint(1, 4)):
            food, change = rng.choice(foods), rng.randrange(6)
            if change == 0:
                food[0] = rng.choice(groups)
            elif change == 1:
                foods.append([rng.choice(groups), []])
            elif change == 2 and len(foods) > 1:
                foods.remove(food)
            elif change in (3, 4) and food[1]:
                taken = food[1].pop(rng.randrange(len(food[1])))
                if change == 4:
                    rng.choice(foods)[1].append(taken)
            else:
                food[1].append(rng.choice(qualities))
        other = tidied(foods)
        legal = not army_fault(content, other, room)
        if legal and other != army and cost_of(content, other) >= least:
            return other
