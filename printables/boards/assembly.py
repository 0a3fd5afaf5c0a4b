"""The page that shows how a board's sheets join."""

from collections.abc import Sequence

from art.palette import GOLD, INK, TEAL, WHITE, tint
from printables.boards.board import Board
from printables.drawing.geometry import Box
from printables.drawing.motifs import arrow, badge, heading
from printables.drawing.pen import Pen
from printables.drawing.text import Style, marked_up, text_height
from referee.text import Message, _

OVERLAP = 6.0
_STEPS = (
    Message(
        "**Trim.** Where a sheet meets another on its top or left, cut along the edge of the "
        "picture. Leave the right and bottom: they are the flaps for glue."
    ),
    Message(
        "**Glue.** Lay each sheet, in order, on the flaps of those before it, so that its cut edge "
        "just hides the diamonds and the picture runs on."
    ),
    Message("**Finish.** Cut round the whole board. Tape on the back of each seam lets it fold."),
)
_STEP = Style(10)
_SKETCH = 34.0
_PICTURE = tint(TEAL, 0.6)


def draw_diamond(pen: Pen, x: float, y: float) -> None:
    points = ((x - 1.7, y), (x, y - 1.7), (x + 1.7, y), (x, y + 1.7))
    pen.polygon(points, fill=WHITE, stroke=INK, width=0.25)


def draw_assembly(board: Board, tiles: Sequence[Box], pen: Pen) -> None:
    size = f"{board.size.width:.0f} × {board.size.height:.0f} mm"
    subtitle = _("{n} sheets make one board of {size}", n=len(tiles), size=size)
    title = _("{board}: how it joins", board=board.title)
    room = heading(pen, title, subtitle, board.picture, TEAL)
    texts, width = [*map(marked_up, _STEPS)], room.columns(len(_STEPS), gap=7)[0].width - 9
    tallest = max(text_height(text, _STEP, width) for text in texts)
    steps, diagram = room.inset(0, 2).cut_top(_SKETCH + 5 + tallest, gap=6)
    sketches = (_sketch_trim, _sketch_glue, _sketch_finish)
    for number, column in enumerate(steps.columns(len(_STEPS), gap=7)):
        sketch, below = column.cut_top(_SKETCH, gap=5)
        sketches[number](pen, sketch.inset(2, 0))
        disc, words = below.cut_left(7, gap=2)
        badge(pen, disc._replace(height=7), str(number + 1), TEAL)
        pen.text(words, texts[number], _STEP)
    place = diagram.fitted(board.size)._replace(y=diagram.y)
    board.draw_small(pen, place)
    scale = place.width / board.size.width
    boxes = [Box(*(length * scale for length in tile)).shifted(place.x, place.y) for tile in tiles]
    # Two sheets share each seam, which is drawn once so that its dashes stay dashes.
    for box, tile in zip(boxes, tiles, strict=True):
        corner, right, _far, bottom = box.corners
        for end in (right,) * (tile.y > 0) + (bottom,) * (tile.x > 0):
            pen.line(corner, end, stroke=WHITE, width=1.6)
            pen.line(corner, end, width=0.7, dash=(2.5, 1.5))
    for number, box in enumerate(boxes, 1):
        badge(pen, Box.around(*box.centre, 13), str(number), GOLD)


def _sketch_trim(pen: Pen, box: Box) -> None:
    sheet = box.inset(3, 2)
    picture = sheet.inset(4.5)
    pen.rect(sheet, fill=WHITE, stroke=INK)
    pen.rect(picture, fill=_PICTURE, stroke=_PICTURE)
    pen.line((box.x, picture.y), (box.right, picture.y), width=0.6, dash=(2, 1.2))
    pen.line((picture.x, box.y - 1), (picture.x, box.bottom + 1), width=0.6, dash=(2, 1.2))


def _sketch_glue(pen: Pen, box: Box) -> None:
    under, over = box.inset(0, 2).columns((6, 5), gap=4)
    pen.rect(under, fill=WHITE, stroke=INK)
    picture = under.inset(3)
    pen.rect(picture, stroke=_PICTURE)
    pen.rect(picture.cut_right(OVERLAP - 1)[1], fill=_PICTURE, stroke=_PICTURE)
    for part in picture.rows(3):
        draw_diamond(pen, picture.right - OVERLAP + 1.9, part.centre[1])
    pen.rect(over, fill=WHITE, stroke=INK)
    pen.rect(over.inset(0, 3).cut_right(3)[1], fill=_PICTURE, stroke=_PICTURE)
    pen.line(over.corners[0], over.corners[3], width=0.6)
    arrow(pen, over.centre, (picture.right, over.centre[1]), 0.9)


def _sketch_finish(pen: Pen, box: Box) -> None:
    sheets = box.inset(0, 2)
    picture = sheets.inset(3)
    pen.rect(sheets, fill=WHITE, stroke=INK)
    pen.rect(picture, fill=_PICTURE, stroke=INK, width=0.6, dash=(2, 1.2))
    x = picture.centre[0]
    pen.line((x, sheets.y), (x, sheets.bottom), width=0.2)
