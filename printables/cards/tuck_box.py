"""A tuck box, sized from the number of cards."""

from functools import partial
from math import cos, pi, sin
from typing import NamedTuple

from art.palette import INK, WHITE, text_on, tint
from printables.cards.deck import Deck
from printables.drawing.geometry import MARGIN, Box, Point, Size
from printables.drawing.motifs import MUTED, cut_line, fold_line
from printables.drawing.pen import Pen
from printables.drawing.text import Style, bold
from printables.errors import PrintError
from printables.options import PAPER_NAMES, Options
from printables.parts import Page
from referee.text import Message, _

_PLAY = 1.5
_SHALLOWEST = 8.0
_GLUE, _TUCK, _DUST, _NOTCH = 9.0, 14.0, 12.0, 7.0
_NOTES = 16.0


class _Net(NamedTuple):
    """The box, opened flat. The lid hangs from the back, and tucks in behind the front."""

    front: Box
    right: Box
    back: Box
    left: Box
    glue: Box
    lid: Box
    base: Box


def inside_size(cards: int, card: Size, thickness: float) -> tuple[float, float, float]:
    """Width, height and depth."""
    return card.width + _PLAY, card.height + _PLAY, max(_SHALLOWEST, cards * thickness + _PLAY)


def tuck_box(deck: Deck, card: Size, options: Options) -> list[Page]:
    cards = len(deck.cards) + deck.spare_room
    width, height, depth = inside_size(cards, card, options.card_thickness)
    flat = Size(2 * (width + depth) + _GLUE, height + 2 * (depth + _TUCK))
    for page in (options.page, options.page.turned):
        notes, room = page.box.inset(MARGIN + 0.5).cut_top(_NOTES)
        if flat.width <= room.width and flat.height <= room.height:
            body = Box.around(*room.centre, flat.width, height)
            front, right, back, left, glue = body.columns((width, depth, width, depth, _GLUE))
            lid, base = (Box(back.x, y, width, depth) for y in (body.y - depth, body.bottom))
            net = _Net(front, right, back, left, glue, lid, base)
            return [Page(page, partial(_draw, deck, cards, net, notes))]
    raise PrintError(
        Message(
            "a box for {n:# card|# cards} of {thickness:g} mm opens out to {size}, which does "
            "not fit {paper}. Leave this box out, or choose smaller or thinner cards.",
            n=cards,
            thickness=options.card_thickness,
            size=f"{flat.width:.0f} × {flat.height:.0f} mm",
            paper=PAPER_NAMES[options.paper],
        )
    )


def _draw(deck: Deck, cards: int, net: _Net, notes: Box, pen: Pen) -> None:
    design = deck.cards[0].back
    edge = _edge(net)
    pen.polygon(edge, fill=tint(design.colour, 0.85))
    for side in (net.front, net.right, net.back, net.left, net.lid, net.base):
        pen.rect(side, fill=design.colour)
    design.draw(pen, net.front.inset(0, 1.5).shifted(0, 1.5))
    design.draw(pen, net.back)
    label = Style(14, "display", text_on(design.colour), "centre", leading=1)
    for side, turn in ((net.right, 90), (net.left, -90), (net.lid, 180), (net.base, 0)):
        with pen.turned(side, turn) as box:
            words = _("{n:# card|# cards}", n=cards) if side is net.base else deck.title
            pen.text(box.inset(2.5, 1), words, label, "middle")
    with pen.turned(net.glue, 90) as box:
        pen.text(box, _("Glue"), Style(8, "bold", MUTED, "centre"), "middle")
    pen.polygon(_notch(net.front), fill=WHITE)
    for side in (net.right, net.back, net.left, net.glue):
        fold_line(pen, (side.x, side.y), (side.x, side.bottom))
    for y in (net.back.y, net.back.bottom):
        fold_line(pen, (net.right.x, y), (net.left.right, y))
    for y in (net.lid.y, net.base.bottom):
        fold_line(pen, (net.lid.x, y), (net.lid.right, y))
    cut_line(pen, *edge, edge[0])
    inside = f"{net.front.width:.0f} × {net.front.height:.0f} × {net.lid.height:.0f} mm"
    how = (
        bold(_("Tuck box: {deck}", deck=deck.title) + ". "),
        _(
            "Holds {n:# card|# cards}; {size}.\nCut along the solid line. Score and fold along the "
            "dashes. Glue the tab inside the far edge, then tuck in both ends.",
            n=cards,
            size=inside,
        ),
    )
    pen.text(notes.inset(5, 0), how, Style(9.5, colour=INK), "bottom")


def _notch(front: Box) -> list[Point]:
    """For a thumb."""
    x = front.centre[0]
    angles = (pi * step / 12 for step in range(13))
    return [(x - _NOTCH * cos(a), front.y + _NOTCH * 0.7 * sin(a)) for a in angles]


def _edge(net: _Net) -> list[Point]:
    """The outline, clockwise. The lower half mirrors the upper, less the notch."""
    top, lid = net.front.y, net.lid
    dust = min(_DUST, lid.height)

    def flap(side: Box) -> list[Point]:
        peak = top - dust
        return [(side.x, top), (side.x + 1.8, peak), (side.right - 1.8, peak), (side.right, top)]

    angles = [pi / 2 * step / 6 for step in range(7)]
    curve = [(_TUCK * 0.7 * (1 - cos(a)) + 0.5, _TUCK * (0.3 + 0.7 * sin(a))) for a in angles]
    upper = [
        *flap(net.right),
        (lid.x, lid.y),
        *((lid.x + across, lid.y - up) for across, up in curve),
        *((lid.right - across, lid.y - up) for across, up in reversed(curve)),
        (lid.right, lid.y),
        *flap(net.left),
        (net.glue.right, top + 4),
    ]
    lower = [(x, top + net.front.bottom - y) for x, y in reversed(upper)]
    return [(net.front.x, top), *_notch(net.front), *upper, *lower, (net.front.x, net.front.bottom)]
