from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from printables.boards.assembly import OVERLAP
from printables.boards.board import Board
from printables.boards.tiles import tile_room, tiled, tiling
from printables.drawing.geometry import MARGIN, Box, Size
from printables.errors import PrintError
from printables.kit import Job
from printables.options import PAPERS, Options
from referee.core.content import Content
from tests.printables.boards.joining import (
    cut_out,
    difference,
    joined,
    lines_of_text,
    one_page,
)


def chequers(columns, rows, side=50):
    size = Size(columns * side, rows * side)

    def draw(pen):
        for number, box in enumerate(size.box.grid(columns, rows)):
            pen.rect(box, fill=("#14808a", "#ffd23f", "#a8253f")[number % 3])
            pen.line(*box.corners[::2], width=2)

    return Board("test", "Test", size, draw, *(tuple(range(0, n, side)) for n in size))


def job(**options):
    return Job(Content(), Options(**options))


@pytest.mark.parametrize("paper", PAPERS)
def test_sheets_laid_in_order_make_the_board_and_hide_every_mark(paper):
    board, printing = chequers(11, 7), job(paper=paper)
    whole = one_page(board, printing)
    assert difference(joined(board, printing), whole) == 0
    assert difference(joined(board, printing, order=-1), whole) > 1000


def test_the_picture_runs_on_a_little_past_the_seam_and_leaves_a_bare_flap_for_glue():
    board, printing = chequers(7, 3), job()
    paper, (first, _) = tiling(board, printing.options)
    seam, sheet = tile_room(paper).x + first.width, tiled(board, printing.options)[1]
    near, flap = (cut_out(sheet, Box(seam + x, 110, 0.5, 10), printing) for x in (0.2, OVERLAP / 2))
    assert near.getpixel((1, 20)) == one_page(board, printing).getpixel((4 * first.width + 2, 424))
    assert flap.convert("L").getextrema() == (255, 255)


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 40), st.integers(1, 12), st.integers(20, 180), st.sampled_from(list(PAPERS)))
def test_tiles_cover_the_board_once_and_part_only_at_its_seams(columns, rows, side, paper):
    board = chequers(columns, rows, side)
    page, tiles = tiling(board, Options(paper=paper))
    room = tile_room(page)
    assert sum(tile.width * tile.height for tile in tiles) == columns * rows * side**2
    assert not any(a.overlaps(b) for a, b in combinations(tiles, 2))
    for tile in tiles:
        assert tile.x in board.seams_x
        assert tile.y in board.seams_y
        assert tile.width + OVERLAP * (tile.right < board.size.width) <= room.width
        assert tile.height + OVERLAP * (tile.bottom < board.size.height) <= room.height


def test_the_paper_is_turned_if_that_saves_a_sheet_and_the_seams_are_spread_evenly():
    wide, tall = tiling(chequers(10, 3), Options()), tiling(chequers(3, 6), Options())
    assert (wide.page, [tile.width for tile in wide.tiles]) == (PAPERS["a4"].turned, [250, 250])
    assert (tall.page, [tile.height for tile in tall.tiles]) == (PAPERS["a4"], [150, 150])


@pytest.mark.parametrize("paper", PAPERS)
def test_a_sheet_keeps_inside_the_printers_margins(paper):
    printing = job(paper=paper)
    for page in tiled(chequers(14, 10, 36), printing.options):
        ink = ImageChops.invert(cut_out(page, page.size.box, printing)).getbbox()
        left, top, right, bottom = (pixels / 4 for pixels in ink)
        assert min(left, top, page.size.width - right, page.size.height - bottom) >= MARGIN - 0.25


def test_a_low_ink_sheet_shows_the_edge_to_cut_along():
    printing = job(low_ink=True)
    blank = replace(chequers(7, 3), draw=lambda pen: None)
    sheet = tiled(blank, printing.options)[2]
    edge = Box.around(tile_room(sheet.size).x, 60, 1, 20)
    assert cut_out(sheet, edge, printing).convert("L").getextrema()[0] < 220


def test_the_diagram_numbers_the_sheets_and_each_says_what_to_trim():
    printing = job()
    diagram, *sheets = tiled(chequers(10, 6), printing.options)
    lines = [[text for text, _ in lines_of_text(page, printing)] for page in sheets]
    assert [page.count("glue here") for page in lines] == [2, 1, 1, 0]
    said = [" ".join(text for text in page if text != "glue here") for page in lines]
    assert said == [
        "Test, sheet 1 of 4. Lay this one down first.",
        "Test, sheet 2 of 4. Trim the left at the marks.",
        "Test, sheet 3 of 4. Trim the top at the marks.",
        "Test, sheet 4 of 4. Trim the top and left at the marks.",
    ]
    numbers = lines_of_text(diagram, printing)[-4:]
    by_place = sorted(numbers, key=lambda found: (round(found[1].y / 10), found[1].x))
    assert [text for text, _ in by_place] == ["1", "2", "3", "4"]


def test_a_board_that_fits_one_sheet_needs_no_diagram():
    assert len(tiled(chequers(3, 3), Options())) == 1


def test_a_board_with_no_usable_seam_is_refused_with_the_way_out():
    with pytest.raises(PrintError, match=r"600 × 300 mm it cannot be tiled on A4.*one large page"):
        tiling(chequers(2, 1, 300), Options())
