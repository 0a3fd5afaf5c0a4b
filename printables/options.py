"""The choices that a print job offers."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Literal

from printables.drawing.geometry import Size
from printables.errors import PrintError
from referee.core.setup import Setting
from referee.text import ENGLISH, Message, Text, catalogues, speaking

Paper = Literal["a4", "letter"]
CardSize = Literal["poker", "bridge", "mini"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]

PAPERS: dict[Paper, Size] = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
PAPER_NAMES: dict[Paper, Text] = {"a4": "A4", "letter": Message("US Letter")}
CARD_SIZES: dict[CardSize, Size] = {
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "mini": Size(44.45, 63.5),
}
BLEED = 3.175
LARGEST_OFFSET = 5.0
THINNEST_CARD, THICKEST_CARD = 0.1, 2.0


@dataclass(frozen=True)
class Options:
    paper: Paper = "a4"
    card_size: CardSize = "poker"
    backs: Backs = "long-edge"
    low_ink: bool = False
    bleed: bool = False
    offset_x: float = 0
    """Millimetres that the backs move to the right, as read from the calibration sheet."""
    offset_y: float = 0
    """Millimetres that the backs move down."""
    card_thickness: float = 0.32
    """Of one finished card, in millimetres. It sizes the tuck boxes."""
    parts: tuple[str, ...] = ()
    """The ids of the parts to print. With none named, the usual kit."""
    cards: tuple[str, ...] = ()
    """The ids of cards to reprint, once for each mention, in place of the usual kit."""
    players: int | None = None
    """How many are playing. Kits read this and the next three through `company`."""
    sides: tuple[str, ...] = ()
    first_game: bool = False
    house_rules: tuple[tuple[str, Setting], ...] = ()
    language: str = ENGLISH.code

    def __post_init__(self) -> None:
        if self.language not in (known := catalogues.codes()):
            raise PrintError(
                f"There is no language “{self.language}”. Choose from: {', '.join(known)}."
            )
        for offset in (self.offset_x, self.offset_y):
            if not abs(offset) <= LARGEST_OFFSET:
                raise PrintError(
                    f"An offset is at most {LARGEST_OFFSET:g} mm either way, not {offset:g}."
                )
        if not THINNEST_CARD <= self.card_thickness <= THICKEST_CARD:
            raise PrintError(
                f"A card is from {THINNEST_CARD:g} to {THICKEST_CARD:g} mm thick, "
                f"not {self.card_thickness:g}."
            )

    def speaking(self) -> AbstractContextManager[None]:
        """For whatever lays out or draws the job, whoever asked for it."""
        return speaking(catalogues.load(self.language))

    @property
    def page(self) -> Size:
        return PAPERS[self.paper]

    @property
    def for_anyone(self) -> bool:
        """Whether nothing is said of who is playing."""
        return self.players is None and not self.sides and not self.first_game

    @property
    def duplex(self) -> bool:
        return self.backs in ("long-edge", "short-edge")
