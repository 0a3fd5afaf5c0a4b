"""Draws a row of pictures, cards and dice, each over its label."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from art.palette import CREAM, CRIMSON, INK, WHITE, tint
from printables.drawing.geometry import Box
from printables.drawing.motifs import MUTED, arrow, die
from printables.drawing.pen import Pen
from printables.drawing.text import Style, longest_word, text_height, text_width
from referee.core.figures import THEN, Art, Card, Heap, Prop, Roll

_LABEL = Style(7.5, "bold", MUTED, "centre", 1.05)
_SIGN = Style(11, "display", align="centre")
_APART, _ARROW = 1.2, 5.0
_SIZES = (23, 20, 18, 16, 14, 13, 12, 11, 10, 9)
"""The heights that a row may have."""
_USUAL = 14
_DIE, _CARD, _LABEL_WIDTH = 0.46, 0.74, 1.3
"""Widths, as shares of the row's height."""


class _Arrangement(NamedTuple):
    size: float
    rows: list[list[tuple[Prop, float]]]
    """Each prop, with the width that it and its label take."""
    labels: float

    @property
    def height(self) -> float:
        return len(self.rows) * (self.size + self.labels)


def heights(props: Sequence[Prop], width: float) -> tuple[float, float]:
    """What they need, and the most that they can use."""
    return _arranged(props, width, _USUAL).height, _arranged(props, width, _SIZES[0]).height


def draw_props(pen: Pen, box: Box, props: Sequence[Prop]) -> None:
    options = (_arranged(props, box.width, size) for size in _SIZES)
    size, rows, labels = next(each for each in options if each.height <= box.height + 1e-6)
    for row, line in zip(rows, box.rows(len(rows)), strict=True):
        spare = box.width - sum(needs for _, needs in row)
        apart = min(spare / max(len(row) - 1, 1), max(_APART, spare / len(row)), 7)
        x, y = box.x + (spare - apart * (len(row) - 1)) / 2, line.centre[1] - (size + labels) / 2
        for prop, needs in row:
            art = Box.around(x + needs / 2, y + size / 2, min(needs, _width(prop, size)), size)
            draw_prop(pen, art, prop)
            pen.text(Box(x, art.bottom + 0.7, needs, labels), _label(prop), _LABEL)
            x += needs + apart


def draw_prop(pen: Pen, box: Box, prop: Prop) -> None:
    match prop:
        case Art():
            for picture in (prop.picture, *prop.over):
                pen.picture(picture, box)
            side = box.height * 0.42
            _draw_badge(pen, Box(box.right - side + 0.6, box.y, side, side), prop.badge)
        case Card():
            _draw_card(pen, box, prop)
        case Roll():
            for at, cell in enumerate(box.columns(len(prop.faces))):
                face = Box.around(*cell.centre, min(cell.width, cell.height) * 0.86)
                die(pen, face, prop.faces[at])
                if at in prop.ignored:
                    _cross_off(pen, face)
        case Heap():
            down = ceil(prop.number / prop.across)
            heap = Box.around(*box.centre, box.width, down * box.height / 2)
            for cell in heap.grid(prop.across, down)[: prop.number]:
                sign = _draw_shop(pen, cell.inset(0.25), prop.shop) if prop.shop else cell
                pen.picture(prop.picture, sign)
        case _ if prop == THEN:
            arrow(pen, (box.x, box.centre[1]), (box.right, box.centre[1]))
        case _:
            pen.text(box, prop, _SIGN, "middle")


def _arranged(props: Sequence[Prop], width: float, largest: float) -> _Arrangement:
    """As large as fits in one row, or else small and in several."""
    for size in _SIZES[_SIZES.index(largest) :]:
        apart = max(_APART, (size - _USUAL) / 2)
        rows: list[list[tuple[Prop, float]]] = [[]]
        for prop in props:
            label = min(text_width(_label(prop), _LABEL) + 0.1, max(size * _LABEL_WIDTH, 14))
            word = longest_word(_label(prop), _LABEL) + 0.1
            needs = min(max(_width(prop, size), label, word), width)
            if rows[-1] and sum(each + apart for _, each in rows[-1]) + needs > width:
                rows.append([])
            rows[-1].append((prop, needs))
        if len(rows) == 1:
            break
    labels = max(text_height(_label(prop), _LABEL, needs) for row in rows for prop, needs in row)
    return _Arrangement(size, rows, labels + 0.7 if labels else 0)


def _label(prop: Prop) -> str:
    return "" if isinstance(prop, str) else prop.label


def _width(prop: Prop, size: float) -> float:
    match prop:
        case Art():
            return size
        case Card():
            return size if prop.is_square else size * _CARD
        case Roll():
            return len(prop.faces) * size * _DIE
        case Heap():
            return prop.across * size / 2
    return _ARROW if prop == THEN else text_width(prop, _SIGN) + 0.1


def _cross_off(pen: Pen, face: Box) -> None:
    """Above the die, so that its pips still read."""
    cross = Box.around(face.centre[0], face.y - face.width * 0.3, face.width * 0.32)
    for ends in (cross.corners[::2], cross.corners[1::2]):
        pen.line(*ends, stroke=CRIMSON, width=0.55)


def _draw_shop(pen: Pen, box: Box, colour: str) -> Box:
    """Returns its window."""
    pen.rect(box, 0.4, fill=colour, stroke=INK, width=0.2)
    awning, window = box.inset(box.width * 0.12).cut_top(box.height * 0.18)
    pen.rect(window, fill=CREAM)
    for number, stripe in enumerate(awning.columns(5)):
        pen.rect(stripe, fill=WHITE if number % 2 else colour, stroke=INK, width=0.1)
    return window


def _draw_card(pen: Pen, box: Box, card: Card) -> None:
    corner = Style(box.height * 0.62, "display")
    if card.is_square:
        pen.rect(box, 0.5, fill=tint(card.colour, 0.35), stroke=INK, width=0.5)
        top = box.inset(0.7).cut_top(max(box.height * 0.24, 3))[0]
        pen.picture(card.picture, box.inset(box.width * 0.11).shifted(0, box.height * 0.08))
        number = top.cut_left(top.height * 1.4)[0]
        pen.rect(number, 0.8, fill=WHITE, stroke=INK, width=0.15)
        pen.text(number, card.corner, corner._replace(align="centre"), "middle")
    else:
        pen.rect(box, 1.2, fill=CREAM, stroke=INK)
        top, art = box.inset(0.7).cut_top(max(box.height * 0.24, 3))
        pen.rect(art, 0.8, fill=tint(card.colour, 0.6))
        pen.picture(card.picture, art)
        pen.text(top, card.corner, corner, "middle")
    _draw_badge(pen, top.cut_right(top.height)[0].shifted(0, -0.2), card.badge)


def _draw_badge(pen: Pen, box: Box, picture: str) -> None:
    if picture:
        pen.circle(*box.centre, box.width / 2, fill=WHITE, stroke=INK, width=0.15)
        pen.picture(picture, box.inset(box.width * 0.1))
