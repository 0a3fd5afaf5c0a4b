"""Headings, paragraphs, steps and tables, each measured for a column of a given width."""

from collections.abc import Iterator, Sequence

from art.palette import INK, PURPLE, WHITE, tint
from printables.booklet.flow import Block
from printables.drawing.geometry import Box
from printables.drawing.motifs import GREY, badge
from printables.drawing.pen import Pen
from printables.drawing.text import Style, Text, bold, longest_word, text_height

BODY = Style(9.5, leading=1.24)
_CELL = Style(8.5, leading=1.15)
_PAD = 1.3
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


def widened(
    shares: Sequence[float],
    header: Sequence[Text],
    rows: Sequence[Sequence[Text]],
    width: float,
    style: Style,
) -> list[float]:
    """A table's columns. One that is too narrow for a word takes from those with room to spare."""
    top, usual = style._replace(font="bold"), [width * share / sum(shares) for share in shares]
    least = [
        max([longest_word(title, top), *(longest_word(cell, style) for cell in cells)]) + 2 * _PAD
        for title, *cells in zip(header, *rows, strict=True)
    ]
    if sum(least) > width:
        return usual
    spare = [max(has - needs, 0) for has, needs in zip(usual, least, strict=True)]
    kept = (width - sum(least)) / (sum(spare) or 1)
    return [needs + extra * kept for needs, extra in zip(least, spare, strict=True)]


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
    shares = widened(shares, header, rows, width - indent, style)
    widths = [column.width - 2 * _PAD for column in Box(0, 0, width - indent, 0).columns(shares)]

    def row(cells: Sequence[Text], fill: str, style: Style, picture: str = "") -> Block:
        def draw(pen: Pen, box: Box) -> None:
            pen.rect(box, fill=fill)
            beside, words = box.cut_left(indent)
            pen.picture(picture, beside.inset(0.4))
            for cell, column in zip(cells, words.columns(shares), strict=True):
                pen.text(column.inset(_PAD, 0), cell, style, "middle")
            pen.line((box.x, box.bottom), (box.right, box.bottom), stroke=GREY, width=0.2)

        tallest = max(text_height(c, style, w) for c, w in zip(cells, widths, strict=True))
        return Block(max(tallest + 2 * _PAD, _ROW_PICTURE * bool(picture)), draw)

    top = row(header, INK, style._replace(font="bold", colour=WHITE))._replace(gap=2.5, sticks=True)
    yield top
    for number, cells in enumerate(rows):
        fill = tint(colour, 0.9) if number % 2 else WHITE
        yield row(cells, fill, style, pictures[number] if pictures else "")._replace(header=top)
