"""Cards and decks, apart from how they are drawn or placed."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from printables.drawing.geometry import Box
from printables.drawing.pen import Pen
from printables.options import CardSize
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
