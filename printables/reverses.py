"""The back of a sheet that cannot share it, in a file that is printed two-sided throughout."""

from functools import partial

from art.palette import tint
from printables.drawing.geometry import Box, Size
from printables.drawing.motifs import GREY, MUTED, PAGE_MARGIN
from printables.drawing.names import printable
from printables.drawing.pen import Pen
from printables.drawing.text import Style, text_width
from printables.parts import Page, Part
from referee.text import _

_LINE_PITCH, _LABEL_PITCH, _EMBLEM = 9.0, 14.0, 40.0
_LABEL = Style(7, colour=tint(MUTED, 0.45), align="centre")


def reverse(size: Size, game: str, part: Part, stock: str, low_ink: bool) -> Page:
    """Paper is ruled for notes, and a board has an emblem. Small pieces are labelled all over."""
    label = printable(f"{game} · {part.title}")
    if stock == "paper" or low_ink:
        return Page(size, partial(_draw_notes if stock == "paper" else _draw_foot, label))
    if part.pieces > 1:
        return Page(size, partial(_draw_labels, label))
    return Page(size, partial(_draw_emblem, part.picture, label))


def _draw_notes(label: str, pen: Pen) -> None:
    title, room = pen.page.inset(PAGE_MARGIN).cut_top(10)
    pen.text(title, _("Notes"), Style(18, "display", MUTED))
    for line in range(1, int((room.height - 8) / _LINE_PITCH)):
        y = room.y + line * _LINE_PITCH
        pen.line((room.x, y), (room.right, y), stroke=GREY, width=0.1)
    _draw_foot(label, pen)


def _draw_foot(label: str, pen: Pen) -> None:
    pen.text(pen.page.inset(PAGE_MARGIN).cut_bottom(7)[0], label, _LABEL, "bottom")


def _draw_emblem(picture: str, label: str, pen: Pen) -> None:
    art = Box.around(*pen.page.centre, _EMBLEM)
    pen.picture(picture, art)
    words = pen.page.inset(PAGE_MARGIN)._replace(y=art.bottom + 2, height=12)
    pen.text(words, label, Style(12, "display", MUTED, "centre"))


def _draw_labels(label: str, pen: Pen) -> None:
    room = pen.page.inset(PAGE_MARGIN)
    across = max(1, int(room.width / (text_width(label, _LABEL) + 4)))
    for cell in room.grid(across, int(room.height / _LABEL_PITCH)):
        pen.text(cell, label, _LABEL, "middle")
