"""What could happen to the score: with each meal, then with a joker. At the end, what did."""

from fractions import Fraction

import htpy as h
from htpy import Node

from referee.core.dice import FACES
from referee.core.moves import Move
from referee.dashboard.games.lunch_rush.pieces import (
    LunchScene,
    in_view,
    is_between,
    is_tablet,
    marked,
    signed,
    tone,
)
from referee.dashboard.parts.parts import die_face
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import region
from referee.dashboard.parts.taps import play
from referee.games.lunch_rush.chances import NOBODY
from referee.games.lunch_rush.hands import playable
from referee.games.lunch_rush.rules import Rules
from referee.games.lunch_rush.scoring import joker_scores, meal_score, points
from referee.games.lunch_rush.state import Customer, State
from referee.games.lunch_rush.tables import FOODS
from referee.text import Message, _


def outlook(scene: LunchScene) -> Node:
    state = scene.state
    may_skip = is_tablet(scene) and scene.moves and state.customer.holder not in scene.away
    if may_skip and state.phase == "steal" and not state.rules.dealt:
        cards = playable(state, state.holder)
        return region(
            "outlook", _unstolen, state.customer.hunger, tuple(bool(cards[food]) for food in FOODS)
        )
    if state.outcome:
        return _takings(state)
    return prospects(state.rules, in_view(state), too_late=state.rules.full and is_between(state))


def prospects(rules: Rules, customer: Customer, too_late: bool = False) -> Node:
    if customer.meal is not None and customer.hunger:
        return region(
            "outlook", _joker, joker_scores(rules, customer), points(rules, customer), too_late
        )
    return region("outlook", _meals, customer.hunger)


def _joker(scores: tuple[int, ...], now: int, too_late: bool) -> Node:
    average = Fraction(sum(scores), len(scores))
    change = average - now
    by = _tenths(abs(change))
    verdict = _("{n:g} more", n=by) if change > 0 else _("{n:g} less", n=by)
    better, worse = sum(s > now for s in scores), sum(s < now for s in scores)
    return _card(
        "joker",
        _("Had a joker been played") if too_late else _("If a joker is played"),
        _columns([die_face(face) for face in FACES], scores),
        h.p[
            marked(
                Message("On average {average}, which is {change}"),
                average=h.b[_("{n:g}", n=_tenths(average))],
                change=h.b(class_=tone(float(change)))[verdict if change else _("no change")],
            )
        ],
        h.small(".soft")[
            _("Better on {better} of 6 rolls, worse on {worse}.", better=better, worse=worse)
        ],
    )


def _meals(hunger: int) -> Node:
    if not hunger:
        return _card(
            "food",
            _("How a meal scores"),
            h.p[_("The hunger, less the gap. Too much food is as bad as too little.")],
            h.small(".soft")[
                _(
                    "A 3 for a hunger of 5 scores {short}. A 6 for a hunger of 2 scores {over}.",
                    short=meal_score(3, 5),
                    over=meal_score(6, 2),
                )
            ],
        )
    scores = tuple(meal_score(food, hunger) for food in FOODS)
    return _card(
        "food",
        _("Meals for a hunger of {hunger}", hunger=hunger),
        _columns([h.span(".food-card")[food] for food in FOODS], scores),
        h.small(".soft")[_("Each scores the hunger, less the gap.")],
    )


def _unstolen(hunger: int, possible: tuple[bool, ...]) -> Node:
    """The same sums, as buttons that skip “Nobody steals”."""
    keys = [
        h.button(
            play(NOBODY["steal"], Move("serve", (food,))) if may else {},
            disabled=not may,
            aria_label=_("No steal, and serve {food}: {points}", food=food, points=signed(score)),
        )[h.span(".food-card")[food], h.b(class_=tone(score))[signed(score)]]
        for food, may in zip(FOODS, possible, strict=True)
        for score in [meal_score(food, hunger)]
    ]
    hint = h.small(".soft")[_("For anything else, tap “Nobody steals”.")]
    return _card("food", _("No steal? Tap the dish served"), h.div(".outcomes")[keys], hint)


def _takings(state: State) -> Node:
    served = [visit for visit in state.visits if visit.customer.holder is not None]
    just_right = sum(sum(v.customer.meal or ()) == v.customer.hunger for v in served)
    best = max(served, key=lambda visit: visit.points, default=None)
    return _card(
        "tray",
        _("The day’s takings"),
        h.p[
            _(
                "{n:# customer|# customers} served, {right} just right.",
                n=len(served),
                right=just_right,
            )
        ],
        h.p[_("{n} walked out.", n=len(state.visits) - len(served))],
        best and h.p[_best_sale(state.names[best.customer.holder or 0], best.points)],
    )


def _best_sale(name: str, worth: int) -> Node:
    return marked(Message("Best sale: {points} by {name}", name=name), points=h.b[signed(worth)])


def _card(symbol: str, title: str, *body: Node) -> Node:
    return h.div(".outlook.card")[h.h2[picture(f"symbols/{symbol}"), title], body]


def _columns(heads: list[Node], scores: tuple[int, ...]) -> Node:
    return h.div(".outcomes")[
        [
            h.div[head, h.b(class_=tone(score))[signed(score)]]
            for head, score in zip(heads, scores, strict=True)
        ]
    ]


def _tenths(value: Fraction) -> float:
    return round(float(value), 1)
