"""Ruled tables whose cells take a pencil on paper, and typing on screen."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from art.palette import INK, tint
from printables.booklet.flow import Block
from printables.drawing.fields import text_field, tick_box
from printables.drawing.geometry import Box
from printables.drawing.motifs import GREY, MUTED
from printables.drawing.pen import Pen
from printables.drawing.text import SMALLEST, Style, longest_word, text_height
from referee.text import Text

Cell: TypeAlias = str | bool
WORDS = Style(8, leading=1.05)
FIGURE = Style(9, align="centre", leading=1.05)
_NUMBER = 6.0
_TICK = 3.2


class Column(NamedTuple):
    title: Text
    share: float
    style: Style = FIGURE
    label: Text | None = None
    """What is printed above it, if not its title."""
    ruled: bool = True
    """Whether a line parts it from the column before."""

    @property
    def shown(self) -> Text:
        return self.title if self.label is None else self.label


def cells_of(columns: Sequence[Column], box: Box) -> list[Box]:
    """Right of the row's number. A share is about a millimetre, and grows for a long label."""
    least = Style(SMALLEST, "bold")
    shares = [max(column.share, 1.1 * longest_word(column.shown, least)) for column in columns]
    return box.cut_left(_NUMBER)[1].columns(shares)


def header(columns: Sequence[Column], colour: str, height: float = 5) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        pen.rect(box, fill=tint(colour), stroke=INK, width=0.25)
        for column, cell in zip(columns, cells_of(columns, box), strict=True):
            style = Style(7.5, "bold", align=column.style.align)
            pen.text(
                cell.inset(0.8 if style.align == "left" else 0, 0), column.shown, style, "middle"
            )

    return Block(height, draw, sticks=True)


def row(
    name: str,
    number: int,
    columns: Sequence[Column],
    values: Sequence[Cell],
    width: float,
    height: float,
    colour: str,
) -> Block:
    """It grows to hold what is written in it. Its fields are called "NAME NUMBER, TITLE"."""
    cells = zip(columns, values, cells_of(columns, Box(0, 0, width, 0)), strict=True)
    needs = [text_height(v, c.style, b.width - 1.6) + 1.4 for c, v, b in cells if type(v) is str]

    def draw(pen: Pen, box: Box) -> None:
        if number % 2 == 0:
            pen.rect(box, fill=tint(colour, 0.95))
        pen.rect(box, stroke=GREY, width=0.2)
        figure = Style(9, "display", MUTED, "centre")
        pen.text(box.cut_left(_NUMBER)[0], str(number), figure, "middle")
        for column, value, cell in zip(columns, values, cells_of(columns, box), strict=True):
            field = f"{name} {number}, {column.title}"
            if column.ruled:
                pen.line((cell.x, cell.y), (cell.x, cell.bottom), stroke=GREY, width=0.2)
            if isinstance(value, bool):
                tick_box(pen, field, Box.around(*cell.centre, _TICK), value)
            else:
                text_field(pen, field, cell.inset(0.2), value, column.style, column.style == WORDS)

    return Block(max(height, *needs), draw)


def labelled_field(pen: Pen, name: str, label: Text, box: Box, value: str = "") -> None:
    """A box with its label in the corner."""
    pen.rect(box, 1.5, stroke=INK, width=0.25)
    style = Style(7.5, "bold", MUTED, leading=1)
    top, rest = box.inset(1, 0.6).cut_top(text_height(label, style, box.width - 3.2) + 0.15)
    pen.text(top.inset(0.6, 0), label, style)
    text_field(pen, name, rest, value, Style(11))
