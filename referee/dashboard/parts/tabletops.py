"""The question “What is on your table?”, for set-up and for a game in play."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from referee.core.tabletop import Tabletop
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Action
from referee.text import Message, Text

QUESTION = Message("What is on your table?")
_LABELS = {
    Tabletop.SCREEN: Message("Just the screen"),
    Tabletop.DICE: Message("Real dice"),
    Tabletop.KIT: Message("The printed kit"),
}


def tabletops(chosen: Tabletop, choose: Callable[[Tabletop], Action | None], means: Text) -> Node:
    return [
        h.div(".tabletops", role="group", aria_label=QUESTION)[
            [
                button([picture(f"common/{each}"), label], choose(each), pressed=each is chosen)
                for each, label in _LABELS.items()
            ]
        ],
        h.p(".soft")[means],
    ]
