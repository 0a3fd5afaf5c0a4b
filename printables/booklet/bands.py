"""A band is a heading across the page with level columns beneath it. A page is a stack of them."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from printables.booklet.flow import Block, Placed
from printables.drawing.geometry import Box

GUTTER = 7.0
BETWEEN = 4.0
_MOST_AIR = 5.0
"""What a gap between two passages may grow by."""

Column: TypeAlias = list[Block]


class Band(NamedTuple):
    blocks: Sequence[Block]
    head: Block | None = None
    columns: int = 2


class Piece(NamedTuple):
    """As much of a band as one page holds."""

    head: Block | None
    columns: list[Column]
    height: float
    give: float
    """How much taller it can be drawn."""
    hole: float
    """What its short columns leave empty however they stretch, as a height across the page."""


def column_width(width: float, columns: int = 2) -> float:
    return (width - GUTTER * (columns - 1)) / columns


def piece(head: Block | None, groups: Sequence[Column], count: int) -> Piece:
    if len(groups) == 1 and count > 1:
        groups = _side_by_side(groups[0])
    columns = _level(groups, count)
    tallest = max(map(_height, columns))
    reaches = [_height(column) + _give(column) for column in columns]
    hole = sum(max(tallest - reach, 0) for reach in reaches) / count
    give = max(min(reaches) - tallest, (max(reaches) - tallest) / 2)
    return Piece(head, columns, _top(head) + tallest, give, hole)


def placed(page: Sequence[Piece], room: Box) -> Placed:
    """Spare room goes to the bands that can grow, and then between them."""
    gaps, give = len(page) - 1, sum(each.give for each in page)
    spare = room.height - sum(each.height for each in page) - BETWEEN * gaps
    share = min(1, spare / give) if give else 0
    between = BETWEEN + min(2 * _MOST_AIR, (spare - share * give) / max(gaps, 1))
    blocks: Placed = []
    for head, columns, height, gives, _ in page:
        band, room = room.cut_top(height + gives * share, gap=between)
        if head:
            blocks.append((head, band.cut_top(head.height)[0]))
        boxes = band.cut_top(_top(head))[1].columns(len(columns), GUTTER)
        for column, box in zip(columns, boxes, strict=True):
            blocks += _justified(column, box)
    return blocks


def _side_by_side(group: Column) -> list[Column]:
    """A passage that is alone in its band has its figure beside it."""
    at = next((at for at, block in enumerate(group) if block.stretch), 0)
    at -= bool(at and group[at].header)
    return [group[:at], group[at:]] if at else [group]


def _level(groups: Sequence[Column], count: int) -> list[Column]:
    """The columns whose tallest is shortest."""
    if count == 1 or len(groups) < 2:
        return [_column(groups), *([] for _ in range(count - 1))]
    heights = [_height(group) + group[0].gap for group in groups]
    share, cut = sum(heights) / count, 1
    while cut < len(groups) - 1 and sum(heights[: cut + 1]) < share:
        cut += 1
    options = ([_column(groups[:at]), *_level(groups[at:], count - 1)] for at in (cut + 1, cut))
    return min(options, key=lambda columns: max(map(_height, columns)))


def _column(groups: Sequence[Column]) -> Column:
    blocks = [block for group in groups for block in group]
    return [blocks[0].header, *blocks] if blocks and blocks[0].header else blocks


def _top(head: Block | None) -> float:
    return head.height + head.gap if head else 0


def _height(column: Column) -> float:
    return sum(block.gap + block.height for block in column) - (column[0].gap if column else 0)


def _air(block: Block) -> float:
    return _MOST_AIR if block.gap > 3 else block.gap / 2


def _give(column: Column) -> float:
    return sum(block.stretch for block in column) + sum(map(_air, column[1:]))


def _justified(column: Column, box: Box) -> Placed:
    give = _give(column)
    share = min(1, max(box.height - _height(column), 0) / give) if give else 0
    blocks: Placed = []
    for block in column:
        gap = block.gap + _air(block) * share if blocks else 0
        place, box = box.cut_top(gap)[1].cut_top(block.height + block.stretch * share)
        blocks.append((block, place))
    return blocks
