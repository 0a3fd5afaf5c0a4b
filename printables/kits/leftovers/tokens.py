"""Food tokens for the board's spaces, and small markers to put on them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from art.palette import BLUE, INK, WHITE, tint
from printables.booklet.blocks import paragraph, subheading
from printables.booklet.flow import Block
from printables.drawing.geometry import Box
from printables.drawing.motifs import GREY, MUTED, rays
from printables.drawing.pen import Pen
from printables.drawing.text import Style, text_width
from printables.kits.leftovers.look import (
    BUTTER,
    COLOUR,
    STAGE_COLOURS,
    UNEXPLORED,
    food_picture,
    owner_marker,
    sheets,
)
from printables.kits.leftovers.presets import MOST_ROOM
from printables.options import Options
from printables.parts import Page, Part
from referee.core.dice import FACES
from referee.games.leftovers import GAME
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.designs import cost_of, preset
from referee.games.leftovers.setting_up import SHELF_EXTRA
from referee.games.leftovers.strength import Stage, stage_of

TOKEN, MARKER = 23.0, 11.5
_PLAYERS = GAME.seats[-1]
MOST_FRESH = _PLAYERS * (max(FACES) + SHELF_EXTRA) + 2 * max(FACES)
"""Every shelf, the crisper and the meat drawer at their fullest. The butter has its own token."""
_COPIES: dict[Stage, int] = {"fresh": 6, "scrapable": 6, "gapable": 8, "inedible": 3}
_ACROSS = 8
_OWNER_MARKERS, _TIRED_MARKERS = 16, 16
_CAPTION = Style(7, "bold", align="centre", leading=1)


class Token(NamedTuple):
    picture: str
    name: str
    stage: str
    colour: str


_HIDDEN = Token(UNEXPLORED, "Unexplored", "", GREY)
_BUTTER = Token(BUTTER, "Butter", "Fresh", STAGE_COLOURS["fresh"])


def _food_token(content: LeftoversContent, group: str, stage: Stage) -> Token:
    picture = food_picture(content.group[group], stage)
    return Token(picture, group.capitalize(), stage.capitalize(), STAGE_COLOURS[stage])


def _army_tokens(content: LeftoversContent, army_id: str) -> list[Token]:
    foods = preset(content, army_id, MOST_ROOM)
    return [_food_token(content, food.group, stage_of(cost_of(content, [food]))) for food in foods]


def _groups(content: LeftoversContent, stage: Stage) -> list[str]:
    """Those that can be of this class: a dear group is never a Scrapable."""
    if stage == "fresh":
        return [g.name for g in content.groups if g.roll or g.name == content.butter_group]
    order = list(_COPIES).index
    return [g.name for g in content.groups if order(stage_of(g.cost)) <= order(stage)]


def food_tokens(content: LeftoversContent) -> list[Token]:
    """Enough for any fridge at the start, with a different preset army on every shelf."""
    armies = [Counter(_army_tokens(content, army)) for army in content.army]
    found = [_BUTTER]
    for stage, usual in _COPIES.items():
        for group in _groups(content, stage):
            token = _food_token(content, group, stage)
            needed = sum(sorted(army[token] for army in armies)[-_PLAYERS:])
            found += [token] * max(usual, needed)
    # Spares fill the last row.
    return found + [_HIDDEN] * (MOST_FRESH + -(len(found) + MOST_FRESH) % _ACROSS)


def tokens(content: LeftoversContent, options: Options) -> Part:
    foods = food_tokens(content)

    def pages() -> list[Page]:
        how = "Cut along the grey lines. The inventory is the record: any spare token can stand in."
        return sheets(options.page, "Tokens", how, UNEXPLORED, partial(_blocks, foods))

    detail = f"{len(foods)} foods, {_PLAYERS * _OWNER_MARKERS + _TIRED_MARKERS} markers"
    return Part("tokens", "Tokens", detail, pages, UNEXPLORED, "card")


def _blocks(foods: Sequence[Token], width: float) -> Iterator[Block]:
    yield from _rows([partial(_draw_token, token) for token in foods], TOKEN)
    yield subheading("Owner and tired markers")
    how = "Put one of yours on each food that you own, and on the ice tray. Zzz marks a tired food."
    yield paragraph(how, width, Style(9, colour=MUTED), gap=1)._replace(sticks=True)
    markers: list[Callable[[Pen, Box], None]] = [
        partial(_draw_owner, seat) for seat in range(_PLAYERS) for _ in range(_OWNER_MARKERS)
    ]
    first, *rest = _rows(markers + [_draw_tired] * _TIRED_MARKERS, MARKER)
    yield from (first._replace(gap=2), *rest)


def _rows(pieces: Sequence[Callable[[Pen, Box], None]], side: float) -> Iterator[Block]:
    """Edge to edge, so that one cut serves two."""
    across = round(_ACROSS * TOKEN / side)

    def draw(row: Sequence[Callable[[Pen, Box], None]], pen: Pen, box: Box) -> None:
        cells = Box.around(*box.centre, across * side, side).columns(across)
        for piece, cell in zip(row, cells, strict=False):
            piece(pen, cell)
            pen.rect(cell, stroke=GREY, width=0.15)

    for start in range(0, len(pieces), across):
        yield Block(side, partial(draw, pieces[start : start + across]))


def _draw_token(token: Token, pen: Pen, box: Box) -> None:
    face = box.inset(1)
    name, art = face.cut_bottom(3.6)
    # One colour for every border hides a wandering cut.
    pen.rect(box, fill=COLOUR)
    rays(pen, face, token.colour, 2, pale=0.62)
    with pen.clipped(face, 2):
        pen.rect(name, fill=INK)
    if token.stage:
        edge, art = art.cut_left(3.4)
        with pen.turned(edge.shifted(0.3, 0), -90) as upright:
            pen.text(upright, token.stage, _CAPTION, "middle")
    pen.picture(token.picture, art.inset(0.3))
    caption = _shortened(token.name, name.width - 1)
    pen.text(name, caption, _CAPTION._replace(size=8, colour=WHITE), "middle")


def _shortened(name: str, width: float) -> str:
    while text_width(name, _CAPTION) > width:
        name = name[:-2] + "…"
    return name


def _draw_owner(seat: int, pen: Pen, box: Box) -> None:
    owner_marker(pen, box.inset(0.5), seat)


def _draw_tired(pen: Pen, box: Box) -> None:
    pen.rect(box.inset(0.5), 1.6, fill=tint(BLUE, 0.88))
    pen.picture("symbols/zzz", box.inset(2))
