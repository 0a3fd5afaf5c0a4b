"""A part of a kit is a run of pages that are printed alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from printables.cards.deck import Deck, Spares
from printables.drawing.geometry import Box, Size
from printables.drawing.pen import Pen
from referee.text import Text


class Page(NamedTuple):
    size: Size
    draw: Callable[[Pen], None]
    bookmark: Text = ""
    to_read: bool = False
    """Instructions among sheets that are cut up: they go on plain paper, back to back."""


class Token(NamedTuple):
    """A pawn or marker, for a virtual table."""

    name: Text
    size: Size
    draw: Callable[[Pen, Box], None]
    copies: int = 1
    standing: bool = False


@dataclass(frozen=True)
class Part:
    id: str
    title: Text
    detail: Text
    """A few words for the contents page: "36 cards"."""
    pages: Callable[[], Sequence[Page]]
    """Lays the pages out. Nothing is drawn until a page is wanted."""
    picture: str = ""
    stock: Literal["paper", "card", "copy shop"] = "paper"
    two_sided: bool = False
    """Whether the pages go back to back when the printer can do that."""
    usual: bool = True
    """Whether it is in the kit of someone who chooses nothing."""
    filled_in: bool = False
    """Whether it shows the game in progress."""
    pieces: int = 0
    """How many things are cut out of it."""
    one_for_each: Literal["player", "game"] | None = None
    """For a form that is used up. `pages` gives one copy."""
    tokens: tuple[Token, ...] = ()
    deck: Deck | None = None
    """If it is one, its cards may share sheets with another's."""
    spares: Callable[[], Sequence[Spares]] = tuple
    """If it is no deck, those of its pieces that can be reprinted."""

    @property
    def has_backs(self) -> bool:
        """Cards must go back to back. A rulebook only may."""
        return self.two_sided and self.stock == "card"
