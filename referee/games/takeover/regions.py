"""The six regions of the executive rules, and who leads each (FT28)."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from referee.games.takeover.states import Side, shared_sides
from referee.text import Message

LEAD = 3
"""The fewest restaurants that can lead a region."""
ATTACK_BONUS = 2


class Region(NamedTuple):
    id: str
    name: Message
    benefit: Message
    """What its leader may do, as it is printed."""
    brief: Message
    """The same, for a corner of the screen."""
    colour: str
    picture: str
    states: tuple[str, ...]


def _codes(listed: str) -> tuple[str, ...]:
    return tuple(listed.split())


REGIONS = WEST, PLAINS, MIDWEST, SOUTHWEST, SOUTH, NORTHEAST = (
    Region(
        "west",
        Message("West"),
        Message("You may move by both dice added up."),
        Message("May add the dice"),
        "#ffe3a3",
        "takeout/road-trip",
        _codes("AK HI WA OR CA NV ID"),
    ),
    Region(
        "plains",
        Message("Plains"),
        Message("Plant 1 squares with any emblem are yours."),
        Message("Any Plant 1 is yours"),
        "#d9eeb0",
        "takeout/grand-opening",
        _codes("MT WY CO ND SD NE MN IA"),
    ),
    Region(
        "midwest",
        Message("Midwest"),
        Message("Squares and your own cards cost you no restaurants."),
        Message("Safe from bad luck"),
        "#fffaf0",
        "takeout/rainy-day-fund",
        _codes("WI IL IN MI OH MO KY WV"),
    ),
    Region(
        "southwest",
        Message("Southwest"),
        Message("Add {bonus} to your die when you attack.", bonus=ATTACK_BONUS),
        Message("+{bonus} to attack", bonus=ATTACK_BONUS),
        "#ffd0bd",
        "takeout/chili-showdown",
        _codes("UT AZ NM KS OK TX AR LA"),
    ),
    Region(
        "south",
        Message("South"),
        Message("On a double, plant 1 before you move."),
        Message("Doubles plant 1"),
        "#c6ecdc",
        "takeout/two-for-one",
        _codes("TN SC NC MS AL GA FL VA"),
    ),
    Region(
        "northeast",
        Message("Northeast"),
        Message("You win ties when you defend."),
        Message("Wins ties in defence"),
        "#e3d9f7",
        "takeout/legal-eagle",
        _codes("ME VT NH NY MA RI PA NJ CT MD DE"),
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
