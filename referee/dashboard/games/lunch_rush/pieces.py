"""What the parts of the screen share."""

from typing import TypeAlias

import htpy as h
from markupsafe import Markup

from referee.core.dice import FACES
from referee.core.moves import Move
from referee.dashboard.games.lunch_rush.feeding import face
from referee.dashboard.parts.pictures import picture, small
from referee.dashboard.parts.screen import Scene
from referee.games.lunch_rush import flow
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.rules import Rules
from referee.games.lunch_rush.scoring import figure
from referee.games.lunch_rush.state import Customer, State
from referee.games.lunch_rush.tables import FOODS, Foil, Restaurant
from referee.text import Message

LunchScene: TypeAlias = Scene[State, LunchRushContent]

# The classic game seats six, and there are four restaurants to borrow a cook from.
_GUEST_COOKS = {4: "common/lunch-rush", 5: "friedeys/dish-5"}


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else figure(points)


def marked(message: Message, **nodes: h.Node) -> h.Node:
    """A sentence with markup for some of its values."""
    parts = str(message.having(**{name: f"\0{name}\0" for name in nodes})).split("\0")
    return [nodes[part] if at % 2 else part for at, part in enumerate(parts)]


def tone(points: float) -> str:
    return "gain" if points > 0 else "loss" if points < 0 else "level"


def in_view(state: State) -> Customer:
    """The customer being dealt with or, until the next comes in, the one just gone."""
    return state.visits[-1].customer if is_between(state) and state.visits else state.customer


def is_between(state: State) -> bool:
    return state.customer == Customer() or state.outcome is not None


def kitchen(rules: Rules, seat: int) -> Restaurant:
    """Whose pictures this seat uses."""
    own = rules.content.restaurant.get(rules.sides[seat])
    return own or rules.content.restaurants[seat % len(rules.content.restaurants)]


def art(name: str, content: LunchRushContent, css: str = "") -> Markup:
    """A picture as plain markup, which can be a region's fact."""
    return picture(name, content, css) or Markup()


def cook(rules: Rules, seat: int) -> Markup:
    guest = _GUEST_COOKS.get(seat) if rules.classic else None
    return art(guest or kitchen(rules, seat).mascot, rules.content, "cook")


def card_picture(rules: Rules, seat: int, value: int) -> Markup:
    owner = kitchen(rules, seat)
    card = rules.content.card.get((owner.id, value))
    return art((card and card.picture) or owner.mascot, rules.content)


def dish_picture(rules: Rules, seat: int, size: int) -> Markup:
    """The Scorekeeper may be told of a meal that is larger than any one dish."""
    return card_picture(rules, seat, min(size, FOODS[-1]))


def foil_picture(content: LunchRushContent, foil: Foil) -> Markup:
    return art(foil.picture or "symbols/foil", content)


def guest(customer: Customer) -> Markup:
    """The customer as a small figure, who goes to a counter."""
    return picture(face(customer), css="" if customer.hunger else "unknown") or Markup()


def pantry(rules: Rules) -> h.Element:
    """Pictures that come and go, kept out of sight so that the browser reads each only once."""
    dishes = (card_picture(rules, seat, size) for seat in range(len(rules.sides)) for size in FOODS)
    guests = Markup().join(guest(Customer(hunger)) for hunger in FACES)
    return h.div(hidden=True)[guests, small(Markup().join(dict.fromkeys([guests, *dishes])))]


def is_tablet(scene: LunchScene) -> bool:
    """The table's own device, which speaks for everyone."""
    return scene.viewer is None


def speaks_for_all(scene: LunchScene) -> bool:
    """Whether this device may pass for everyone waiting. A lone player passes for themselves."""
    waiting = scene.state.waiting
    return is_tablet(scene) and (len(waiting) > 1 or waiting[0] in scene.seats)


def own_moves(scene: LunchScene) -> tuple[Move, ...]:
    """A phone is offered only its own seat's moves."""
    prompt = scene.prompt
    if prompt is None or is_tablet(scene):
        return scene.moves
    return tuple(m for m in prompt.moves if scene.viewer in flow.movers(scene.state, m, prompt))
