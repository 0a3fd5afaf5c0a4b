"""Worked examples, computed from whichever tables are in use."""

from referee.core.odds import percent
from referee.core.rulebook import Example
from referee.core.words import count, listed
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.fighting import totals
from referee.games.leftovers.odds import win_chance
from referee.games.leftovers.spending import throw_out_chance
from referee.games.leftovers.state import Fight, Food
from referee.games.leftovers.strength import Dice, stage_of, strength_of, to_dice
from referee.games.leftovers.turns import actions_for


def _verdict(fight: Fight) -> str:
    sums = totals(fight)
    result = "a conquest" if sums.offence > sums.defence else "the defender holds"
    return f"{sums.offence_sum} against {sums.defence_sum}: {result}"


def examples(content: LeftoversContent) -> tuple[Example, ...]:
    # With the built-in tables, these are the designer's fruit salad and cottage cheese.
    group, prey = content.group_by_roll[4].name, content.group_by_roll[3].name
    qualities = list(content.quality)[:5]
    salad, cheese = strength_of(content, group, qualities), strength_of(content, prey, fresh=True)
    fight = Fight(0, 0, 1, salad.offence, cheese.defence, 0, 0, True)
    rolled = fight._replace(faces=(5,) * salad.offence.dice + (3,) * cheese.defence.dice)
    tired, away = fight._replace(halvings=1), fight._replace(bonus=content.place_bonus)
    splash = Fight(0, 0, 1, Dice(1, 3), Dice(0, 4), 1, 0, False, 3, (6, 2, 6, 4))
    tie = salad.defence.points + 3 * salad.defence.dice
    raid = Fight(0, 0, 1, Dice(0, tie), salad.defence, 0, 0, False, 0, (3,) * salad.defence.dice)
    points, armies = (4, 5, 9, 10, 14, 17), (1, 4, 5, 8, 9)
    risks = [throw_out_chance(Food(0, 0, 1, qualities=("",) * had)) for had in range(6)]
    return (
        Example(
            f"A {group} that is {listed(qualities)}",
            f"Value {salad.value}, {stage_of(salad.value).capitalize()}. It attacks with "
            f"{salad.offence} and defends with {salad.defence}.",
            ("ML4", "ML13"),
        ),
        Example(
            f"It attacks fresh {prey} in its own place, rolling 5 against 3",
            f"{_verdict(rolled)}.",
            ("ML12", "ML15"),
        ),
        Example(
            "The chance of that attack",
            f"{percent(win_chance(fight))}; tired, {percent(win_chance(tired))}; "
            f"from another place, {percent(win_chance(away))}.",
            ("ML16", "ML18", "ML34"),
        ),
        Example(
            f"It is attacked with a total of {tie}; of {tie + 1}",
            f"{_verdict(raid)}. {_verdict(raid._replace(offence=Dice(0, tie + 1)))}.",
            ("ML12",),
        ),
        Example(
            f"Offence points of {listed([str(n) for n in points])}",
            f"{'; '.join(str(to_dice(n)) for n in points)}.",
            ("ML13", "ML14"),
        ),
        Example(
            "Splash 3 rolls 6, 2 and 6; then 1 die + 3 rolls 4, against a defence of 5; of 4",
            f"{_verdict(splash._replace(defence=Dice(0, 5)))}. {_verdict(splash)}.",
            ("ML21", "ML22"),
        ),
        Example(
            "The chance of being thrown out, from a first quality to a sixth",
            f"{', '.join(map(percent, risks))}.",
            ("ML23",),
        ),
        Example(
            f"Armies of {listed([str(n) for n in armies])} foods",
            f"{', '.join(str(actions_for(n)) for n in armies[:-1])} and "
            f"{count(actions_for(armies[-1]), 'action')}.",
            ("ML6", "ML7"),
        ),
    )
