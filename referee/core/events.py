"""What a ruling did, as data. Motion, sound and the review read these."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Event:
    """Every device is told of it, so it holds only what an onlooker may know."""


@dataclass(frozen=True, slots=True)
class Ended(Event):
    winners: tuple[int, ...]
