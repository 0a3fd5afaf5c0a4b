"""The buttons that a food is made with, in the builder and the calculator."""

import htpy as h
from htpy import Node

from referee.dashboard.games.leftovers.pieces import effects, stat, stats
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Action
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.spending import price
from referee.games.leftovers.strength import strength_of
from referee.games.leftovers.tables import Group, Quality
from referee.games.leftovers.wording import quality_words
from referee.text import term


def group_button(
    content: LeftoversContent, group: Group, action: Action | None, chosen: bool
) -> Node:
    label = [
        picture(group.scrapable, content),
        h.b[term(group.name)],
        stat("points", group.cost),
        stats(strength_of(content, group.name)),
    ]
    return button(label, action, "purchase", pressed=chosen)


def quality_button(
    quality: Quality, action: Action | None, chosen: bool, very: bool = False
) -> Node:
    cost = quality.cost + (price(quality, very) if very else 0)
    title = h.span(".title")[h.b[quality_words(quality.name, very)], stat("points", cost)]
    return button([title, effects(quality, 1 + very)], action, "purchase", pressed=chosen)


def toggled(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(other for other in names if other != name) if name in names else (*names, name)
