"""A sign that folds into a tent, and reads from either side of its table."""

from itertools import groupby
from typing import NamedTuple

import segno

from art.palette import BLUE, CRIMSON, GREEN, INK, ORANGE, PURPLE, TEAL, WHITE
from printables.drawing.geometry import Box
from printables.drawing.motifs import MUTED, PAGE_MARGIN, fold_line, outline, panel, rays, ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.evening.look import checks, explain_names, write_name
from referee.text import Message, _

_FACE = 104.0
"""From the ridge to the foot. What is left of the sheet folds under."""
_QUIET = 4
"""The blank modules that a scanner needs round a code."""
_LOOKS = (
    (PURPLE, "common/logo"),
    (TEAL, "characters/ladle"),
    (ORANGE, "characters/nutmeg"),
    (BLUE, "characters/toastbot"),
    (CRIMSON, "characters/waffles"),
    (GREEN, "characters/chip"),
)
_HOW = Message(
    "Fold on the three dashed lines, with the print outside. Tape the two ends together beneath."
)


class TableSign(NamedTuple):
    name: str
    link: str
    """What a phone opens to join the table. Empty for a sign with no code."""


def draw_sign(evening: str, number: int, sign: TableSign, pen: Pen) -> None:
    room, ridge = pen.page.inset(PAGE_MARGIN), pen.page.centre[1]
    for y in (ridge - _FACE, ridge, ridge + _FACE):
        fold_line(pen, (room.x, y), (room.right, y))
    for top, turn in ((ridge - _FACE, 180), (ridge, 0)):
        with pen.turned(Box(room.x, top, room.width, _FACE).inset(0, 5), turn) as face:
            _draw_face(pen, face, evening, sign, *_LOOKS[number % len(_LOOKS)])
    how, note = Box(room.x, ridge + _FACE + 4, room.width, 12).rows(2)
    pen.text(how, _HOW, Style(10, colour=MUTED, align="centre"), "middle")
    explain_names(pen, note, [evening, sign.name])


def _draw_face(
    pen: Pen, box: Box, evening: str, sign: TableSign, colour: str, picture: str
) -> None:
    trim, above = box.cut_bottom(7)
    words = above.inset(6, 5)
    if sign.link:
        code, words = words.cut_right(58, gap=5)
    top, name = words.cut_top(30, gap=2)
    art, titles = top.cut_left(30, gap=3)
    with pen.clipped(box, 4):
        rays(pen, above, colour, focus=art.centre)
        checks(pen, trim, colour)
    outline(pen, box, 4)
    pen.picture(picture, art)
    banner, occasion = titles.inset(0, 2).rows(2, gap=1)
    ribbon(pen, banner, _("Reserved for trouble"), 20)
    write_name(pen, occasion, evening, Style(14, "display", align="centre", leading=1.05))
    write_name(pen, name, sign.name, Style(96, "display", align="centre", leading=1))
    if sign.link:
        panel(pen, code, WHITE, 3)
        square, caption = code.inset(1.5).cut_top(code.width - 3)
        _draw_code(pen, square, sign.link)
        invitation, address = caption.inset(1.5, 0).rows((2, 3))
        pen.text(invitation, _("For this table’s tablet"), Style(14, "display", align="centre"))
        write_name(pen, address, sign.link, Style(8, colour=MUTED, align="centre", leading=1.05))


def _draw_code(pen: Pen, box: Box, link: str) -> None:
    rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=_QUIET)]
    module = box.width / len(rows)
    for down, row in enumerate(rows):
        across = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                bar = Box(box.x + across * module, box.y + down * module, length * module, module)
                # A hair larger, or a viewer shows pale lines between the rows.
                pen.rect(bar.inset(-0.02), fill=INK, solid=True)
            across += length
