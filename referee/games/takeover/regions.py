"""The six regions of the executive rules, and who leads each (FT28)."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from referee.games.takeover.states import Side, shared_sides

LEAD = 3
"""The fewest restaurants that can lead a region."""
ATTACK_BONUS = 2


class Region(NamedTuple):
    id: str
    name: str
    benefit: str
    """What its leader may do, as it is printed."""
    brief: str
    """The same, for a corner of the screen."""
    colour: str
    picture: str
    states: tuple[str, ...]


def _region(name: str, benefit: str, brief: str, colour: str, picture: str, codes: str) -> Region:
    return Region(name.lower(), name, benefit, brief, colour, picture, tuple(codes.split()))


REGIONS = WEST, PLAINS, MIDWEST, SOUTHWEST, SOUTH, NORTHEAST = (
    _region(
        "West",
        "You may move by both dice added up.",
        "May add the dice",
        "#ffe3a3",
        "takeout/road-trip",
        "AK HI WA OR CA NV ID",
    ),
    _region(
        "Plains",
        "Plant 1 squares of any colour are yours.",
        "Any Plant 1 is yours",
        "#d9eeb0",
        "takeout/grand-opening",
        "MT WY CO ND SD NE MN IA",
    ),
    _region(
        "Midwest",
        "Squares and your own cards cost you no restaurants.",
        "Safe from bad luck",
        "#fffaf0",
        "takeout/rainy-day-fund",
        "WI IL IN MI OH MO KY WV",
    ),
    _region(
        "Southwest",
        f"Add {ATTACK_BONUS} to your die when you attack.",
        f"+{ATTACK_BONUS} to attack",
        "#ffd0bd",
        "takeout/chili-showdown",
        "UT AZ NM KS OK TX AR LA",
    ),
    _region(
        "South",
        "On a double, plant 1 before you move.",
        "Doubles plant 1",
        "#c6ecdc",
        "takeout/two-for-one",
        "TN SC NC MS AL GA FL VA",
    ),
    _region(
        "Northeast",
        "You win ties when you defend.",
        "Wins ties in defence",
        "#e3d9f7",
        "takeout/legal-eagle",
        "ME VT NH NY MA RI PA NJ CT MD DE",
    ),
)
REGION = {region.id: region for region in REGIONS}
REGION_OF = {code: region for region in REGIONS for code in region.states}


@cache
def borders() -> tuple[Side, ...]:
    """Each side of a hexagon that lies between two regions."""
    return tuple(side for one, other, side in shared_sides() if REGION_OF[one] != REGION_OF[other])


Leaders: TypeAlias = dict[str, int]
"""The seat that leads each region that has a leader, by its id. Shared, so never changed."""


@lru_cache(maxsize=512)
def spread(states: tuple[str, ...]) -> dict[str, int]:
    """How many of these states are in each region."""
    counts = dict.fromkeys(REGION, 0)
    for code in states:
        counts[REGION_OF[code].id] += 1
    return counts


def to_lead(empires: Sequence[tuple[str, ...]], seat: int, region: Region) -> int:
    """How many more this seat must plant there to lead. `empires` is each seat's states."""
    counts = [spread(states)[region.id] for states in empires]
    own = counts.pop(seat)
    return max(LEAD, max(counts) + 1) - own


@lru_cache(maxsize=512)
def leaders_of(empires: tuple[tuple[str, ...], ...]) -> Leaders:
    spreads, found = [spread(states) for states in empires], {}
    for region in REGION:
        counts = [each[region] for each in spreads]
        if (most := max(counts)) >= LEAD and counts.count(most) == 1:
            found[region] = counts.index(most)
    return found
