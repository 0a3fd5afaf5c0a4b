"""A board over several sheets, each trimmed at its top and left to lap over its neighbours."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations, pairwise
from typing import NamedTuple

from art.palette import GOLD, INK, TEAL, WHITE
from printables.boards.board import Board
from printables.drawing.geometry import MARGIN, Box, Size
from printables.drawing.motifs import MUTED, badge, heading
from printables.drawing.pen import Pen
from printables.drawing.text import Style, bold
from printables.errors import PrintError
from printables.options import PAPER_NAMES, Options
from printables.parts import Page

OVERLAP = 6.0
_MARK = 2.5
_CAPTION = 4.0
_MOST_ACROSS = 4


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
        xs = _edges(board.size.width, board.seams_x, room.width)
        ys = _edges(board.size.height, board.seams_y, room.height)
        tiles = tuple(
            Box(left, top, right - left, bottom - top)
            for top, bottom in pairwise(ys)
            for left, right in pairwise(xs)
        )
        if tiles:
            found.append(Tiling(page, tiles))
    if not found:
        raise PrintError(
            f"at {board.size.width:.0f} × {board.size.height:.0f} mm it cannot be tiled on "
            f"{PAPER_NAMES[options.paper]}. Print it as one large page instead."
        )
    return min(found, key=lambda choice: len(choice.tiles))


def _edges(length: float, seams: Sequence[float], room: float) -> tuple[float, ...]:
    """Both ends and the fewest seams between, spread as evenly as they can be; or nothing."""

    def longest(edges: tuple[float, ...]) -> float:
        return max(end - start + OVERLAP * (end < length) for start, end in pairwise(edges))

    inner = sorted({seam for seam in seams if 0 < seam < length})
    for cuts in range(min(_MOST_ACROSS, len(inner) + 1)):
        best = min(((0, *chosen, length) for chosen in combinations(inner, cuts)), key=longest)
        if longest(best) <= room:
            return best
    return ()


def tiled(board: Board, options: Options) -> list[Page]:
    page, tiles = tiling(board, options)
    sheets = [Page(page, partial(_draw_tile, board, tiles, n)) for n in range(len(tiles))]
    if len(tiles) == 1:
        return sheets
    return [Page(options.page, partial(_draw_assembly, board, tiles)), *sheets]


def _draw_tile(board: Board, tiles: Sequence[Box], index: int, pen: Pen) -> None:
    tile, room = tiles[index], tile_room(pen.page.size)
    laps_right = tile.right < board.size.width - 1e-6
    laps_below = tile.bottom < board.size.height - 1e-6
    window = tile._replace(
        width=tile.width + OVERLAP * laps_right, height=tile.height + OVERLAP * laps_below
    )
    board.draw_window(pen, window, room.x, room.y, legible=tile)
    own, shown = Box(room.x, room.y, *tile.size), Box(room.x, room.y, *window.size)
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
            _diamond(pen, own.right + 1.9, own.y + own.height * share)
        if laps_below:
            _diamond(pen, own.x + own.width * share, own.bottom + 1.9)
    trims = [edge for edge, inner in (("top", tile.y), ("left", tile.x)) if inner]
    how = f"Trim the {' and '.join(trims)} at the marks." if trims else "Lay this one down first."
    caption = (bold(f"{board.title}, sheet {index + 1} of {len(tiles)}. "), how)
    pen.text(Box(room.x + 2, far.bottom + 0.6, room.width - 4, 3), caption, Style(8, colour=MUTED))


def _diamond(pen: Pen, x: float, y: float) -> None:
    points = ((x - 1.7, y), (x, y - 1.7), (x + 1.7, y), (x, y + 1.7))
    pen.polygon(points, fill=WHITE, stroke=INK, width=0.25)


def _draw_assembly(board: Board, tiles: Sequence[Box], pen: Pen) -> None:
    size = f"{board.size.width:.0f} × {board.size.height:.0f} mm"
    subtitle = f"{len(tiles)} sheets make one board of {size}"
    room = heading(pen, f"{board.title}: how it joins", subtitle, board.picture, TEAL)
    steps = (
        "Cut off the top and left margins where a sheet meets another, along the edge of the "
        "picture. Leave the right and bottom: they are the overlap.",
        "Lay the sheets in order. Glue each one over the overlap of those before it, so that its "
        "cut edge just hides the diamonds and the picture runs on.",
        "Trim round the finished board. Tape on the back of each seam lets it fold.",
    )
    words, diagram = room.cut_top(38, gap=5)
    for number, (step, row) in enumerate(zip(steps, words.rows(len(steps)), strict=True), 1):
        disc, rest = row.cut_left(7, gap=3)
        badge(pen, Box.around(*disc.centre, 7), str(number), TEAL)
        pen.text(rest, step, Style(10.5), "middle")
    place = diagram.cut_top(min(diagram.height, 150))[0].fitted(board.size)
    board.draw_small(pen, place)
    scale = place.width / board.size.width
    for number, tile in enumerate(tiles, 1):
        box = Box(*(length * scale for length in tile)).shifted(place.x, place.y)
        pen.rect(box, stroke=WHITE, width=1.4)
        pen.rect(box, stroke=INK, width=0.6, dash=(2.5, 1.5))
        badge(pen, Box.around(*box.centre, 13), str(number), GOLD)
