"""Headings, paragraphs, steps and tables, each measured for a column of a given width."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from art.palette import INK, PURPLE, WHITE, tint
from printables.booklet.flow import Block
from printables.drawing.geometry import Box
from printables.drawing.motifs import GREY, badge
from printables.drawing.pen import Pen
from printables.drawing.text import Style, Text, bold, longest_word, text_height

BODY = Style(9.5, leading=1.24)
_CELL = Style(8.5, leading=1.15)
_PAD = 1.3
_SQUEEZES = ((0, _PAD), (0, 0.7), (0.75, 0.7), (1.5, 0.4))
"""Points off a table's type, and the padding of its cells."""
_INDENT = 3.0
_ROW_PICTURE = 7.0


def led(step: str) -> Text:
    """With the words before its colon in bold."""
    lead, colon, rest = step.partition(": ")
    return (bold(lead + colon), rest) if colon else step


def subheading(title: Text) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        pen.text(box, title, Style(13, "display"))

    return Block(5, draw, gap=4, sticks=True)


def paragraph(text: Text, width: float, style: Style = BODY, gap: float = 2.2) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        pen.text(box, text, style)

    return Block(text_height(text, style, width), draw, gap)


def bullet(text: Text, width: float, style: Style = BODY) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        dot, words = box.cut_left(_INDENT)
        pen.text(dot, "•", style)
        pen.text(words, text, style)

    return Block(text_height(text, style, width - _INDENT), draw, gap=1.6)


def entry(
    icon: str, text: Text, width: float, colour: str = PURPLE, side: float = 6, style: Style = BODY
) -> Block:
    """Words beside a picture, or beside a step's number."""

    def draw(pen: Pen, box: Box) -> None:
        beside, words = box.cut_left(side, gap=2.5)
        if icon.isdigit():
            badge(pen, Box.around(*beside.centre, side), icon, colour)
        else:
            pen.picture(icon, beside)
        pen.text(words, text, style, "middle")

    return Block(max(side, text_height(text, style, width - side - 2.5)), draw, gap=2.2)


class Grid(NamedTuple):
    widths: list[float]
    """Of a table's columns."""
    style: Style
    pad: float
    """At each side of a cell."""


def grid(
    header: Sequence[Text],
    rows: Sequence[Sequence[Text]],
    shares: Sequence[float],
    width: float,
    style: Style,
) -> Grid:
    """A column too narrow for a word takes from the others. Failing that, all is set tighter."""
    usual = [width * share / sum(shares) for share in shares]
    for smaller, pad in _SQUEEZES:
        cell = style._replace(size=style.size - smaller)
        top = cell._replace(font="bold")
        least = [
            # One with no words has pictures.
            word + 2 * pad if word else min(has, _ROW_PICTURE)
            for has, title, *cells in zip(usual, header, *rows, strict=True)
            for word in [max([longest_word(title, top), *(longest_word(c, cell) for c in cells)])]
        ]
        if sum(least) <= width:
            spare = [max(has - needs, 0) for has, needs in zip(usual, least, strict=True)]
            kept = (width - sum(least)) / (sum(spare) or 1)
            return Grid([a + b * kept for a, b in zip(least, spare, strict=True)], cell, pad)
    return Grid(usual, style, _PAD)


def table(
    header: Sequence[Text],
    rows: Sequence[Sequence[Text]],
    shares: Sequence[float],
    width: float,
    colour: str = PURPLE,
    style: Style = _CELL,
    pictures: Sequence[str] = (),
) -> Iterator[Block]:
    """A block for each row, as tall as its longest cell. `shares` are the columns' proportions."""
    indent = _ROW_PICTURE + _PAD if pictures else 0
    widths, style, pad = grid(header, rows, shares, width - indent, style)

    def row(cells: Sequence[Text], fill: str, style: Style, picture: str = "") -> Block:
        def draw(pen: Pen, box: Box) -> None:
            pen.rect(box, fill=fill)
            beside, words = box.cut_left(indent)
            pen.picture(picture, beside.inset(0.4))
            for cell, column in zip(cells, words.columns(widths), strict=True):
                pen.text(column.inset(pad, 0), cell, style, "middle")
            pen.line((box.x, box.bottom), (box.right, box.bottom), stroke=GREY, width=0.2)

        tallest = max(
            text_height(c, style, w - 2 * pad) for c, w in zip(cells, widths, strict=True)
        )
        return Block(max(tallest + 2 * _PAD, _ROW_PICTURE * bool(picture)), draw)

    top = row(header, INK, style._replace(font="bold", colour=WHITE))._replace(gap=2.5, sticks=True)
    yield top
    for number, cells in enumerate(rows):
        fill = tint(colour, 0.9) if number % 2 else WHITE
        yield row(cells, fill, style, pictures[number] if pictures else "")._replace(header=top)
