"""A rulebook's passages and headings, as blocks."""

from typing import NamedTuple

from art.palette import INK, WHITE, tint
from printables.booklet.bands import column_width
from printables.booklet.blocks import BODY, entry, paragraph
from printables.booklet.figures import figure
from printables.booklet.flow import Block, held
from printables.drawing.geometry import Box
from printables.drawing.motifs import GREY, badge
from printables.drawing.pen import Pen
from printables.drawing.text import Style, Text, bold, text_height
from referee.core.content import Content
from referee.core.figures import Figures
from referee.core.rulebook import Passage, Point, spans

_TITLE = Style(11.5, "display", leading=1.05)
_SPOT, _NUMBER = 16.0, 5.5


class Compositor(NamedTuple):
    """Sets one edition's rulebook. Low ink leaves out the pictures that only decorate."""

    content: Content
    figures: Figures
    colour: str
    width: float
    """Of the page, inside its margins."""

    @property
    def column(self) -> float:
        return column_width(self.width)

    def text(self, source: str) -> Text:
        pieces = spans(source, self.content)
        return tuple(bold(words) if is_bold else words for words, is_bold in pieces)

    def heading(self, title: str, picture: str = "") -> Block:
        """Across the page, with its picture standing in front."""

        def draw(pen: Pen, box: Box) -> None:
            bar, _ = box.cut_bottom(9)
            pen.rect(bar, 2.5, fill=self.colour, stroke=GREY if pen.low_ink else INK)
            pen.text(bar.inset(4, 0.8), title, Style(14, "display", WHITE, leading=1), "middle")
            art = Box.around(box.right - 12, box.centre[1] + 0.5, box.height + 1)
            if picture and not pen.low_ink:
                pen.circle(*art.centre, art.width / 2, fill=tint(self.colour, 0.85), stroke=INK)
                pen.picture(picture, art.inset(0.4))

        return Block(12 if picture else 9, draw, gap=3, bookmark=title)

    def passage(self, passage: Passage, number: int = 0) -> list[Block]:
        """It stays in one column with its figure, or with the start of a long table."""
        first, *more = passage.text.split("\n")
        blocks = [
            self._opening(passage, first, number),
            *(paragraph(self.text(text), self.column, gap=1.6) for text in more),
            *map(self.point, passage.points),
        ]
        shown = figure(self.figures.get(passage.figure, ()), self.column, self.colour)
        if shown and not passage.points[3:]:
            return [*(block._replace(sticks=True) for block in blocks), *shown]
        return [*held(blocks), *shown]

    def point(self, point: Point, side: float = 8.5, style: Style = BODY) -> Block:
        words = entry("", self.text(point.text), self.column, side=side, style=style)

        def draw(pen: Pen, box: Box) -> None:
            words.draw(pen, box)
            bullet, _ = box.cut_left(side)
            if pen.low_ink:
                pen.circle(*bullet.centre, 0.9, stroke=INK)
            else:
                pen.picture(point.picture, bullet)

        return Block(words.height, draw, gap=1.6)

    def question(self, passage: Passage) -> list[Block]:
        style = BODY._replace(font="bold", colour=self.colour)
        asked = paragraph(passage.title, self.column, style, gap=3)
        return held([asked, paragraph(self.text(passage.text), self.column, gap=0.9)])

    def _opening(self, passage: Passage, source: str, number: int) -> Block:
        text, style = self.text(source), _TITLE._replace(colour=self.colour)
        width = self.column - (_SPOT + 2 if passage.picture else 0)
        indent = _NUMBER + 1.8 if number else 0
        title = max(text_height(passage.title, style, width - indent), _NUMBER * bool(number))

        def draw(pen: Pen, box: Box) -> None:
            words, art = box.cut_left(width, gap=2)
            head, body = words.cut_top(title, gap=1.2)
            if number:
                badge(pen, head.cut_left(_NUMBER)[0], str(number), self.colour)
            pen.text(head.cut_left(indent)[1], passage.title, style, "middle")
            pen.text(body, text, BODY)
            if not pen.low_ink:
                pen.picture(passage.picture, art)

        height = max(title + 1.2 + text_height(text, BODY, width), _SPOT * bool(passage.picture))
        return Block(height, draw, gap=3.8, anchor=passage.title)
