"""The 50 states, as a map of hexagons with their points up (FT24)."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations
from math import dist, sqrt
from typing import NamedTuple, TypeAlias

from referee.text import Message


class USState(NamedTuple):
    code: str
    name: Message
    x: float
    """The centre of its hexagon, in hexagon widths from the map's left edge."""
    y: float
    """The same, down from the map's top edge."""


HEX_HEIGHT = 2 / sqrt(3)
"""Point to point, for a hexagon that is 1 wide."""
HEX_CORNERS = tuple(
    (x / 2, y * HEX_HEIGHT / 4) for x, y in ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
)
"""From a hexagon's centre."""

# Two characters are half a hexagon.
_MAP = """\
AK                                      ME
                                  VT  NH
WA  MT  ND  MN  WI      MI      NY  MA  RI
  ID  WY  SD  IA  IL  IN  OH  PA  NJ  CT
OR  NV  CO  NE  MO  KY  WV  VA  MD  DE
  CA  UT  NM  KS  AR  TN  SC  NC
        AZ  OK  LA  MS  AL  GA
  HI          TX              FL"""

_NAMES = {
    "AL": Message("Alabama"),
    "AK": Message("Alaska"),
    "AZ": Message("Arizona"),
    "AR": Message("Arkansas"),
    "CA": Message("California"),
    "CO": Message("Colorado"),
    "CT": Message("Connecticut"),
    "DE": Message("Delaware"),
    "FL": Message("Florida"),
    "GA": Message("Georgia"),
    "HI": Message("Hawaii"),
    "ID": Message("Idaho"),
    "IL": Message("Illinois"),
    "IN": Message("Indiana"),
    "IA": Message("Iowa"),
    "KS": Message("Kansas"),
    "KY": Message("Kentucky"),
    "LA": Message("Louisiana"),
    "ME": Message("Maine"),
    "MD": Message("Maryland"),
    "MA": Message("Massachusetts"),
    "MI": Message("Michigan"),
    "MN": Message("Minnesota"),
    "MS": Message("Mississippi"),
    "MO": Message("Missouri"),
    "MT": Message("Montana"),
    "NE": Message("Nebraska"),
    "NV": Message("Nevada"),
    "NH": Message("New Hampshire"),
    "NJ": Message("New Jersey"),
    "NM": Message("New Mexico"),
    "NY": Message("New York"),
    "NC": Message("North Carolina"),
    "ND": Message("North Dakota"),
    "OH": Message("Ohio"),
    "OK": Message("Oklahoma"),
    "OR": Message("Oregon"),
    "PA": Message("Pennsylvania"),
    "RI": Message("Rhode Island"),
    "SC": Message("South Carolina"),
    "SD": Message("South Dakota"),
    "TN": Message("Tennessee"),
    "TX": Message("Texas"),
    "UT": Message("Utah"),
    "VT": Message("Vermont"),
    "VA": Message("Virginia"),
    "WA": Message("Washington"),
    "WV": Message("West Virginia"),
    "WI": Message("Wisconsin"),
    "WY": Message("Wyoming"),
}

_CENTRES = {
    code: (0.5 + line.index(code) / 4, HEX_HEIGHT * (0.5 + 0.75 * row))
    for row, line in enumerate(_MAP.splitlines())
    for code in line.split()
}

STATES = {code: USState(code, name, *_CENTRES[code]) for code, name in _NAMES.items()}
"""By code, in the order of their English names."""
MAP_WIDTH = max(state.x for state in STATES.values()) + 0.5
MAP_HEIGHT = max(state.y for state in STATES.values()) + HEX_HEIGHT / 2


Side: TypeAlias = tuple[tuple[float, float], tuple[float, float]]


def shared_sides() -> Iterator[tuple[str, str, Side]]:
    """Each pair of neighbours, and the line between them."""
    for one, other in combinations(STATES.values(), 2):
        if dist(one[2:], other[2:]) < 1.01:
            corners = [(one.x + x, one.y + y) for x, y in HEX_CORNERS]
            start, end = (corner for corner in corners if dist(corner, other[2:]) < 0.6)
            yield one.code, other.code, (start, end)


@cache
def outwards_from(code: str) -> Mapping[str, int]:
    """Every state, nearest first, with its place in that order."""
    origin = STATES[code]

    def distance(other: str) -> float:
        # Rounded, so that equal distances are in the same order on every machine.
        return round((STATES[other].x - origin.x) ** 2 + (STATES[other].y - origin.y) ** 2, 6)

    return {other: at for at, other in enumerate(sorted(STATES, key=distance))}
