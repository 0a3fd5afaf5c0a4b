"""The ring of squares, which is the same all game."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.dashboard.games.takeover.pieces import place_spot
from referee.dashboard.parts.moments import spot
from referee.dashboard.parts.parts import colours
from referee.dashboard.parts.pictures import picture
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import Cell, Ring, ring

# A square on screen is a finger wide.
_SHORT = {"lose": "Lose 1", "takeout": "Takeout"}
_MOST_TRACKS = 32
_tracks: dict[int, tuple[TakeoverContent, Ring, Markup]] = {}


def shape_of(content: TakeoverContent) -> Ring:
    return _track(content)[1]


def squares(content: TakeoverContent) -> Markup:
    return _track(content)[2]


def _track(content: TakeoverContent) -> tuple[TakeoverContent, Ring, Markup]:
    # Content cannot be hashed. An entry holds on to its content, so that the id stays its own.
    found = _tracks.get(id(content))
    if found is None:
        if len(_tracks) >= _MOST_TRACKS:
            _tracks.clear()
        shape = ring(content)
        drawn = h.div(".track", aria_hidden="true")[[_square(c, content) for c in shape.cells]]
        found = _tracks[id(content)] = (content, shape, Markup(drawn))
    return found


def _square(cell: Cell, content: TakeoverContent) -> Node:
    style = f"grid-area:{cell.row + 1}/{cell.column + 1}"
    if cell.chain:
        style += f";{colours(cell.chain.colour)}"
    named = {"title": f"{cell.label}. {cell.rule}", **spot(place_spot(cell.number - 1))}
    return h.div(named, class_=f"square is-{cell.kind}", style=style)[
        h.i[cell.number, cell.chain and picture(cell.chain.emblem, content, "emblem")],
        picture(cell.picture, content),
        h.b[_SHORT.get(cell.kind, cell.label)],
    ]
