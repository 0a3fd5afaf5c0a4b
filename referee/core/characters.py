"""The six computer players who have a face, from the foot of the ladder to its top."""

from typing import NamedTuple


class Character(NamedTuple):
    id: str
    """Stored, as a computer's level."""
    name: str

    @property
    def picture(self) -> str:
        return f"characters/{self.id}"


CHARACTERS = (
    Character("chip", "Chip"),
    Character("waffles", "Waffles"),
    Character("nutmeg", "Nutmeg"),
    Character("ladle", "Ladle"),
    Character("spork", "Sir Spork"),
    Character("toastbot", "Toastbot"),
)
CHARACTER = {each.id: each for each in CHARACTERS}
CALLED = {each.name: each for each in CHARACTERS}
"""A computer of any level that has one's name has its face and voice too."""
