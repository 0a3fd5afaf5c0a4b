"""The shapes that make every kit look like one family."""

from math import atan2, cos, hypot, sin, tau

from art.palette import CREAM, INK, PURPLE, WHITE, text_on, tint
from printables.drawing.geometry import Box, Point
from printables.drawing.pen import Pen
from printables.drawing.text import Style, Text

GREY = "#9a939e"
MUTED = "#5d4f64"
PAGE_MARGIN = 12.0
_RAYS = 14
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def outline(pen: Pen, box: Box, radius: float = 2.5) -> None:
    pen.rect(box, radius, stroke=INK, width=0.3 if pen.low_ink else 0.55)


def panel(pen: Pen, box: Box, fill: str = CREAM, radius: float = 2.5) -> None:
    pen.rect(box, radius, fill=fill)
    outline(pen, box, radius)


def rays(
    pen: Pen,
    box: Box,
    colour: str,
    radius: float = 0,
    pale: float = 0.72,
    focus: Point | None = None,
) -> None:
    """A sunburst in two tints of a colour, from the middle or from a focus."""
    if pen.low_ink:
        pen.rect(box, radius, fill=WHITE)
        return
    x, y = focus or box.centre
    reach = 2 * hypot(*box.size)
    # From one end of a band, few rays cross it, so there are more of them.
    count = _RAYS * 2 if focus else _RAYS
    points = []
    for ray in range(count):
        edges = (tau * (ray - 0.25) / count, tau * (ray + 0.25) / count)
        points += [(x, y), *((x + reach * cos(a), y + reach * sin(a)) for a in edges)]
    with pen.clipped(box, radius):
        pen.rect(box, fill=tint(colour, pale))
        pen.polygon(points, fill=tint(colour, pale + 0.1))


def ribbon(pen: Pen, box: Box, text: Text, size: float = 16, colour: str = INK) -> None:
    """A banner with notched ends."""
    notch, middle = min(box.height * 0.16, 4), box.centre[1]
    top_left, top_right, bottom_right, bottom_left = box.corners
    right, left = (box.right - notch, middle), (box.x + notch, middle)
    shape = (top_left, top_right, right, bottom_right, bottom_left, left)
    pen.polygon(shape, fill=colour, stroke=INK)
    style = Style(size, "display", text_on(colour), "centre", leading=1.02)
    pen.text(box.inset(notch + 1.2, 0.7), text, style, "middle")


def badge(pen: Pen, box: Box, text: Text, colour: str = INK) -> None:
    """A number or letter in a disc."""
    pen.circle(*box.centre, box.width / 2, fill=colour, stroke=INK)
    style = Style(box.width * 1.9, "display", text_on(colour), "centre")
    pen.text(box.inset(0.3), text, style, "middle")


def die(pen: Pen, box: Box, face: int) -> None:
    pen.rect(box, box.width * 0.2, fill=WHITE, stroke=INK, width=box.width * 0.055)
    cells = box.inset(box.width * 0.14).grid(3, 3)
    for cell in _PIPS[face - 1]:
        pen.circle(*cells[cell].centre, box.width * 0.09, fill=INK, solid=True)


def arrow(pen: Pen, start: Point, end: Point, width: float = 0.6, colour: str = INK) -> None:
    angle = atan2(end[1] - start[1], end[0] - start[0])

    def behind(length: float, swing: float) -> Point:
        return end[0] - length * cos(angle + swing), end[1] - length * sin(angle + swing)

    pen.line(start, behind(width * 3, 0), stroke=colour, width=width)
    head = (end, behind(width * 4.5, 0.5), behind(width * 4.5, -0.5))
    pen.polygon(head, fill=colour, solid=True)


def cut_line(pen: Pen, *points: Point) -> None:
    pen.line(*points, width=0.25)


def fold_line(pen: Pen, start: Point, end: Point) -> None:
    pen.line(start, end, stroke=GREY, width=0.25, dash=(1.6, 1.2))


def heading(
    pen: Pen, title: Text, subtitle: Text, picture: str, colour: str = PURPLE, height: float = 22
) -> Box:
    """The band at the top of a sheet. Returns the room beneath it, inside the margins."""
    band, rest = pen.page.inset(PAGE_MARGIN).cut_top(height, gap=5)
    art, words = band.inset(3, 1.2).cut_left(height - 2.4, gap=3)
    rays(pen, band, colour, 3, focus=art.centre)
    outline(pen, band, 3)
    pen.picture(picture, art)
    above, below = words.rows((3, 2), gap=0.8)
    pen.text(above, title, Style(height, "display"), "bottom")
    pen.text(below, subtitle, Style(min(13, height * 0.48)))
    return rest
