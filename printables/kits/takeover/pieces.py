"""Each chain's fold-up pawn and restaurant tokens. They touch, so that one cut serves two."""

from collections.abc import Sequence
from functools import partial

from art.palette import CREAM, CRIMSON, INK, WHITE, text_on, tint
from printables.drawing.geometry import Box, Size
from printables.drawing.motifs import GREY, badge, fold_line, heading, rays
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.kits.takeover.squares import draw_emblem
from printables.options import Options
from printables.parts import Page, Part, Token
from referee.games.takeover.tables import TOKENS, Chain
from referee.text import Message, _

TOKEN = 16.0
PAWN = Size(22, 33)
"""One of its two faces."""
_FLAP = 15.0
_CHAINS_A_SHEET = 5
_STRIPES = 5
_STEPS = (
    Message("Cut out each strip."),
    Message("Fold it back on the three dashed lines, into a tent."),
    Message("Glue the named flap onto the other, to make the base."),
)


def pieces_part(chains: Sequence[Chain], options: Options) -> Part:
    def pages() -> list[Page]:
        starts = range(0, len(chains), _CHAINS_A_SHEET)
        batches = (chains[start : start + _CHAINS_A_SHEET] for start in starts)
        return [Page(options.page, partial(_draw_sheet, batch)) for batch in batches]

    detail = _(
        "{pawns:# pawn|# pawns}, {tokens:# token|# tokens}",
        pawns=len(chains),
        tokens=len(chains) * TOKENS,
    )
    return Part(
        "pieces",
        _("Pawns and tokens"),
        detail,
        pages,
        chains[0].mascot,
        "card",
        pieces=len(chains) * (1 + TOKENS),
        tokens=tuple(token for chain in chains for token in _virtual(chain)),
    )


def _virtual(chain: Chain) -> tuple[Token, Token]:
    pawn, shop = partial(draw_pawn_face, chain=chain), partial(draw_token, chain=chain)
    return (
        Token(_("{chain} pawn", chain=chain.name), PAWN, pawn, standing=True),
        Token(_("{chain} restaurant", chain=chain.name), Size(TOKEN, TOKEN), shop, TOKENS),
    )


def draw_token(pen: Pen, box: Box, chain: Chain) -> None:
    """A shop front, with the chain's emblem under its awning."""
    with pen.miniature(box, Size(TOKEN, TOKEN)) as token:
        pen.stamp(("token", chain), token, partial(_draw_shop, pen, token, chain))


def _draw_shop(pen: Pen, box: Box, chain: Chain) -> None:
    pen.rect(box, fill=chain.colour)
    pen.rect(Box(2.6, 4, 10.8, 10.3), 0.6, fill=CREAM, stroke=INK, width=0.35)
    pen.picture(chain.emblem, Box.around(8, 10, 7.6))
    awning = Box(1.6, 1.7, 12.8, 3)
    for number, stripe in enumerate(awning.columns(_STRIPES)):
        fill = WHITE if number % 2 else tint(chain.colour, 0.2)
        pen.circle(stripe.centre[0], stripe.bottom, stripe.width / 2, fill=fill, stroke=INK)
        pen.rect(stripe, fill=fill)
        top_left, top_right, bottom_right, bottom_left = stripe.corners
        pen.line(bottom_left, top_left, top_right, bottom_right)


def draw_pawn_face(pen: Pen, box: Box, chain: Chain) -> None:
    with pen.miniature(box, PAWN) as face:
        pen.rect(face, fill=chain.colour)
        window = face.inset(1.3).cut_bottom(4)[1]
        rays(pen, window, chain.colour, 3)
        pen.rect(window, 3, stroke=INK, width=0.35)
        pen.picture(chain.mascot, window.cut_bottom(3.5)[1].inset(-0.3))
        draw_emblem(pen, Box.around(face.centre[0], face.bottom - 5.4, 8.6), chain.emblem)


def _draw_sheet(chains: Sequence[Chain], pen: Pen) -> None:
    subtitle = _("For each chain, a pawn and {n} restaurants. Thick card is best.", n=TOKENS)
    room = heading(pen, _("Pawns and tokens"), subtitle, chains[0].mascot, CRIMSON)
    room = room.inset((room.width - 2 * _CHAINS_A_SHEET * TOKEN) / 2, 2)
    top, below = room.cut_top(2 * (PAWN.height + _FLAP), gap=12)
    strips, advice = top.cut_left(_CHAINS_A_SHEET * PAWN.width, gap=6)
    for chain, strip in zip(chains, strips.columns(_CHAINS_A_SHEET), strict=False):
        _draw_pawn(pen, strip, chain)
    _draw_advice(pen, advice, chains[0])
    block = Box(below.x, below.y, 2 * TOKEN * len(chains), TOKEN * TOKENS / 2)
    for chain, column in zip(chains, block.columns(len(chains)), strict=True):
        for token in column.grid(2, TOKENS // 2):
            draw_token(pen, token, chain)
            pen.rect(token, stroke=GREY if pen.low_ink else text_on(chain.colour), width=0.15)
    _draw_crop_marks(pen, block)


def _draw_pawn(pen: Pen, strip: Box, chain: Chain) -> None:
    glued, back, front, base = strip.rows((_FLAP, PAWN.height, PAWN.height, _FLAP))
    with pen.turned(back, 180) as box:
        draw_pawn_face(pen, box, chain)
    draw_pawn_face(pen, front, chain)
    pen.text(glued, _("Glue"), Style(8, align="centre"), "middle")
    pen.rect(base, fill=tint(chain.colour))
    pen.text(base.inset(1), chain.name, Style(8.5, "bold", align="centre", leading=1), "middle")
    for part in (back, front, base):
        pen.line((part.x, part.y), (part.right, part.y), stroke=WHITE, width=0.35)
        fold_line(pen, (part.x, part.y), (part.right, part.y))
    pen.rect(strip, stroke=INK, width=0.25)


def _draw_advice(pen: Pen, box: Box, chain: Chain) -> None:
    words, sketch = box.cut_top(50, gap=3)
    for number, (step, row) in enumerate(zip(_STEPS, words.rows((2, 3, 3)), strict=True), 1):
        disc, rest = row.cut_left(6, gap=2)
        badge(pen, Box.around(*disc.centre, 6), str(number), CRIMSON)
        pen.text(rest, step, Style(9.5), "middle")
    draw_standing_pawn(pen, Box.around(sketch.centre[0] - 3, sketch.centre[1], *PAWN), chain)


def draw_standing_pawn(pen: Pen, face: Box, chain: Chain) -> None:
    """Folded, with its open side showing on the right."""
    line, depth = face.width * 0.02, face.width * 0.38
    side = (face.corners[1], (face.right + depth, face.bottom - depth / 2), face.corners[2])
    pen.polygon(side, fill=tint(INK, 0.75), stroke=INK, width=line)
    draw_pawn_face(pen, face, chain)
    pen.rect(face, stroke=INK, width=line)


def _draw_crop_marks(pen: Pen, block: Box) -> None:
    near, far = block.inset(-0.8), block.inset(-4)
    for column in range(round(block.width / TOKEN) + 1):
        x = block.x + column * TOKEN
        pen.line((x, far.y), (x, near.y), width=0.15)
        pen.line((x, near.bottom), (x, far.bottom), width=0.15)
    for row in range(round(block.height / TOKEN) + 1):
        y = block.y + row * TOKEN
        pen.line((far.x, y), (near.x, y), width=0.15)
        pen.line((near.right, y), (far.right, y), width=0.15)
