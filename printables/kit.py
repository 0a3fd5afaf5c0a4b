"""What a game tells the print shop."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias

from printables.boards.board import Board
from printables.cards.deck import Card, Deck
from printables.drawing.geometry import Box
from printables.drawing.pen import Pen
from printables.options import Options
from printables.parts import Part
from referee.core.game import Game
from referee.core.setup import C

Component: TypeAlias = Deck | Board | Part


@dataclass(frozen=True)
class Job(Generic[C]):
    content: C
    options: Options = field(default_factory=Options)
    view: Any = None
    """A game in progress as an onlooker sees it, so that no sheet can give a secret away."""


class Kit(ABC, Generic[C]):
    """The contents page, rulebook, tuck boxes and calibration sheet are added for every kit."""

    game: Game[Any, C]
    colour: str

    @abstractmethod
    def components(self, job: Job[C]) -> Iterable[Component]:
        """In the order that they are printed. Quick: nothing is drawn yet."""

    @abstractmethod
    def draw_setup(self, pen: Pen, box: Box, content: C) -> None:
        """The rulebook's picture of a table that is ready to play."""

    @abstractmethod
    def proof(self, content: C, table: str, row: int) -> Card | Board | Part:
        """What to show beside a table's row (counted from 0) while it is being edited."""
