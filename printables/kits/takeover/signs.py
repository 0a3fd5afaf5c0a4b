"""A signpost in the sea for each region, with what its leader gains (FT28)."""

from math import dist

from art.palette import INK
from printables.drawing.geometry import Box, Point
from printables.drawing.motifs import panel
from printables.drawing.pen import Pen
from printables.drawing.text import Style, text_height
from referee.games.takeover.regions import REGIONS, Region
from referee.text import Message

SIGNS: dict[str, tuple[Box, Point]] = {
    "west": (Box(2.5, 170, 28.5, 33), (25, 157)),
    "plains": (Box(70, 49.5, 66, 17), (96.75, 75)),
    "midwest": (Box(143, 49.5, 66, 17), (158.75, 75)),
    "southwest": (Box(72, 223, 51, 21), (96.75, 210)),
    "south": (Box(164, 223, 46.5, 21), (189.75, 210)),
    "northeast": (Box(282, 13, 43, 22), (298.25, 48.5)),
}
"""Where each stands inside the track, and the spot in its region that it points to."""
_NOTE = Message("Executive rules: its leader’s benefit")
_SMALL = Style(7, "italic", align="centre", leading=1)


def draw_signs(pen: Pen) -> None:
    for region in REGIONS:
        _draw_sign(pen, region, *SIGNS[region.id])


def _draw_sign(pen: Pen, region: Region, box: Box, spot: Point) -> None:
    foot = min((spot[0], box.y), (spot[0], box.bottom), key=lambda end: dist(end, spot))
    pen.line(foot, spot, stroke=INK, width=0.9)
    pen.circle(*spot, 1.2, fill=INK, solid=True)
    panel(pen, box, region.colour, 3)
    room = box.inset(1.6, 1)
    name, rest = room.cut_top(5.4)
    note, words = rest.cut_bottom(text_height(_NOTE, _SMALL, rest.width) + 0.5)
    pen.text(name, region.name, Style(13, "display", align="centre"), "middle")
    pen.text(words, region.benefit, Style(9.5, "bold", align="centre", leading=1), "middle")
    pen.text(note, _NOTE, _SMALL, "middle")
