"""The board: the referee's ring of squares, measured out round the map."""

from itertools import accumulate
from typing import NamedTuple

from art.palette import GOLD, INK
from printables.boards.assembly import OVERLAP
from printables.boards.board import Board
from printables.boards.tiles import sheet_edges, tile_room
from printables.drawing.geometry import Box, Size
from printables.drawing.pen import Pen
from printables.errors import naming
from printables.kits.takeover.middle import MIDDLE, SEAM, draw_middle
from printables.kits.takeover.squares import SQUARE, draw_square
from printables.options import PAPERS
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import Cell, Ring, ring
from referee.text import _

BORDER = 5.0
_GAP = 0.45
_NARROWEST = 26.5
"""Of a square, along the track. A pawn still stands on it, and its picture can be made out."""
_SHEET = Size(*(min(tile_room(p.turned).size[n] for p in PAPERS.values()) - 0.01 for n in (0, 1)))
"""What one sheet of either paper holds, on its side."""


class Grid(NamedTuple):
    """The lines between the squares. They stretch or narrow, so that the map keeps its size."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]
    middle: Box
    """Placed so that the two lanes which it keeps clear run on between squares."""

    @classmethod
    def of(cls, shape: Ring) -> "Grid":
        xs, x = _lines(shape.columns - 2, MIDDLE.width, SEAM[0], _SHEET.width)
        ys, y = _lines(shape.rows - 2, MIDDLE.height, SEAM[1], _SHEET.height)
        return cls(xs, ys, Box(x, y, *MIDDLE))

    @property
    def size(self) -> Size:
        return Size(self.xs[-1] + BORDER, self.ys[-1] + BORDER)

    @property
    def sea(self) -> Box:
        return Box.enclosing([(self.xs[1], self.ys[1]), (self.xs[-2], self.ys[-2])])

    def square(self, cell: Cell) -> Box:
        column, row = cell.column, cell.row
        return Box.enclosing([(self.xs[column + n], self.ys[row + n]) for n in (0, 1)])


def _lines(
    squares: int, inside: float, lane: float, sheet: float
) -> tuple[tuple[float, ...], float]:
    """For so many squares between two corners; and where the middle starts."""
    corner = BORDER + SQUARE

    def half(count: int, least: float, most: float) -> list[float]:
        return [min(max(count * SQUARE, least), most) / count] * count

    def lines(lengths: list[float]) -> tuple[float, ...]:
        return tuple(accumulate((BORDER, SQUARE, *lengths, SQUARE)))

    # On two sheets, which meet at the lane, with the squares as near their usual size as can be.
    halves = (
        (half(n, lane, sheet - OVERLAP - corner), half(squares - n, inside - lane, sheet - corner))
        for n in range(1, squares)
    )
    before, after = min(halves, key=lambda two: max(abs(side[0] - SQUARE) for side in two))
    if min(before + after) >= _NARROWEST:
        return lines(before + after), corner + sum(before) - lane

    # Too many for that: at full size, with the middle where it costs the fewest sheets.
    edges, spare = lines([SQUARE] * squares), squares - round(inside / SQUARE)

    def cost(ahead: int) -> tuple[int, float]:
        seams = _seams(edges, corner + ahead * SQUARE, lane, inside)
        return len(sheet_edges(edges[-1] + BORDER, seams, sheet)), abs(ahead - spare / 2)

    return edges, corner + min(range(spare + 1), key=cost) * SQUARE


def takeover_board(content: TakeoverContent) -> Board:
    shape = ring(content)
    grid = Grid.of(shape)

    def draw(pen: Pen) -> None:
        pen.rect(grid.size.box, fill=INK)
        draw_middle(pen, grid.sea.inset(2 * _GAP), grid.middle)
        for cell in shape.cells:
            with naming(_("Square {number}", number=cell.number)):
                draw_square(pen, grid.square(cell).inset(_GAP), cell)
        _draw_arrows(pen, grid)

    seams_x = _seams(grid.xs, grid.middle.x, SEAM[0], MIDDLE.width)
    seams_y = _seams(grid.ys, grid.middle.y, SEAM[1], MIDDLE.height)
    return Board("board", _("Board"), grid.size, draw, seams_x, seams_y, "board/cover")


def _seams(lines: tuple[float, ...], start: float, lane: float, inside: float) -> tuple[float, ...]:
    """Down the middle's clear lane, or between squares where they miss the middle altogether."""
    outside = (line for line in lines[1:-1] if not 1e-6 < line - start < inside - 1e-6)
    return (start + lane, *outside)


def _draw_arrows(pen: Pen, grid: Grid) -> None:
    """Clockwise round the border, one beside each square."""
    (width, height), edge = grid.size, BORDER / 2 + 0.2
    xs = [(a + b) / 2 for a, b in zip(grid.xs, grid.xs[1:], strict=False)]
    ys = [(a + b) / 2 for a, b in zip(grid.ys, grid.ys[1:], strict=False)]
    spots = [(x, edge, 0) for x in xs] + [(width - edge, y, 90) for y in ys]
    spots += [(x, height - edge, 180) for x in xs] + [(edge, y, 270) for y in ys]
    for x, y, turn in spots:
        with pen.moved(x, y, turn):
            for tip in (-1.2, 1.2, 3.6):
                chevron = ((tip - 2, -1.3), (tip - 0.6, 0), (tip - 2, 1.3))
                pen.line(*chevron, stroke=GOLD, width=0.7)
