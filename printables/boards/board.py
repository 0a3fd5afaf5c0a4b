"""A board, and its one large page for a copy shop."""

from collections.abc import Callable
from dataclasses import dataclass

from printables.drawing.geometry import Box, Size
from printables.drawing.motifs import GREY
from printables.drawing.pen import Pen
from printables.parts import Page
from referee.text import Text

POSTER_MARGIN = 10.0


@dataclass(frozen=True)
class Board:
    id: str
    title: Text
    size: Size
    """It is always printed at this size, so that its tokens fit."""
    draw: Callable[[Pen], None]
    """Draws within `size.box`."""
    seams_x: tuple[float, ...]
    """Where an upright seam may run, from the left edge."""
    seams_y: tuple[float, ...]
    picture: str = ""

    def draw_window(
        self, pen: Pen, window: Box, x: float, y: float, legible: Box | None = None
    ) -> None:
        """Show this much of the board, with its top left corner at a point."""
        with pen.moved(x - window.x, y - window.y), pen.clipped(window, legible=legible):
            self.draw(pen)

    def draw_small(self, pen: Pen, box: Box) -> Box:
        """Returns where it lies."""
        with pen.miniature(box, self.size) as whole:
            self.draw_window(pen, whole, 0, 0)
        return box.fitted(self.size)


def poster(board: Board) -> list[Page]:
    def draw(pen: Pen) -> None:
        board.draw_window(pen, board.size.box, POSTER_MARGIN, POSTER_MARGIN)
        pen.rect(pen.page.inset(POSTER_MARGIN), stroke=GREY, width=0.15)

    return [Page(board.size.box.inset(-POSTER_MARGIN).size, draw)]
