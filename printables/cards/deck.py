"""Cards and decks, apart from how they are drawn or placed."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from printables.drawing.geometry import Box, Size
from printables.drawing.pen import Pen
from printables.options import CardSize, Options
from referee.text import Text


class Design(Protocol):
    """One side of a card. It must be hashable: equal designs are drawn once."""

    @property
    def colour(self) -> str:
        """Of the border, which the sheet paints and carries on into the bleed."""

    def __hash__(self) -> int: ...

    def draw(self, pen: Pen, card: Box) -> None:
        """Draw everything inside the border of a card that is cut to this box."""


class Card(NamedTuple):
    id: str
    """Unique in the kit, apart from copies of the same card. It is typed to ask for a reprint."""
    name: Text
    face: Design
    back: Design
    note: Text = ""
    """Tells it from others of the same name, in a list: "7 of spades"."""
    two_faced: bool = False
    """Whether its back must be read too, and so becomes a card of its own where there are none."""
    gist: Hashable = None
    """What it is still known by if its id is a number, which an edit may give to another card."""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.note})" if self.note else str(self.name)


@dataclass(frozen=True)
class Deck:
    id: str
    title: Text
    cards: tuple[Card, ...]
    """Copies are repeated."""
    picture: str
    boxed: bool = True
    spare_room: int = 0
    """How many cards from elsewhere its tuck box must also hold."""
    size: CardSize | None = None
    """For cards that keep their size whatever is chosen, as a reference card does."""
    filled_in: bool = False
    """Whether it shows the game in progress."""
    usual: bool = True
    """Whether it is in the kit of someone who chooses no parts."""

    def printed(self, options: Options) -> tuple[Card, ...]:
        """The cards that there are to cut out."""
        if options.backs != "none":
            return self.cards
        return (*self.cards, *(c._replace(face=c.back) for c in self.cards if c.two_faced))


class Spares(NamedTuple):
    """Cards that can be reprinted one by one."""

    title: Text
    cards: tuple[Card, ...]
    size: Size
