"""What a ruling did, as data. Motion, sound and the "on the table" line read these."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Event:
    """Every device is told of it, so it holds only what an onlooker may know."""


@dataclass(frozen=True, slots=True)
class Ended(Event):
    winners: tuple[int, ...]


class Whereabouts(NamedTuple):
    """What should be in one part of the real table."""

    place: str
    pieces: tuple[str, ...]
