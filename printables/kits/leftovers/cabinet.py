"""The fridge's body: its enamel, name, feet and lamp."""

from math import cos, radians, sin

from art.palette import GOLD, INK, WHITE, mix, tint
from printables.drawing.geometry import Box
from printables.drawing.motifs import ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.kits.leftovers.layout import CROWN, SEAM_X
from printables.kits.leftovers.look import COLOUR, ENAMEL
from printables.kits.leftovers.shapes import STEEL, glint, moulded, solid, tapered
from referee.games.leftovers import GAME

_WALL = 7.2
_BACK = mix(COLOUR, INK, 0.35)


def draw_cabinet(pen: Pen, inside: Box) -> None:
    body = Box(inside.x - _WALL, 3, inside.width + 2 * _WALL, inside.bottom + 3)
    for x in (body.x + 16, body.right - 42):
        moulded(pen, tapered(Box(x, body.bottom - 2, 26, 7.2), bottom=4), 2, mix(STEEL, INK, 0.6))
    # The shoulders are rounder than the base.
    (left, top), (right, _), *base = body.corners
    shoulders = ((left, top + 44), (left, top), (right, top), (right, top + 44))
    hips = ((right, body.bottom - 12), *base, (left, body.bottom - 12))
    moulded(pen, (*shoulders, *hips), 22, ENAMEL, 1.4)
    for y, length in ((26, 50), (80, 9), (140, 80)):
        glint(pen, Box(body.x + 1.7, y, 1.6, length), tint(ENAMEL, 0.7))
    draw_hollow(pen, inside, _BACK)
    _draw_lamp(pen, inside.centre[0], inside.y)
    _draw_name(pen)


def draw_hollow(pen: Pen, box: Box, fill: str) -> None:
    solid(pen, box.inset(-2.4), 6, WHITE)
    solid(pen, box, 4, fill)


def _draw_name(pen: Pen) -> None:
    left, right = CROWN.inset(5, 0).cut_left(SEAM_X - CROWN.x - 8, gap=7)
    art, title = left.cut_left(25, gap=2)
    pen.picture(GAME.picture, art.shifted(0, -1))
    ribbon(pen, title.inset(0, 3.5).shifted(0, -1), GAME.title, 38)
    pen.text(right.shifted(0, -1), GAME.tagline, Style(17, "display", align="centre"), "middle")


def _draw_lamp(pen: Pen, x: float, y: float) -> None:
    with pen.clipped(Box(x - 70, y + 0.35, 140, 16.5)):
        if not pen.low_ink:
            for reach, share in ((66, 0.2), (48, 0.45), (30, 0.8)):
                glow = tapered(Box(x - reach, y, 2 * reach, 17), top=reach - 8)
                pen.polygon(glow, fill=mix(_BACK, tint(GOLD, 0.4), share))
        for angle in map(radians, (-15, 15, 42, 138, 165, 195)):
            pen.line(*((x + r * cos(angle), y + 8 + r * sin(angle)) for r in (8, 12)), width=0.6)
    moulded(pen, tapered(Box(x - 7, y, 14, 15), top=4.5), 7, tint(GOLD, 0.5))
    glint(pen, Box(x - 3.2, y + 7, 1.3, 4))
    solid(pen, Box(x - 7, y - 1, 14, 4.2), 1.5, STEEL)
