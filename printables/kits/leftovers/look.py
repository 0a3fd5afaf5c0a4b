"""What the kit's parts have in common: colours, pictures, and a sheet with a heading."""

from collections.abc import Callable, Iterable
from functools import partial

from art.palette import CRIMSON, GREEN, TEAL, WHITE, tint
from printables.booklet.flow import Block, Placed, draw_blocks, flow
from printables.drawing.geometry import Box, Size
from printables.drawing.motifs import PAGE_MARGIN, heading
from printables.drawing.pen import Pen
from printables.parts import Page
from referee.games.leftovers.fridge import BUTTER_BIN, CRISPER, MEAT_DRAWER
from referee.games.leftovers.game import OWNERS
from referee.games.leftovers.portraits import Figure
from referee.games.leftovers.strength import Stage
from referee.games.leftovers.tables import Group
from referee.text import Text, _

COLOUR, ENAMEL = TEAL, "#3fbdb6"
UNEXPLORED, BUTTER = "leftovers/unexplored", "leftovers/butter-fresh"
STAGE_COLOURS: dict[Stage, str] = {
    "fresh": "#19b5e8",
    "scrapable": "#f2b705",
    "gapable": "#7cc000",
    "inedible": "#e0197d",
}
"""None is a player’s colour."""
_GUTTER = 6.0
_DRAWERS = {CRISPER: GREEN, BUTTER_BIN: "#d9a400", MEAT_DRAWER: CRIMSON}
_HEADING = 18.0


def place_colour(place: str) -> str:
    return _DRAWERS.get(place, COLOUR)


def food_picture(group: Group, stage: Stage) -> str:
    picture: str = getattr(group, stage)
    return picture


def draw_figure(pen: Pen, box: Box, figure: Figure) -> None:
    for picture in (*figure.behind, figure.picture, *figure.over):
        pen.picture(picture, box)


def owner_marker(pen: Pen, box: Box, seat: int, edged: bool = True) -> None:
    colour, symbol = OWNERS[seat]
    if edged:
        edge = colour if pen.low_ink else WHITE
        pen.rect(box, box.width * 0.15, fill=colour, stroke=edge, width=0.2)
    pen.circle(*box.centre, box.width * 0.42, fill=tint(colour, 0.9))
    pen.picture(symbol, box.inset(box.width * 0.17))


def sheet_room(page: Size) -> Box:
    """What a sheet's heading leaves."""
    return page.box.inset(PAGE_MARGIN).cut_top(_HEADING, gap=5)[1]


def sheets(
    page: Size,
    title: Text,
    subtitle: Text,
    picture: str,
    blocks: Callable[[float], Iterable[Block]],
    columns: int = 1,
    top: Block | None = None,
) -> list[Page]:
    """As many sheets as the blocks need. `top` runs across the first, above its columns."""
    room = sheet_room(page)
    across, below = room.cut_top(top.height, gap=4) if top else (room, room)
    later = room.columns(columns, _GUTTER)
    pages = flow(blocks(later[0].width), below.columns(columns, _GUTTER), later)

    def draw(number: int, placed: Placed, pen: Pen) -> None:
        numbered = _("{title}, {number} of {total}", title=title, number=number, total=len(pages))
        heading(pen, numbered if pages[1:] else title, subtitle, picture, COLOUR, _HEADING)
        if top and number == 1:
            top.draw(pen, across)
        draw_blocks(pen, placed)

    return [Page(page, partial(draw, *each)) for each in enumerate(pages, 1)]


def together(blocks: Iterable[Block], most: float = 130) -> list[Block]:
    """Kept in one column, unless they are taller than this."""
    *first, last = blocks
    keep = sum(block.gap + block.height for block in (*first, last)) <= most
    return [*(block._replace(sticks=keep or block.sticks) for block in first), last]
