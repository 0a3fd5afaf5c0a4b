"""The beats of a moment: cards staged over the board, and pieces that travel across it.

moments.js plays them in order. They are sized in `em`, to grow with the screen.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

import htpy as h
from htpy import Node

from referee.dashboard.parts.parts import colours, die_face
from referee.text import Text, _

Sound = Literal["", "win", "lose", "splash", "bin", "card", "coin", "steal", "joker", "fanfare"]
NOBODYS_COLOUR = "#5f4d68"


class Fighter(NamedTuple):
    name: Text
    picture: Node
    colour: str
    dice: Node
    """What it rolled, and what is added to that."""
    total: Node


def spot(*names: str) -> dict[str, str]:
    """Marks an element that pieces travel from or to. Each player's card is `player-SEAT`."""
    return {"data-spot": " ".join(names)}


def staged(title: Text, picture: Node, *detail: Node, colour: str, sound: Sound = "") -> Node:
    return h.section(".beat.staged", style=colours(colour), data_sound=sound or None)[
        h.div(".star.rays")[picture], h.div(".says")[h.h2[title], detail]
    ]


def fight(sides: tuple[Fighter, Fighter], winner: int, verdict: Text, sound: Sound) -> Node:
    """The two sides, their dice, the totals, and then the result. `winner` is 0 or 1."""
    return h.section(".beat.fight", data_sound=f"dice {sound}", data_versus=_("versus"))[
        [
            h.div(class_=["side", {"beaten": at != winner}], style=colours(side.colour))[
                h.div(".star.rays")[side.picture],
                h.h3[side.name],
                h.div(".thrown")[side.dice],
                h.b(".total")[side.total],
            ]
            for at, side in enumerate(sides)
        ],
        h.h2(".verdict", style=colours(sides[winner].colour))[verdict],
    ]


def tumble(faces: Iterable[int]) -> Node:
    """The referee's dice, thrown across the board."""
    return h.section(".beat.tumble", data_sound="dice")[[die_face(face) for face in faces]]


def trip(piece: Node, *spots: str, lands: str = "") -> Node:
    """A piece goes by way of these spots, where "a|b" is b if there is no a on screen.

    The spot called `lands` is hidden until the piece arrives.
    """
    return h.div(".trip", data_path=" ".join(spots), data_lands=lands or None)[piece]


def together(trips: Iterable[Node]) -> Node:
    return h.div(".together")[list(trips)]
