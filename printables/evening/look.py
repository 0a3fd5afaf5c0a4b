"""What an evening's pages share."""

from collections.abc import Iterable

from art.palette import CRIMSON, WHITE
from printables.drawing.geometry import Box
from printables.drawing.motifs import GREY, MUTED
from printables.drawing.names import printable, replacements
from printables.drawing.pen import Pen
from printables.drawing.text import SMALLEST, Style, shortened


def write_name(pen: Pen, box: Box, name: str, style: Style) -> None:
    """Whatever someone typed, made to fit."""
    pen.text(box, shortened(printable(name), style, box.size), style, "middle")


def explain_names(pen: Pen, box: Box, names: Iterable[str]) -> None:
    pen.text(box, replacements(names), Style(SMALLEST, colour=MUTED, align="centre"), "middle")


def checks(pen: Pen, strip: Box, colour: str = CRIMSON) -> None:
    """A diner's chequered trim, two squares deep."""
    pen.rect(strip, fill=WHITE)
    across = round(2 * strip.width / strip.height)
    for row, line in enumerate(strip.rows(2)):
        for square in line.columns(across)[row::2]:
            pen.rect(square, fill=colour, stroke=GREY if pen.low_ink else "", width=0.1)
    pen.rect(strip, stroke=colour, width=0.25)
