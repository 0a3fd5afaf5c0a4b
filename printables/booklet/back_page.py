"""A rulebook's last page: the summary, and the appendix of whose rule is whose."""

from collections.abc import Mapping
from functools import partial

from art.palette import GOLD, INK, WHITE
from printables.booklet.bands import Band, column_width
from printables.booklet.blocks import BODY, entry, led, paragraph
from printables.booklet.figures import figure
from printables.booklet.flow import Block, held
from printables.booklet.passages import Compositor
from printables.drawing.geometry import Box
from printables.drawing.pen import Pen
from printables.drawing.text import Style, text_height, text_width
from referee.core.figures import SUMMARY
from referee.core.rulebook import ESTIMATES, MARKS, UNOFFICIAL, Mark, Rule, Rulebook
from referee.text import _, sentences
from referee.text.catalogues import caveat

_LARGE = BODY._replace(size=10, leading=1.18)
_SMALL = Style(8)
_LINE = (4, 9, 40, 4)


def back_page(book: Rulebook, setter: Compositor, pages: Mapping[str, int]) -> list[Band]:
    """`pages` says where each rule is taught, by its id."""
    column, colour = setter.column, setter.colour
    words = [
        *(
            entry(str(n), led(step), column, colour, 7, _LARGE)
            for n, step in enumerate(book.turn, 1)
        ),
        *(setter.point(point, 9, _LARGE) for point in book.reminders),
    ]
    summary = [
        *held([block._replace(stretch=4) for block in words]),
        *figure(setter.figures[SUMMARY], column, colour),
    ]
    lines = [_line(rule, pages[rule.id], column_width(setter.width, 3)) for rule in book.appendix]
    credit = paragraph(
        sentences(book.credit, ESTIMATES, UNOFFICIAL, caveat()), setter.width, _SMALL
    )
    return [
        Band(summary, setter.heading(_("At a glance"), "common/logo")),
        Band(lines, setter.heading(_("Appendix: whose rule is whose, and on which page")), 3),
        Band([_key(setter.width), credit], columns=1),
    ]


def _line(rule: Rule, page: int, width: float) -> Block:
    topic = text_height(rule.topic, _SMALL, width * _LINE[2] / sum(_LINE))
    return Block(topic + 1.07, partial(_draw_line, rule, page))


def _draw_line(rule: Rule, page: int, pen: Pen, box: Box) -> None:
    sign, name, topic, folio = box.columns(_LINE)
    _draw_mark(pen, sign, rule.mark)
    pen.text(name, rule.id, _SMALL._replace(font="bold"), "middle")
    pen.text(topic, rule.topic, _SMALL, "middle")
    pen.text(folio, str(page), _SMALL._replace(align="right"), "middle")


def _key(width: float) -> Block:
    shares = [text_width(meaning, _SMALL) + 10 for meaning in MARKS.values()]

    def draw(pen: Pen, box: Box) -> None:
        for (mark, meaning), cell in zip(MARKS.items(), box.columns(shares), strict=True):
            sign, words = cell.cut_left(4)
            _draw_mark(pen, sign, mark)
            pen.text(words.cut_right(2)[1], meaning, _SMALL, "middle")

    return Block(4 if sum(shares) <= width else 7.5, draw)


def _draw_mark(pen: Pen, box: Box, mark: Mark) -> None:
    x, y = box.x + 1.4, box.centre[1]
    if mark == "original":
        pen.circle(x, y, 1.1, fill=INK, solid=True)
    elif mark == "ruling":
        diamond = ((x - 1.4, y), (x, y - 1.4), (x + 1.4, y), (x, y + 1.4))
        pen.polygon(diamond, fill=GOLD, stroke=INK)
    else:
        pen.rect(Box.around(x, y, 2.1), fill=WHITE, stroke=INK)
