"""Does with a board's rendered sheets what its owner does with a knife and glue."""

from contextlib import closing

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

from printables.boards.board import POSTER_MARGIN, poster
from printables.boards.tiles import tile_room, tiled, tiling
from printables.drawing.geometry import POINT, Box
from printables.parts import Page
from printables.pdf import page_pdf
from printables.raster import page_image

_PIXELS = 4
"""To the millimetre."""


def cut_out(page, box, job):
    """This much of a page, as pixels."""

    def draw(pen):
        pen.page = page.size.box
        with pen.moved(-box.x, -box.y):
            page.draw(pen)

    # Whole millimetres of paper, so that every cut-out is rendered at the same scale.
    paper = box.size._replace(width=int(box.width) + 2, height=int(box.height) + 2)
    image = page_image(page_pdf(Page(paper, draw), job), dpi=_PIXELS * 25.4 - 1e-3)
    return image.crop((0, 0, round(box.width * _PIXELS), round(box.height * _PIXELS)))


def joined(board, job, order=1):
    """Each sheet is trimmed at its top and left only, and laid on those before it."""
    paper, tiles = tiling(board, job.options)
    room = tile_room(paper)
    kept = Box(room.x, room.y, paper.width - room.x, paper.height - room.y)
    table = Image.new("RGB", [round(length * _PIXELS) for length in board.size], "magenta")
    sheets = tiled(board, job.options)[-len(tiles) :]
    for tile, sheet in zip(tiles[::order], sheets[::order], strict=True):
        table.paste(cut_out(sheet, kept, job), (round(tile.x * _PIXELS), round(tile.y * _PIXELS)))
    return table


def one_page(board, job):
    return cut_out(poster(board)[0], board.size.box.shifted(POSTER_MARGIN, POSTER_MARGIN), job)


def difference(image, other):
    """The square millimetres that differ, ignoring hairlines, which pixels cannot place exactly."""
    changed = ImageChops.difference(image, other).convert("L").point(lambda v: 255 * (v > 60))
    return changed.filter(ImageFilter.MinFilter(3)).histogram()[255] / _PIXELS**2


def lines_of_text(page, job):
    """Each run of text that the PDF holds, and where it lies in millimetres."""
    with (
        closing(pypdfium2.PdfDocument(page_pdf(page, job))) as document,
        closing(document[0]) as sheet,
        closing(sheet.get_textpage()) as text,
    ):
        found = []
        for index in range(text.count_rects()):
            left, bottom, right, top = rectangle = text.get_rect(index)
            corners = [
                (x * POINT, page.size.height - y * POINT) for x, y in ((left, top), (right, bottom))
            ]
            found.append((text.get_text_bounded(*rectangle).strip(), Box.enclosing(corners)))
        return found
