"""Scores one customer. The pick is the hunger, the food (0 for none), then any foils."""

from dataclasses import replace

import htpy as h
from htpy import Node

from referee.core.dice import FACES
from referee.dashboard.games.lunch_rush.diners import passer_by
from referee.dashboard.games.lunch_rush.floor import seated
from referee.dashboard.games.lunch_rush.outlook import prospects
from referee.dashboard.games.lunch_rush.pieces import foil_picture, signed, tone
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button, choices, die_face, row, rule_links, stepper
from referee.dashboard.parts.screen import Pick
from referee.games.lunch_rush import GAME
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.effects import CHANGE_THE_SCORE
from referee.games.lunch_rush.rules import FIRST_FOIL, Rules
from referee.games.lunch_rush.scoring import bill
from referee.games.lunch_rush.state import Customer
from referee.games.lunch_rush.tables import FOODS, HAND
from referee.text import _, sentences, term

_UNSAID, _NO_FOOD = -1, 0
_MEALS = range(_NO_FOOD, HAND * FOODS[-1] + 1)
_STACKING = ("double", "tip", "complaint")


def calculator(content: LunchRushContent, pick: Pick) -> Node:
    scoring = [foil for foil in content.foils if foil.copies and foil.effect in CHANGE_THE_SCORE]
    rules = Rules.of(GAME.setup(("Holder", "Rival"), content))
    rules = replace(rules, foils=dict(enumerate(scoring, FIRST_FOIL)))
    first, second = (*pick, _UNSAID, _UNSAID)[:2]
    hunger = int(first) if first in FACES else 0
    food = int(second) if second in _MEALS else _UNSAID
    foils = tuple(c for c in rules.foils for _ in range(min(pick[2:].count(c), _most(rules, c))))
    meal = None if food == _UNSAID else (food,) if food else ()
    customer = Customer(hunger, 0, meal, foils)
    *meal_questions, foil_question = _questions(rules, hunger, food, foils)
    return h.div(".till")[
        h.div(".card.stack")[meal_questions],
        h.div(".stack.answer")[
            h.div(".card.verdict")[_verdict(rules, customer)],
            h.div(".hall")[h.div(".floor")[seated(rules, customer, passer_by(customer))]],
            prospects(rules, customer),
        ],
        foil_question and h.div(".card")[foil_question],
    ]


def _most(rules: Rules, card: int) -> int:
    """How many copies can make a difference."""
    foil = rules.foils[card]
    return foil.copies if foil.effect in _STACKING else 1


def _questions(rules: Rules, hunger: int, food: int, foils: tuple[int, ...]) -> list[Node]:
    def toggle(card: int) -> Node:
        """Each tap adds a copy, until the one after the last takes them all off."""
        foil, copies, most = rules.foils[card], foils.count(card), _most(rules, card)
        then = (*foils, card) if copies < most else (other for other in foils if other != card)
        name = str(term(foil.name)) + f" ×{copies}" * (copies > 1)
        what = sentences(foil.what, _("Tap again for another.") if 0 < copies < most else "")
        label: Node = [foil_picture(rules.content, foil), h.span[name, " ", h.small[what]]]
        return button(label, taps.pick(hunger, food, *then), "foil", pressed=copies > 0)

    def step(size: int) -> taps.Action | None:
        return taps.pick(hunger, size, *foils) if size in _MEALS else None

    sizes = [*((str(size), size) for size in FOODS), (_("No food"), _NO_FOOD)]
    return [
        choices(
            _("The hunger, after any jokers"),
            [(die_face(f), taps.pick(f, food, *foils), f == hunger) for f in FACES],
        ),
        choices(
            _("The food served, in all"),
            [(text, taps.pick(hunger, n, *foils), n == food) for text, n in sizes],
        ),
        stepper(
            _("More than 6, by house rule"),
            food if food > FOODS[-1] else "–",
            step(food - 1) if food > FOODS[-1] else None,
            step(max(food, FOODS[-1]) + 1),
        ),
        row(
            button(_("Next customer"), taps.pick() if hunger or foils or food != _UNSAID else None)
        ),
        bool(rules.foils)
        and h.div(".choices", role="group", aria_label=_("Foils that change the score"))[
            h.span(".label", aria_hidden="true")[_("Foils that change the score")],
            h.div(".keys.list")[[toggle(card) for card in rules.foils]],
        ],
    ]


def _verdict(rules: Rules, customer: Customer) -> Node:
    if not customer.hunger or customer.meal is None:
        return h.p[_("Tap the hunger and the food.")]
    points, text, cited = bill(rules, customer)
    return [h.b(class_=tone(points))[signed(points)], h.p[text], rule_links(cited)]
