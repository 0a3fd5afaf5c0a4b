"""The rulebook's illustrated fights, worked by the rules from whichever tables are in use."""

from collections.abc import Iterator
from typing import NamedTuple

from printables.drawing.text import Text, bold
from referee.core.words import count, listed
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.designs import Design, recruits_of
from referee.games.leftovers.fighting import SIX, splash_on, totals
from referee.games.leftovers.state import Fight, Food
from referee.games.leftovers.strength import Stage, Strength, stage_of, strength_of
from referee.games.leftovers.tables import Group

_EXPLORE, _OFFENCE, _DEFENCE, _SNIFF = 3, 5, 2, 4


class Fighter(NamedTuple):
    group: Group
    stage: Stage
    faces: tuple[int, ...]
    sum: str


class SampleFight(NamedTuple):
    title: str
    symbol: str
    attacker: Fighter
    defender: Fighter
    steps: tuple[Text, ...]


def sample_fights(content: LeftoversContent) -> Iterator[SampleFight]:
    hero, *others = (food for army in content.army for food in recruits_of(content, army))
    yield _conquest(content, hero)
    if splashers := [food for food in others if _strength(content, food).splash]:
        guarded = (f for f in others if f != splashers[0] and _strength(content, f).defence.dice)
        yield _splash(content, next(guarded, hero), splashers[0])


def _strength(content: LeftoversContent, food: Design) -> Strength:
    return strength_of(content, food.group, food.qualities)


def _fighter(content: LeftoversContent, food: Design, faces: tuple[int, ...], sum_: str) -> Fighter:
    stage = stage_of(_strength(content, food).value)
    return Fighter(content.group[food.group], stage, faces, sum_)


def _conquest(content: LeftoversContent, food: Design) -> SampleFight:
    prey = content.group_by_roll[_EXPLORE]
    offence = _strength(content, food).offence
    defence = strength_of(content, prey.name, fresh=True).defence
    attack, guard = (_OFFENCE,) * offence.dice, (_DEFENCE,) * defence.dice
    sums = totals(Fight(0, 0, 1, offence, defence, 0, 0, True, faces=attack + guard))
    won = sums.offence > sums.defence
    kind = f"{listed(food.qualities)} {food.group}".strip()
    explores = (
        f" Ann picks an item on her own shelf and rolls {_EXPLORE}: it is fresh {prey.name}, "
        f"which defends with {defence}."
    )
    attacks = (
        f" With her next action, {food.name} ({kind}) attacks it with {offence}. That is "
        f"{sums.offence} against {sums.defence}, so the item {'is hers' if won else 'holds'}. "
        f"{food.name} is now tired."
    )
    steps = ((bold("Explore."), explores), (bold("Attack."), attacks))
    return SampleFight(
        "A first conquest",
        "symbols/sword",
        _fighter(content, food, attack, f"Offence\n{sums.offence_sum}"),
        Fighter(prey, "fresh", guard, f"Defence\n{sums.defence_sum}"),
        (*steps, *(_spoils(content, prey) if won else ())),
    )


def _spoils(content: LeftoversContent, prey: Group) -> Iterator[Text]:
    earned, quality = content.fresh_earnings, min(content.qualities, key=lambda q: q.cost)
    if quality.cost > earned:
        yield bold("Spend."), f" She earns {earned}, and needs more from her bank for a quality."
        return
    spends = (
        f" She earns {earned}, and has to buy it a quality: {quality.name}, for {quality.cost}."
    )
    banks = f" She banks the other {earned - quality.cost}." if earned > quality.cost else ""
    yield bold("Spend."), spends + banks
    value = strength_of(content, prey.name, [quality.name]).value
    rolls = f" It has one quality, and she rolls {_SNIFF}, so it is kept."
    yield bold("Throw-out roll."), f"{rolls} Its value, {value}, joins her active points."


def _splash(content: LeftoversContent, hero: Design, food: Design) -> SampleFight:
    mine, theirs = _strength(content, food), _strength(content, hero)
    fight = splash_on(1, Food(0, 0, 1, strength=mine), Food(1, 0, 2, strength=theirs))
    splash = (SIX, *(_DEFENCE,) * (mine.splash - 1))
    attack, guard = (_OFFENCE,) * mine.offence.dice, (_DEFENCE,) * theirs.defence.dice
    sums = totals(fight._replace(faces=splash + attack + guard))
    result = (
        f"Bo captures {hero.name}, earns {content.rival_earnings} and must buy it a quality"
        if sums.offence > sums.defence
        else f"{hero.name} holds"
    )
    strikes = (
        f" Ann’s {hero.name} attacks Bo’s {food.name}, which has splash {mine.splash}. Whether "
        f"it held or fell, Bo rolls {count(mine.splash, 'die', 'dice')}, and gets one six."
    )
    rolls = (
        f" It rolls its offence, {mine.offence}. Halved and rounded down, plus 1 for the six, "
        f"that is {sums.offence} against a defence of {sums.defence}. {result}."
    )
    return SampleFight(
        "A splash",
        "symbols/splash",
        _fighter(content, food, attack, f"Splash\n{sums.offence_sum}"),
        _fighter(content, hero, guard, f"Defence\n{sums.defence_sum}"),
        ((bold("Count the sixes."), strikes), (bold("Strike back."), rolls)),
    )
