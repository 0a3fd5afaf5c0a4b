"""Pours blocks into columns, page after page."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from printables.drawing.geometry import Box
from printables.drawing.pen import Pen
from printables.errors import PrintError
from referee.text import Message

TOO_LONG = Message("a passage is too long to fit on a page. Shorten it.")


class Block(NamedTuple):
    """Something that is never split between columns."""

    height: float
    draw: Callable[[Pen, Box], None]
    gap: float = 0
    """Above it, except at the top of a column."""
    sticks: bool = False
    """Whether it must stay with the next block, as a heading does."""
    bookmark: str = ""
    header: "Block | None" = None
    """Repeated above it at the top of a column, as a table's is."""
    stretch: float = 0
    """How much taller it may be drawn, to fill a rulebook's page."""
    anchor: str = ""
    """A name by which to find its page."""


Placed = list[tuple[Block, Box]]


def flow(blocks: Iterable[Block], first: Sequence[Box], later: Sequence[Box]) -> list[Placed]:
    """The blocks of each page, given the columns of the first page and of those after it."""
    pages: list[Placed] = [[]]
    columns = list(first)
    column = columns.pop(0)
    used = 0.0
    for group in groups(blocks):
        height = sum(block.gap + block.height for block in group)
        if height - group[0].gap > later[0].height:
            raise PrintError(TOO_LONG)
        while used + height - (0 if used else group[0].gap) > column.height:
            if not columns:
                pages.append([])
                columns = list(later)
            column, used = columns.pop(0), 0
        if not used and group[0].header:
            group.insert(0, group[0].header)
        for block in group:
            used += block.gap if used else 0
            pages[-1].append((block, Box(column.x, column.y + used, column.width, block.height)))
            used += block.height
    return pages


def held(blocks: Sequence[Block]) -> list[Block]:
    """Kept together in one column."""
    return [block._replace(sticks=at < len(blocks)) for at, block in enumerate(blocks, 1)]


def draw_blocks(pen: Pen, placed: Placed) -> None:
    for block, box in placed:
        block.draw(pen, box)


def stack(pen: Pen, box: Box, blocks: Iterable[Block]) -> Box:
    """Draw blocks down one box, and return what is left of it."""
    placed, *more = flow(blocks, [box], [box])
    if more:
        raise PrintError(Message("its text does not fit on the sheet. Shorten it."))
    draw_blocks(pen, placed)
    return box.cut_top(placed[-1][1].bottom - box.y)[1] if placed else box


def groups(blocks: Iterable[Block]) -> Iterable[list[Block]]:
    group: list[Block] = []
    for block in blocks:
        group.append(block)
        if not block.sticks:
            yield group
            group = []
    if group:
        yield group
