"""A board over several sheets, each trimmed at its top and left to lap over its neighbours."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from printables.boards.assembly import OVERLAP, draw_assembly, draw_diamond
from printables.boards.board import Board
from printables.drawing.geometry import MARGIN, Box, Size
from printables.drawing.motifs import GREY, MUTED
from printables.drawing.pen import Pen
from printables.drawing.text import Style, bold
from printables.errors import PrintError
from printables.options import PAPER_NAMES, Options
from printables.parts import Page
from referee.text import Message, _

_MARK = 2.5
_CAPTION = 4.0
_RUN_ON = 1.0
"""Of the picture into the overlap, to hide a crooked join. The rest is bare, for the glue."""
_TRIMS = {
    (False, False): Message("Lay this one down first."),
    (False, True): Message("Trim the left at the marks."),
    (True, False): Message("Trim the top at the marks."),
    (True, True): Message("Trim the top and left at the marks."),
}
"""By whether a sheet has another above it, and another on its left."""


class Tiling(NamedTuple):
    page: Size
    tiles: tuple[Box, ...]
    """What each sheet shows of the finished board, in reading order."""


def tile_room(page: Size) -> Box:
    """Where a tile and its overlap may lie on a sheet."""
    return page.box.inset(MARGIN + _MARK + 0.2).cut_bottom(_CAPTION)[1]


def tiling(board: Board, options: Options) -> Tiling:
    """On as few sheets as the board's seams allow."""
    found = []
    for page in (options.page, options.page.turned):
        room = tile_room(page)
        xs = sheet_edges(board.size.width, board.seams_x, room.width)
        ys = sheet_edges(board.size.height, board.seams_y, room.height)
        tiles = tuple(
            Box(left, top, right - left, bottom - top)
            for top, bottom in pairwise(ys)
            for left, right in pairwise(xs)
        )
        if tiles:
            found.append(Tiling(page, tiles))
    if not found:
        raise PrintError(
            Message(
                "at {size} it cannot be tiled on {paper}. Print it as one large page instead.",
                size=f"{board.size.width:.0f} × {board.size.height:.0f} mm",
                paper=PAPER_NAMES[options.paper],
            )
        )
    return min(found, key=lambda choice: len(choice.tiles))


def sheet_edges(length: float, seams: Sequence[float], room: float) -> tuple[float, ...]:
    """Both ends and the fewest seams between, spread as evenly as they can be; or nothing."""
    # For each edge, the best way to reach it: how many sheets, the longest of them, and the edges.
    best: dict[float, tuple[int, float, tuple[float, ...]]] = {0: (0, 0, (0,))}
    for end in sorted({seam for seam in seams if 0 < seam < length} | {length}):
        reach = end + OVERLAP * (end < length)
        ways = [
            (sheets + 1, max(longest, reach - start), (*edges, end))
            for start, (sheets, longest, edges) in best.items()
            if reach - start <= room
        ]
        if ways:
            best[end] = min(ways)
    return best[length][2] if length in best else ()


def tiled(board: Board, options: Options) -> list[Page]:
    page, tiles = tiling(board, options)
    sheets = [Page(page, partial(_draw_tile, board, tiles, n)) for n in range(len(tiles))]
    if len(tiles) == 1:
        return sheets
    return [Page(options.page, partial(draw_assembly, board, tiles), to_read=True), *sheets]


def _draw_tile(board: Board, tiles: Sequence[Box], index: int, pen: Pen) -> None:
    tile, room = tiles[index], tile_room(pen.page.size)
    laps_right = tile.right < board.size.width - 1e-6
    laps_below = tile.bottom < board.size.height - 1e-6
    window = tile._replace(
        width=tile.width + OVERLAP * laps_right, height=tile.height + OVERLAP * laps_below
    )
    pictured = tile._replace(
        width=tile.width + _RUN_ON * laps_right, height=tile.height + _RUN_ON * laps_below
    )
    board.draw_window(pen, pictured, room.x, room.y, legible=tile)
    own, shown = Box(room.x, room.y, *tile.size), Box(room.x, room.y, *window.size)
    # A pale board, or any in low-ink, would otherwise show no edge to cut along.
    pen.rect(shown.inset(-0.1), stroke=GREY, width=0.2)
    near, far = shown.inset(-0.4), shown.inset(-_MARK)
    for x in (own.x, own.right):
        pen.line((x, far.y), (x, near.y), width=0.2)
        pen.line((x, near.bottom), (x, far.bottom), width=0.2)
    for y in (own.y, own.bottom):
        pen.line((far.x, y), (near.x, y), width=0.2)
        pen.line((near.right, y), (far.right, y), width=0.2)
    # The diamonds point at the seam from the overlap, where the next sheet will hide them.
    for share in (0.15, 0.5, 0.85):
        if laps_right:
            draw_diamond(pen, own.right + 1.9, own.y + own.height * share)
        if laps_below:
            draw_diamond(pen, own.x + own.width * share, own.bottom + 1.9)
    glue = Style(7, colour=MUTED, align="centre")
    if laps_right:
        with pen.turned(shown.cut_right(OVERLAP - _RUN_ON)[0].rows(3)[0], 90) as flap:
            pen.text(flap, _("glue here"), glue._replace(align="right"), "middle")
    if laps_below:
        flap = shown.cut_bottom(OVERLAP - _RUN_ON)[0].columns(3)[0]
        pen.text(flap, _("glue here"), glue._replace(align="right"), "middle")
    which = _("{board}, sheet {n} of {sheets}.", board=board.title, n=index + 1, sheets=len(tiles))
    caption = bold(f"{which} "), _TRIMS[tile.y > 0, tile.x > 0]
    pen.text(Box(room.x + 2, far.bottom + 0.6, room.width - 4, 3), caption, Style(8, colour=MUTED))
