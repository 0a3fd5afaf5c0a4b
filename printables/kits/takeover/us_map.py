"""The 50 states, in their regions. Each keeps its name in view above the place for a token."""

from art.palette import INK, WHITE, mix, tint
from printables.drawing.geometry import Box, Point
from printables.drawing.motifs import GREY
from printables.drawing.pen import Pen
from printables.drawing.text import Style, text_width
from printables.kits.takeover.pieces import TOKEN
from referee.games.takeover.regions import REGION_OF, borders
from referee.games.takeover.states import HEX_CORNERS, STATES, USState

HEXAGON = 31.0
"""From side to side."""
LANE = 6.25 * HEXAGON
"""For an upright seam: between two columns of hexagons, whose names and places step aside."""
_CLIFF, _SHALLOWS = "#c79a5b", "#d3eff5"
_NAME = Style(9.5, "bold", align="centre", leading=1.1)
_CLEAR_OF_SEAM = 1.5


def hexagon(state: USState) -> list[Point]:
    return [((state.x + x) * HEXAGON, (state.y + y) * HEXAGON) for x, y in HEX_CORNERS]


def token_place(state: USState) -> Box:
    return Box.around(_aside(state, TOKEN), state.y * HEXAGON + 4, TOKEN)


def draw_map(pen: Pen) -> None:
    """With its top left corner at the origin."""
    if not pen.low_ink:
        _draw_coast(pen)
    for state in STATES.values():
        land = REGION_OF[state.code].colour
        pen.polygon(hexagon(state), fill=land, stroke=INK, width=0.3)
        place = token_place(state).inset(0.6)
        edge = GREY if pen.low_ink else mix(land, _CLIFF, 0.7)
        pen.rect(place, 3, fill=tint(land, 0.55), stroke=edge, width=0.3, dash=(1.2, 1))
        code = Style(17, "display", mix(_CLIFF, INK, 0.3), "centre")
        pen.text(place, state.code, code, "middle")
        pen.text(_name_place(state), state.name, _NAME, "middle")
    for side in borders():
        pen.line(*((x * HEXAGON, y * HEXAGON) for x, y in side), stroke=INK, width=1.4)


def _draw_coast(pen: Pen) -> None:
    """Layer by layer, so that only the outer edge of each shows."""
    layers = ((1, _SHALLOWS, 8), (1, WHITE, 4.4), (2, INK, 1.8), (0, INK, 1.8))
    for drop, colour, width in layers:
        with pen.moved(0, drop):
            for state in STATES.values():
                pen.polygon(hexagon(state), fill=colour, stroke=colour, width=width)


def _name_place(state: USState) -> Box:
    """One that is too long for its hexagon is set smaller, or on two lines."""
    room = min(HEXAGON, HEXAGON / 2 + abs(state.x * HEXAGON - LANE) - _CLEAR_OF_SEAM) - 1
    width = text_width(state.name, _NAME)
    width, height = (width, 4) if width <= room else (room, 6)
    bottom = state.y * HEXAGON - 4.6
    return Box.around(_aside(state, width), bottom - height / 2, width + 0.1, height)


def _aside(state: USState, width: float) -> float:
    """The centre of something this wide in the state's hexagon, clear of the lane."""
    x, reach = state.x * HEXAGON, width / 2 + _CLEAR_OF_SEAM
    return max(x, LANE + reach) if x > LANE else min(x, LANE - reach)
