"""The champion's certificate."""

from collections.abc import Sequence
from functools import partial
from math import cos, sin, tau
from typing import NamedTuple

from art.palette import CREAM, CRIMSON, GOLD, INK, PURPLE, WHITE, tint
from printables.drawing.geometry import Box
from printables.drawing.motifs import GREY, MUTED, PAGE_MARGIN, badge, outline, panel, rays, ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.evening.look import checks, explain_names, write_name
from printables.options import PAPERS, Paper
from printables.parts import Page
from printables.pdf import loose_pdf
from referee.text import Message, _

_LISTED = 5
_MEDALS = {1: GOLD, 2: "#d5dbe6", 3: "#e0a370"}
_SEAL_POINTS = 22
_CITATION = Message(
    "who out-ate, out-bid and out-rotted the whole room, and may henceforth take the last fry "
    "without asking."
)
_SHARED_CITATION = Message(
    "who out-ate, out-bid and out-rotted very nearly the whole room, and must henceforth go "
    "shares in the last fry."
)


class Standing(NamedTuple):
    place: int
    name: str
    points: str


def certificate(
    evening: str,
    day: str,
    champions: Sequence[str],
    standings: Sequence[Standing],
    *,
    paper: Paper = "a4",
    low_ink: bool = False,
) -> bytes:
    """A page for each champion. With none, one page with a line to write the name on."""
    draw = partial(_draw, evening, day, standings, len(champions) > 1)
    pages = [Page(PAPERS[paper], partial(draw, name)) for name in champions or [""]]
    return loose_pdf(_("{evening}: champion’s certificate", evening=evening), pages, low_ink)


def _draw(
    evening: str, day: str, standings: Sequence[Standing], shared: bool, champion: str, pen: Pen
) -> None:
    frame = pen.page.inset(PAGE_MARGIN)
    pen.rect(frame, 6, fill=PURPLE)
    outline(pen, frame, 6)
    inner = frame.inset(4)
    stage, rest = inner.cut_top(inner.height - 170)
    with pen.clipped(inner, 3):
        pen.rect(inner, fill=CREAM)
        rays(pen, stage, GOLD, pale=0.45)
        checks(pen, inner.cut_bottom(6)[0])
    outline(pen, inner, 3)
    _draw_stage(pen, stage.inset(4, 3).cut_bottom(7)[1])
    title = _("Joint champion of the Food Court") if shared else _("Champion of the Food Court")
    ribbon(pen, Box.around(stage.centre[0], stage.bottom, frame.width + 5, 20), title, 32, CRIMSON)

    body = rest.inset(9, 0).cut_top(13)[1].cut_bottom(6)[1]
    lead, name, citation, when, _gap, foot, note = body.rows((8, 36, 14, 19, 4, 64, 6))
    said = Style(13, "italic", align="centre")
    pen.text(lead, _("The Order of the Golden Spork bows its prongs to"), said, "middle")
    write_name(pen, name.inset(0, 1.5), champion, Style(72, "display", PURPLE, "centre", 1.05))
    pen.line(name.corners[3], name.corners[2], stroke=GOLD, width=0.9)
    pen.text(citation.inset(14, 0), _SHARED_CITATION if shared else _CITATION, said, "bottom")
    occasion, date = when.cut_top(3)[1].rows((10, 6))
    write_name(pen, occasion, evening, Style(19, "display", align="centre"))
    write_name(pen, date, day, Style(12, colour=MUTED, align="centre"))
    table, witness = foot.columns((3, 2), gap=7)
    _draw_standings(pen, table, standings)
    _draw_witness(pen, witness)
    explain_names(pen, note, [evening, champion, *(line.name for line in standings[:_LISTED])])


def _draw_stage(pen: Pen, box: Box) -> None:
    left, middle, right = box.columns((3, 5, 3))
    pen.picture("common/trophy", middle)
    pen.picture("characters/spork", left.cut_bottom(left.width)[0])
    pen.picture("characters/chip", right.cut_bottom(right.width)[0])


def _draw_standings(pen: Pen, box: Box, standings: Sequence[Standing]) -> None:
    panel(pen, box, WHITE)
    head, *rows = box.inset(3.5, 2).rows(min(max(len(standings), 3), _LISTED) + 1)
    pen.text(head, _("The pecking order"), Style(13, "display"), "middle")
    pen.text(head, _("Points"), Style(9, colour=MUTED, align="right"), "middle")
    for (place, name, points), row in zip(standings, rows, strict=False):
        pen.line(*row.corners[:2], stroke=GREY, width=0.15)
        medal, who, score = row.columns((8, 66, 16), gap=2)
        badge(pen, Box.around(*medal.centre, 7), str(place), _MEDALS.get(place, tint(PURPLE)))
        write_name(pen, who.inset(0, 0.4), name, Style(13, "bold", leading=1.05))
        write_name(pen, score, points, Style(13, "display", align="right"))


def _draw_witness(pen: Pen, box: Box) -> None:
    words, above = box.cut_bottom(5)
    x, y = above.cut_top(44)[0].centre
    turns = [tau * point / (2 * _SEAL_POINTS) for point in range(2 * _SEAL_POINTS)]
    reaches = (22, 19.5) * _SEAL_POINTS
    edge = [(x + r * cos(turn), y + r * sin(turn)) for r, turn in zip(reaches, turns, strict=True)]
    pen.polygon(edge, fill=GOLD, stroke=INK, width=0.55)
    pen.circle(x, y, 17.5, fill=tint(GOLD, 0.6), stroke=INK)
    pen.picture("common/logo", Box.around(x, y, 27))
    pen.line(*words.corners[:2])
    pen.text(
        words, _("Signed by the host, or in ketchup"), Style(9, "italic", MUTED, "centre"), "bottom"
    )
