"""The ring of squares, which is the same all game."""

import htpy as h
from htpy import Node

from referee.dashboard.games.takeover.pieces import place_spot
from referee.dashboard.parts.moments import spot
from referee.dashboard.parts.parts import colours
from referee.dashboard.parts.pictures import picture
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import Cell, ring
from referee.text import Message

# A square on screen is a finger wide.
_SHORT = {
    "lose": Message("Lose 1", "on a small square"),
    "cook-off": Message("Cook off", "on a small square"),
    "takeout": Message("Takeout", "on a small square"),
}
_FITS, _FITS_NARROW = 8, 11


def length_of(label: str) -> str | None:
    """The class for words too long for one line of a square, as an edition's corner may have."""
    return "long" if len(label) > _FITS else None


def squares(content: TakeoverContent) -> Node:
    cells = ring(content).cells
    return h.div(".track", aria_hidden="true")[[_square(cell, content) for cell in cells]]


def _square(cell: Cell, content: TakeoverContent) -> Node:
    style = f"grid-area:{cell.row + 1}/{cell.column + 1}"
    if cell.chain:
        style += f";{colours(cell.chain.colour)}"
    named = {"title": f"{cell.label}. {cell.rule}", **spot(place_spot(cell.number - 1))}
    label = str(_SHORT.get(cell.kind, cell.label))
    return h.div(named, class_=f"square is-{cell.kind}", style=style)[
        h.i[cell.number, cell.chain and picture(cell.chain.emblem, content, "emblem")],
        picture(cell.picture, content),
        h.b(class_="narrow" if _FITS < len(label) <= _FITS_NARROW else length_of(label))[label],
    ]
