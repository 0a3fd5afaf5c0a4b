"""Judges one fight, for a table that keeps its inventory on paper."""

from typing import Any, NamedTuple, Self

import htpy as h
from htpy import Node

from referee.core.dice import FACES
from referee.dashboard.games.leftovers import appraiser
from referee.dashboard.games.leftovers.duel import defence_roll, offence_roll
from referee.dashboard.games.leftovers.pieces import odds_bar
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button, choices, die_face, row, rule_links, stepper
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.screen import Pick
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.fighting import rules_of
from referee.games.leftovers.odds import win_chance
from referee.games.leftovers.rolls import is_rolled, totals
from referee.games.leftovers.state import Fight
from referee.games.leftovers.strength import POINTS_PER_DIE, Dice
from referee.text import _

_MOST_DICE, _MOST_SPLASH, _MOST_HALVINGS = 7, 20, 4
_FIGHT, _FOOD = "fight", "food"


class Sum(NamedTuple):
    """It starts as the rulebook's fruit salad.

    The pick is these numbers and the faces rolled, and then words: the tab, and the other's food.
    """

    offence_dice: int = 1
    offence_points: int = 3
    halvings: int = 0
    splash: int = 0
    defence_dice: int = 1
    defence_points: int = 0
    fresh: int = 1
    away: int = 0
    kept_sixes: int = 0
    food: Pick = ()

    @classmethod
    def of(cls, numbers: Pick, food: Pick) -> Self:
        points = POINTS_PER_DIE - 1
        most = (_MOST_DICE, points, _MOST_HALVINGS, _MOST_SPLASH, _MOST_DICE, points, 1, 1, 1)
        given = [n for n, top in zip(numbers, most, strict=False) if n in range(top + 1)]
        return cls._make((*given, food)) if len(given) == len(most) else cls(food=food)

    def set(self, *faces: int, **changes: Any) -> taps.Action:
        return taps.pick(*self._replace(**changes)[:-1], *faces, _FIGHT, *self.food)

    def fight(self, place_bonus: int) -> Fight:
        offence = Dice(self.offence_dice, self.offence_points)
        defence = Dice(self.defence_dice, self.defence_points)
        if self.splash:
            return Fight(0, 0, 0, offence, defence, 1, 0, False, self.splash)
        bonus = place_bonus * self.away
        return Fight(0, 0, 0, offence, defence, self.halvings, bonus, bool(self.fresh))


def calculator(content: LeftoversContent, pick: Pick) -> Node:
    numbers = tuple(value for value in pick if type(value) is int)
    words = tuple(value for value in pick if type(value) is str)
    is_food, food = words[:1] == (_FOOD,), words[1:]
    tabs = row(
        button(_("A fight"), taps.pick(*numbers, _FIGHT, *food), pressed=not is_food),
        button(_("A food’s dice and value"), taps.pick(*numbers, _FOOD, *food), pressed=is_food),
    )
    if is_food:
        return h.div(".stack")[tabs, appraiser.appraiser(content, food, (*numbers, _FOOD))]
    return h.div(".stack")[tabs, _fight(content, numbers, food)]


def _fight(content: LeftoversContent, numbers: Pick, food: Pick) -> Node:
    sum_ = Sum.of(numbers, food)
    fight = sum_.fight(content.place_bonus)
    for face in numbers[len(sum_) - 1 :]:
        if face in FACES and not is_rolled(fight):
            fight = fight._replace(faces=(*fight.faces, int(face)))
    chance = win_chance(fight, bool(sum_.kept_sixes))
    return h.div(".reckoner")[
        h.div(".chance")[
            odds_bar(_("The splash wins") if fight.splash else _("The attack wins"), chance),
            h.small(".soft")[
                _(
                    "Exactly {numerator} in {denominator}, before the dice.",
                    numerator=chance.numerator,
                    denominator=chance.denominator,
                )
            ],
        ],
        _attacker(sum_),
        _defender(sum_, content.place_bonus),
        _result(sum_, fight),
    ]


def _stepper(sum_: Sum, label: str, field: str, most: int, shown: Node = None) -> Node:
    value = getattr(sum_, field)
    less = sum_.set(**{field: value - 1}) if value else None
    return stepper(
        label, shown or value, less, sum_.set(**{field: value + 1}) if value < most else None
    )


def _points(sum_: Sum, label: str, field: str) -> Node:
    value = getattr(sum_, field)
    return choices(
        label, [(f"+{n}", sum_.set(**{field: n}), n == value) for n in range(POINTS_PER_DIE)]
    )


def _switch(sum_: Sum, label: str, field: str) -> Node:
    value = getattr(sum_, field)
    return button(label, sum_.set(**{field: 1 - value}), "switch", pressed=bool(value))


def _attacker(sum_: Sum) -> Node:
    tired = f"÷{1 << sum_.halvings}" if sum_.halvings else _("no")
    return h.section(".card.stack")[
        h.h2[picture("leftovers/fruit-gapable"), _("Splasher") if sum_.splash else _("Attacker")],
        _stepper(sum_, _("Offence dice"), "offence_dice", _MOST_DICE),
        _points(sum_, _("Offence points"), "offence_points"),
        _stepper(sum_, _("Splash dice, if it is striking back"), "splash", _MOST_SPLASH),
        not sum_.splash and _stepper(sum_, _("Tired"), "halvings", _MOST_HALVINGS, tired),
    ]


def _defender(sum_: Sum, bonus: int) -> Node:
    is_fresh = bool(sum_.fresh and not sum_.splash)
    dice = _("Defence dice, with the fresh die") if is_fresh else _("Defence dice")
    return h.section(".card.stack")[
        h.h2[picture(f"leftovers/dairy-{'fresh' if is_fresh else 'gapable'}"), _("Defender")],
        _stepper(sum_, dice, "defence_dice", _MOST_DICE),
        _points(sum_, _("Defence points"), "defence_points"),
        not sum_.splash
        and [
            _switch(sum_, _("In another place: +{bonus}", bonus=bonus), "away"),
            _switch(sum_, _("Fresh: rolls its sixes again"), "fresh"),
        ],
        is_fresh and _switch(sum_, _("House rule: it keeps them too"), "kept_sixes"),
    ]


def _result(sum_: Sum, fight: Fight) -> Node:
    return h.section(".card.stack.result")[
        offence_roll(fight),
        defence_roll(fight, bool(sum_.kept_sixes)),
        _verdict(sum_, fight) if is_rolled(fight) else _next_die(sum_, fight),
        row(
            button(_("Clear the dice"), sum_.set() if fight.faces else None),
            rule_links((*rules_of(fight), *(("ML15",) if fight.fresh else ()))),
        ),
    ]


def _next_die(sum_: Sum, fight: Fight) -> Node:
    rolled = len(fight.faces)
    if rolled < fight.splash:
        label = _("Tap the next splash die")
    elif rolled < fight.splash + fight.offence.dice:
        label = _("Tap the next offence die")
    else:
        label = _("Tap the next defence die")
    faces = [h.button(sum_.set(*fight.faces, face))[die_face(face)] for face in FACES]
    return [h.h3[label], h.div(".dice-pad", role="group", aria_label=label)[faces]]


def _verdict(sum_: Sum, fight: Fight) -> Node:
    sums = totals(fight, bool(sum_.kept_sixes))
    tie = sums.offence == sums.defence and [" ", _("A tie is the defender’s.")]
    return [
        h.h2[
            _("The defender is taken") if sums.offence > sums.defence else _("The defender holds")
        ],
        h.p[
            _(
                "Offence {attack} against defence {guard}.",
                attack=sums.offence_sum,
                guard=sums.defence_sum,
            ),
            tie,
        ],
    ]
