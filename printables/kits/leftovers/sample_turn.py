"""A first conquest, worked by the rules from whichever tables are in use."""

from typing import NamedTuple

from printables.drawing.text import Text, bold
from referee.core.words import listed
from referee.games.leftovers.content import Group, LeftoversContent
from referee.games.leftovers.designs import recruits_of
from referee.games.leftovers.fighting import totals
from referee.games.leftovers.state import Fight
from referee.games.leftovers.strength import Stage, stage_of, strength_of

_EXPLORE, _OFFENCE, _DEFENCE, _SNIFF = 3, 5, 2, 4


class Fighter(NamedTuple):
    group: Group
    stage: Stage
    faces: tuple[int, ...]
    sum: str


class SampleTurn(NamedTuple):
    attacker: Fighter
    defender: Fighter
    steps: tuple[Text, ...]


def sample_turn(content: LeftoversContent) -> SampleTurn:
    food, prey = recruits_of(content, content.armies[0].id)[0], content.group_by_roll[_EXPLORE]
    mine = strength_of(content, food.group, food.qualities)
    fresh = strength_of(content, prey.name, fresh=True)
    attack, guard = (_OFFENCE,) * mine.offence.dice, (_DEFENCE,) * fresh.defence.dice
    sums = totals(Fight(0, 0, 1, mine.offence, fresh.defence, 0, 0, True, faces=attack + guard))
    won = sums.offence > sums.defence
    qualities = f", {listed(food.qualities)}" if food.qualities else ""
    steps: list[Text] = [
        (
            bold("Explore."),
            f" Ann picks an item on her own shelf and rolls {_EXPLORE}: it is fresh {prey.name}, "
            f"which defends with {fresh.defence}.",
        ),
        (
            bold("Attack."),
            f" With her next action, {food.name} ({food.group}{qualities}) attacks it with "
            f"{mine.offence}. That is {sums.offence} against {sums.defence}, so "
            f"{'the item is hers' if won else 'the item holds'}. {food.name} is now tired.",
        ),
    ]
    cheapest = min(content.qualities, key=lambda quality: quality.cost)
    if won and cheapest.cost <= content.fresh_earnings:
        value = strength_of(content, prey.name, [cheapest.name]).value
        spend = (
            f" She earns {content.fresh_earnings} points, and has to buy it a quality: "
            f"{cheapest.name}, for {cheapest.cost}. She banks the other "
            f"{content.fresh_earnings - cheapest.cost}."
        )
        sniff = (
            f" It has one quality, and she rolls {_SNIFF}, so it is kept. Its value, {value}, "
            "joins her active points."
        )
        steps += [(bold("Spend."), spend), (bold("Throw-out roll."), sniff)]
    return SampleTurn(
        Fighter(content.group[food.group], stage_of(mine.value), attack, f"Offence {sums.offence}"),
        Fighter(prey, "fresh", guard, f"Defence {sums.defence}"),
        tuple(steps),
    )
