"""A rulebook's figures as blocks: pictured examples, and tables."""

import re
from collections.abc import Sequence
from functools import partial

from art.palette import GOLD, INK, tint
from printables.booklet.blocks import grid, table
from printables.booklet.flow import Block, held
from printables.booklet.props import draw_prop, draw_props, heights
from printables.drawing.geometry import Box
from printables.drawing.motifs import badge
from printables.drawing.pen import Pen
from printables.drawing.text import Style, Text, bold, text_height
from referee.core.figures import Cell, Figure, Panel, Roll, Table

_CAPTION = Style(8.75, leading=1.15)
_CELL = Style(8.5, leading=1.1)
_PAD, _APART = 2.0, 3.0
_TALLEST_WHOLE = 115.0
"""A figure that is taller than this may be split."""


def figure(parts: Figure, width: float, colour: str) -> list[Block]:
    blocks: list[Block] = []
    for part in parts:
        blocks += (
            [_panels([part], width)] if isinstance(part, Panel) else tabled(part, width, colour)
        )
    return _whole(blocks)


def _whole(blocks: list[Block]) -> list[Block]:
    return held(blocks) if sum(block.height for block in blocks) <= _TALLEST_WHOLE else blocks


def strip(parts: Figure, width: float, colour: str) -> list[Block]:
    """Numbered panels, two to a row, as in a comic."""
    panels = [part for part in parts if isinstance(part, Panel)]
    return [
        _panels(panels[at : at + 2], (width - _APART) / 2, at + 1, colour)._replace(gap=_APART)
        for at in range(0, len(panels), 2)
    ]


def _panels(panels: Sequence[Panel], width: float, first: int = 0, colour: str = INK) -> Block:
    """Each of this width, side by side, and numbered from `first` unless that is 0."""
    inner = width - 2 * _PAD
    words = max(text_height(_caption(panel), _CAPTION, inner) for panel in panels)
    below = words + 1.5 if words else 0
    least, most = map(max, zip(*(heights(panel.props, inner) for panel in panels), strict=True))

    def draw(pen: Pen, box: Box) -> None:
        for number, panel in enumerate(panels):
            frame = box._replace(x=box.x + number * (width + _APART), width=width)
            pen.rect(frame, 2.5, fill=tint(GOLD, 0.55), stroke=tint(INK, 0.6), width=0.2)
            caption, stage = frame.inset(_PAD).cut_bottom(words, gap=below - words)
            draw_props(pen, stage, panel.props)
            pen.text(caption, _caption(panel), _CAPTION)
            if first:
                badge(pen, Box(frame.x - 1, frame.y - 1, 6, 6), str(first + number), colour)

    return Block(least + below + 2 * _PAD, draw, gap=2.5, stretch=max(most - least, 3))


def _caption(panel: Panel) -> Text:
    # No line breaks inside the arithmetic.
    caption = re.sub(r"(?<=\d) ([+−×=]) (?=−?\d)", "\xa0\\1\xa0", panel.caption)
    return (bold(f"{panel.lead} "), caption) if panel.lead else caption


def tabled(source: Table, width: float, colour: str) -> list[Block]:
    """A block for the header and for each row."""
    rows = [_words(row, source.named_by(row)) for row in source.rows]
    widths = grid(source.header, rows, source.shares, width, _CELL).widths
    top, *lines = table(source.header, rows, source.shares, width, colour, _CELL)
    blocks = [top]
    for row, line in zip(source.rows, lines, strict=True):
        least = 0 if all(isinstance(cell, str) for cell in row) else 7.5
        draw = partial(_draw_row, line, row, widths)
        height = max(line.height - 0.8, least)
        blocks.append(line._replace(height=height, draw=draw, stretch=1.5 if least else 0.6))
    return _whole(blocks)


def _words(row: Sequence[Cell], name: int | None) -> list[Text]:
    words = (cell if isinstance(cell, str) else "" for cell in row)
    return [(bold(cell),) if at == name else cell for at, cell in enumerate(words)]


def _draw_row(
    line: Block, row: Sequence[Cell], shares: Sequence[float], pen: Pen, box: Box
) -> None:
    line.draw(pen, box)
    for cell, column in zip(row, box.columns(shares), strict=True):
        if not isinstance(cell, str):
            side = 6 if isinstance(cell, Roll) else min(column.width, column.height) - 0.6
            draw_prop(pen, Box.around(*column.centre, side), cell)
