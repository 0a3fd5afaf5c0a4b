"""Where everything lies on the board, in millimetres.

It just goes on two upright sheets across, of either paper, with two shelves to a sheet's height.
"""

from printables.drawing.geometry import Box, Size
from printables.kits.leftovers.food_face import CARD
from referee.games.leftovers.fridge import BUTTER_BIN, CRISPER, MEAT_DRAWER, place_names

SEAM_X = 185.5
TAGS = 7.5
"""The strip behind a place's back row, for its numbers."""
CROWN = Box(8, 7, 266, 26)
FREEZER = Box(8, 35, 266, 65)
_WIDTH, _FIRST_SHELF, _SHELF, _DRAWER, _BASE = 377.0, 118.0, 125.5, 130.5, 8.6
_BUTTER = Box(294, 117, 67, 80)
_SLOT = CARD.box.inset(-0.2).size


def board_size(seats: int) -> Size:
    return Size(_WIDTH, _FIRST_SHELF + seats * _SHELF + _DRAWER + _BASE)


def seams_y(seats: int) -> tuple[float, ...]:
    """Between each lower shelf's back row and its numbers."""
    return tuple(_FIRST_SHELF + at * _SHELF + TAGS for at in range(1, seats))


def inside(seats: int) -> Box:
    """The cold part, beneath the freezer."""
    top = FREEZER.bottom + 9
    return FREEZER._replace(y=top, height=board_size(seats).height - _BASE - 3 - top)


def places(seats: int) -> dict[str, Box]:
    shelves = {
        name: FREEZER._replace(y=_FIRST_SHELF + at * _SHELF, height=_SHELF)
        for at, name in enumerate(place_names(seats)[:seats])
    }
    lowest = FREEZER._replace(y=_FIRST_SHELF + seats * _SHELF, height=_DRAWER)
    crisper, meat = lowest.inset(3, 0).columns(2, 1.2)
    return shelves | {CRISPER: crisper, BUTTER_BIN: _BUTTER, MEAT_DRAWER: meat}


def slots(name: str, place: Box) -> list[Box]:
    """In order: the back row, then the front. The gaps are those that `SEAM_X` runs through."""
    if name == BUTTER_BIN:
        return [Box.around(place.centre[0], place.bottom - 40, *_SLOT)]
    across, gap = (3, 2.2) if name in (CRISPER, MEAT_DRAWER) else (6, 4.2)
    width = across * (_SLOT.width + gap) - gap
    rows = Box(place.centre[0] - width / 2, place.y + TAGS + 1.1, width, 2 * _SLOT.height + 1)
    return [slot for row in rows.rows(2, 1) for slot in row.columns(across, gap)]
