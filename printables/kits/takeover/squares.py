"""One square of the track, dressed like a small card."""

from art.palette import CREAM, GOLD, INK, TEAL, WHITE, mix, text_on, tint
from printables.drawing.geometry import Box
from printables.drawing.motifs import outline, rays
from printables.drawing.pen import Pen
from printables.drawing.text import Style, Text, bold, text_height
from referee.games.takeover.layout import NEUTRAL_COLOURS, Cell

SQUARE = 35.5
"""With this side, the built-in board just goes on four sheets of either paper."""
_RADIUS = 2.0
_RULE = Style(7.5, align="centre", leading=1.05)
_LABEL = Style(11, "display", align="centre", leading=1)
_SPECIAL = ("home", "bankrupt", "europe")


def draw_square(pen: Pen, box: Box, cell: Cell) -> None:
    colour = cell.chain.colour if cell.chain else NEUTRAL_COLOURS[cell.kind]
    band = WHITE if cell.kind == "takeout" else colour
    rule: Text = cell.rule
    if cell.chain and cell.kind == "home":
        rule = (bold(cell.chain.name), f"\n{cell.rule}")
    words, rest = box.cut_bottom(text_height(rule, _RULE, box.width - 2) + 2)
    banner, window = rest.cut_bottom(6.2)
    with pen.clipped(box, _RADIUS):
        pen.rect(box, fill=CREAM)
        if cell.kind == "takeout":
            rays(pen, window, mix(TEAL, colour, 0.3), pale=0.78)
        else:
            rays(pen, window, colour, pale=0.08 if cell.kind in _SPECIAL else 0.5)
        if cell.kind == "home":
            pen.circle(*window.centre, window.height * 0.53, fill=tint(colour, 0.85))
        pen.picture(cell.picture, window.inset(0.7))
        pen.rect(banner.inset(-1, 0), fill=band, stroke=INK, width=0.4)
    if pen.low_ink:
        outline(pen, box, _RADIUS)
        if cell.kind in _SPECIAL:
            pen.rect(box.inset(0.3), _RADIUS, stroke=INK, width=0.9)
    pen.text(banner.inset(1.2, 0.4), cell.label, _LABEL._replace(colour=text_on(band)), "middle")
    pen.text(words.inset(1, 0), rule, _RULE, "middle")
    number = Box(box.x + 1, box.y + 1, 5.6, 4.6)
    pen.rect(number, 1.4, fill=GOLD if cell.kind == "europe" else WHITE, stroke=INK)
    pen.text(number, str(cell.number), Style(8.5, "display", align="centre"), "middle")
    if cell.chain:
        draw_emblem(pen, Box(box.right - 9.2, box.y + 0.8, 8.4, 8.4), cell.chain.emblem)


def draw_emblem(pen: Pen, box: Box, emblem: str) -> None:
    # In low-ink the emblem is all that tells whose a thing is, so it stands out on black.
    fill = INK if pen.low_ink else WHITE
    pen.circle(*box.centre, box.width / 2, fill=fill, stroke=INK, solid=pen.low_ink)
    pen.picture(emblem, box.inset(box.width * 0.13))
