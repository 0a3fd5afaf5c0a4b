"""In front of the counters: the customer, their tray and their bill."""

from collections import Counter

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.dashboard.games.lunch_rush.diners import Diner, diner, heckles, leaver
from referee.dashboard.games.lunch_rush.pieces import (
    LunchScene,
    dish_picture,
    foil_picture,
    in_view,
    is_between,
    signed,
    tone,
)
from referee.dashboard.parts.moments import spot
from referee.dashboard.parts.parts import colours, die_face
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import part, region
from referee.games.lunch_rush.rules import Rules
from referee.games.lunch_rush.scoring import plate, points
from referee.games.lunch_rush.state import Customer, State
from referee.text import _, term

_NAMED_FOILS = 3
"""The bill has room to name so many. More are shown by their pictures."""


def floor(scene: LunchScene) -> Node:
    state = scene.state
    customer, gone = in_view(state), is_between(state) and bool(state.visits)
    holder, number = customer.holder, len(state.visits) - gone
    style = None if holder is None else colours(scene.standings[holder].colour)
    if gone and holder is None:
        middle: Node = _standing(leaver(scene, number), None)
    elif holder is None and not customer.hunger:
        host = Diner("", "common/lunch-rush", _("The doors are open. Lunch is on!"))
        middle = _standing(host, None)
    elif holder is None:
        who = diner(scene, number, customer)
        middle = region("heckler", _heckling, who, customer.hunger, heckles(scene, number))
    else:
        who = diner(scene, number, customer)
        middle = [seated(state.rules, customer, who), _bill(state, customer, gone)]
    return part("floor", h.div(".floor", style=style)[middle])


def seated(rules: Rules, customer: Customer, who: Diner) -> Node:
    """The customer, and their tray once they have a restaurant."""
    hunger, seat = customer.hunger, customer.holder
    # The bill shows a known hunger, and their line needs the whole bubble.
    figure = region("diner", _standing, who, None if hunger else 0)
    if seat is None:
        return figure
    return [figure, _tray(tuple((dish_picture(rules, seat, n), n) for n in customer.meal or ()))]


def _figure(who: Diner, css: str = "") -> Node:
    return h.span(spot("customer"))[
        picture(who.picture, css=css), who.name and h.b(".tag")[who.name]
    ]


def _standing(who: Diner, hunger: int | None) -> Node:
    """A hunger of 0 is one that the referee has yet to hear."""
    shown = die_face(hunger) if hunger else h.b["?"]
    return h.div(".diner")[
        _figure(who, "unknown" * (hunger == 0)),
        h.p(".bubble")[
            hunger is not None and h.span(".hunger")[h.small[_("Hunger")], shown], who.says
        ],
    ]


def _heckling(who: Diner, hunger: int, lines: tuple[str, ...]) -> Node:
    """The lines take turns by themselves: the Scorekeeper hears nothing of the bids."""
    return h.div(".diner.heckler", data_key=who.name)[
        _figure(who),
        h.p(".bubble")[
            h.span(".hunger")[h.small[_("Hunger")], die_face(hunger)],
            h.span(".heckles")[[h.span[line] for line in (who.says, *lines)]],
        ],
    ]


def _tray(dishes: tuple[tuple[Markup, int], ...]) -> Node:
    served = [h.span(spot(f"dish-{at}"))[dish, h.b[size]] for at, (dish, size) in enumerate(dishes)]
    return h.div(".tray", aria_hidden="true")[served]


def _bill(state: State, customer: Customer, gone: bool) -> Node:
    if customer.holder is None:
        return None
    rules, meal = state.rules, customer.meal
    foils = [(rules.foils[card], copies) for card, copies in Counter(customer.foils).items()]
    return region(
        "bill",
        _receipt,
        state.names[customer.holder],
        customer.hunger,
        "?" if meal is None else plate(meal) or _("none", "no food"),
        tuple((foil_picture(rules.content, foil), str(term(foil.name)), n) for foil, n in foils),
        None if meal is None else points(rules, customer),
        gone,
    )


def _receipt(
    name: str,
    hunger: int,
    food: str,
    foils: tuple[tuple[Markup, str, int], ...],
    total: int | None,
    gone: bool,
) -> Node:
    css = "unseen" if len(foils) > _NAMED_FOILS else None
    return h.div(".bill")[
        h.b[name],
        h.div[_("Hunger"), h.b[hunger or "?"]],
        h.div[_("Food", "a meal"), h.b[food]],
        h.div(class_=["foils", {"many": bool(css)}])[
            [
                h.span(title=foil)[face, h.span(class_=css)[foil], n > 1 and h.b[f"×{n}"]]
                for face, foil, n in foils
            ]
        ],
        h.div(".total")[
            _("Scored") if gone else _("Worth"),
            h.b(class_=tone(total or 0))["?" if total is None else signed(total)],
        ],
    ]
