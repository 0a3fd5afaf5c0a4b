"""After lunch: each restaurant's stars, and what its best and worst fed customers wrote."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

import htpy as h
from htpy import Node

from referee.dashboard.games.lunch_rush.diners import name_of, start
from referee.dashboard.games.lunch_rush.feeding import A_BIT, Fed, face, fed, gap
from referee.dashboard.games.lunch_rush.pieces import LunchScene, cook
from referee.dashboard.games.lunch_rush.quotations import INSPECTIONS, QUOTATIONS
from referee.dashboard.parts.parts import colours
from referee.dashboard.parts.pictures import picture
from referee.games.lunch_rush.state import Customer
from referee.text import Message, _, term

_STARS = {
    Fed.JUST_RIGHT: 5,
    Fed.TOO_LITTLE: 3,
    Fed.TOO_MUCH: 3,
    Fed.FAR_TOO_LITTLE: 1,
    Fed.FAR_TOO_MUCH: 1,
    Fed.NOTHING: 0,
}


class _Meal(NamedTuple):
    name: str
    customer: Customer
    how: Fed


def reviews(scene: LunchScene) -> Node:
    offset = start(scene)
    unused = {how: _from(offset, lines) for how, lines in QUOTATIONS.items()}
    cards = [_review(scene, seat, unused) for seat in range(len(scene.standings))]
    key = _(
        "Just right earns 5 stars, out by 1 or {n} earns 3, further out 1, and no food 0.", n=A_BIT
    )
    return h.div(class_=f"reviews of-{len(cards)}")[
        h.header[h.h2[_("The reviews are in")], h.p[key]], h.div[cards]
    ]


def _from(offset: int, lines: Sequence[Message]) -> Iterator[Message]:
    at = offset % len(lines)
    return cycle((*lines[at:], *lines[:at]))


def _review(scene: LunchScene, seat: int, unused: Mapping[Fed, Iterator[Message]]) -> Node:
    player = scene.standings[seat]
    meals = [
        _Meal(name_of(scene, number), customer, how)
        for number, (customer, _, _) in enumerate(scene.state.visits)
        if customer.holder == seat and (how := fed(customer))
    ]
    quotes = [_customer(meal, next(unused[meal.how])) for meal in _quoted(meals)]
    inspection = INSPECTIONS[(start(scene) + seat) % len(INSPECTIONS)]
    return h.article(style=colours(player.colour))[
        h.h3[h.span[player.name], player.side and h.small[term(player.side)]],
        h.div(".rating")[cook(scene.state.rules, seat), h.p[_rating(meals)]],
        quotes or _quote("customers/walked-out", inspection, _("The inspector"), _("did not eat")),
    ]


def _quoted(meals: Sequence[_Meal]) -> Sequence[_Meal]:
    """The best and the worst. The same complaint is not made twice."""
    ranked = sorted(meals, key=lambda meal: (-_STARS[meal.how], abs(gap(meal.customer))))
    if len(ranked) > 1 and (ranked[-1].how is Fed.JUST_RIGHT or ranked[0].how != ranked[-1].how):
        return ranked[0], ranked[-1]
    return ranked[:1]


def _rating(meals: Sequence[_Meal]) -> Node:
    if not meals:
        return [h.b[_("Not rated")], h.small[_("Served nobody")]]
    stars = sum(_STARS[meal.how] for meal in meals) / len(meals)
    right = sum(meal.how is Fed.JUST_RIGHT for meal in meals)
    return [
        h.span(".stars", role="img", aria_label=_("{n:.1f} stars out of 5", n=stars))[
            [h.i(style=f"--lit:{min(max(stars - n, 0), 1):.0%}") for n in range(5)],
            h.b[_("{n:.1f}", n=stars)],
        ],
        h.small[_("{right} of {n} fed just right", right=right, n=len(meals))],
    ]


def _customer(meal: _Meal, words: Message) -> Node:
    hunger, food = meal.customer.hunger, sum(meal.customer.meal or ())
    got = (
        _("wanted {hunger}, got {food}", hunger=hunger, food=food)
        if food
        else _("wanted {hunger}, got nothing", hunger=hunger)
    )
    return _quote(face(meal.customer), words, meal.name, got)


def _quote(art: str, words: Message, name: str, meal: str) -> Node:
    return h.figure[
        picture(art),
        h.blockquote[_("“{words}”", words=words)],
        h.figcaption[h.b[name], " ", h.span[meal]],
    ]
