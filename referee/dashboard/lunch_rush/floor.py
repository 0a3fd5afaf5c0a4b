"""In front of the counters: the customer, their tray and their bill."""

import htpy as h
from htpy import Node

from referee.dashboard.frame.parts import colours, die_face
from referee.dashboard.frame.pictures import picture
from referee.dashboard.lunch_rush.pieces import (
    LunchScene,
    dish_picture,
    foil_picture,
    in_view,
    is_between,
    signed,
    tone,
)
from referee.games.lunch_rush.rules import Rules
from referee.games.lunch_rush.scoring import plate, points
from referee.games.lunch_rush.state import Customer, State
from referee.games.lunch_rush.tables import JOKER, STEAL

_ORDERS = (
    "Just a crumb.",
    "A little something.",
    "Lunch, please!",
    "I skipped breakfast.",
    "I could eat the tray.",
    "FEED ME.",
)


def floor(scene: LunchScene) -> Node:
    state = scene.state
    customer, gone = in_view(state), is_between(state) and bool(state.visits)
    holder = customer.holder
    style = None if holder is None else colours(scene.standings[holder].colour)
    if gone and holder is None:
        middle: Node = _standing("customers/walked-out", None, "Nobody wants me? I’m off!")
    elif holder is None and not customer.hunger:
        middle = _standing("common/lunch-rush", None, "The doors are open. Lunch is on!")
    else:
        middle = [diner(state.rules, customer), _bill(state, customer, gone)]
    return [h.div(".floor", style=style)[middle], _signs(state, gone)]


def diner(rules: Rules, customer: Customer) -> Node:
    """The customer, and their tray once they have a restaurant."""
    hunger = customer.hunger
    if hunger:
        figure = _standing(f"customers/hunger-{hunger}", die_face(hunger), _remark(customer))
    else:
        figure = _standing("customers/hunger-4", h.b["?"], "Guess how hungry.", "unknown")
    return [figure, customer.holder is not None and _tray(rules, customer, customer.holder)]


def _standing(name: str, hunger: Node, remark: str, css: str = "") -> Node:
    return h.div(class_=f"diner {css}")[
        picture(name),
        h.p(".bubble")[hunger and h.span(".hunger")[h.small["Hunger"], hunger], remark],
    ]


def _remark(customer: Customer) -> str:
    if customer.meal is None:
        return _ORDERS[customer.hunger - 1]
    if not customer.meal:
        return "Where’s my food?"
    gap = sum(customer.meal) - customer.hunger
    if gap > 0:
        return "A bit much." if gap < 3 else "I may burst."
    return "Just right!" if not gap else "Any more?" if gap > -3 else "Is that all?"


def _tray(rules: Rules, customer: Customer, seat: int) -> Node:
    dishes = [h.span[dish_picture(rules, seat, size), h.b[size]] for size in customer.meal or ()]
    return h.div(".tray", aria_hidden="true")[dishes]


def _bill(state: State, customer: Customer, gone: bool) -> Node:
    if customer.holder is None:
        return None
    rules, meal = state.rules, customer.meal
    foils = [rules.foils[card] for card in customer.foils]
    total = None if meal is None else points(rules, customer)
    return h.div(".bill")[
        h.b(".clip")[state.names[customer.holder]],
        h.div["Hunger", h.b[customer.hunger or "?"]],
        h.div["Food", h.b["?" if meal is None else plate(meal) or "none"]],
        h.div(".foils")[
            [
                h.span(title=f"{foil.name}: {foil.what}")[
                    foil_picture(rules.content, foil),
                    h.span(class_="clip" if len(foils) < 2 else "unseen")[foil.name],
                ]
                for foil in foils
            ]
        ],
        h.div(".total")[
            "Scored" if gone else "Worth",
            h.b(class_=tone(total or 0))["?" if total is None else signed(total)],
        ],
    ]


def _signs(state: State, gone: bool) -> Node:
    signs = [h.b[f"Customer {len(state.visits) + (not gone)}"]]
    if state.outcome:
        signs = [h.b["Lunch is over"]]
    elif state.is_last:
        is_next = gone and state.phase != "closing"
        signs.append(h.b(".last")["Last customer" + " next" * is_next])
    if state.rules.full:
        decks = {state.rules.deck_of[seat] for seat in state.playing}
        left = min(state.left[deck] for deck in decks)
        signs.append(h.span(".count")["Deck" if len(decks) == 1 else "Lowest deck", h.b[left]])
        for card, kind in ((STEAL, "steal"), (JOKER, "joker")):
            unseen = sum(state.unseen[deck][card] for deck in decks)
            signs.append(h.span[picture(f"symbols/{kind}"), f"{kind.title()}s unseen", h.b[unseen]])
    return h.div(".signs")[signs]
