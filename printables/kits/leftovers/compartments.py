"""The places as furniture: glass shelves, two drawers and a butter dish, with numbered slots."""

from collections.abc import Sequence

from art.palette import GOLD, INK, WHITE, mix, tint
from printables.drawing.geometry import Box
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.kits.leftovers.layout import TAGS, slots
from printables.kits.leftovers.look import place_colour
from printables.kits.leftovers.shapes import (
    FROST,
    STEEL,
    glint,
    mould,
    moulded,
    slime,
    solid,
    tapered,
)
from referee.games.leftovers.fridge import BUTTER_BIN, PLACES
from referee.games.leftovers.tables import PLACE_SIZE
from referee.games.leftovers.wording import capital
from referee.text import Text, _

_GLASS = "#a9e0ee"
_NOTE = Style(9, "italic", align="centre", leading=1)
_SPILLS = ((5, 11, 7, 13), (12, 6, 9), (7, 13, 5, 10), (9, 5, 12))


def draw_shelf(pen: Pen, name: str, box: Box, notes: Sequence[str], level: int) -> None:
    cells, colour = slots(name, box), place_colour(name)
    lip, glass = box.cut_top(TAGS - 1)[1].cut_bottom(10.4)
    moulded(pen, tapered(glass.inset(-1, 0), top=4), 1, _GLASS)
    mould(pen, cells[(1, 5, 2, 1)[level]].x - 2, box.y + 2.6)
    lip = lip.inset(-3, 0)._replace(height=9)
    solid(pen, lip, 3, STEEL)
    glint(pen, lip.inset(0.7).cut_top(6)[0], FROST)
    _draw_slots(pen, cells, colour, _GLASS, lip.centre[1])
    plate = Box.around(*lip.centre, 35, lip.height)
    solid(pen, plate, 2, colour)
    _name(pen, plate, name)
    # The gaps between the front row's numbers, less the name's and the seam's.
    for note, cell in zip(notes, (cells[1], cells[2], cells[5]), strict=False):
        pen.text(Box.around(cell.x - 2, lip.centre[1] - 0.3, 34, 7), note, _NOTE, "middle")
    slime(pen, cells[3].right - 8, lip.y + 0.8, _SPILLS[level])


def draw_drawer(pen: Pen, name: str, box: Box, stock: Text) -> None:
    cells, colour = slots(name, box), place_colour(name)
    front, tub = box.cut_bottom(15.6)
    solid(pen, tub._replace(height=tub.height + 4), 4, tint(colour, 0.5))
    floor = tub.cut_top(TAGS)[1]
    moulded(pen, tapered(floor.inset(1.4, 0), top=1.4), 1, tint(colour, 0.68), 0.4)
    moulded(pen, tapered(front.inset(-0.4, 0), bottom=2.5), 3, colour, 0.9)
    _draw_slots(pen, cells, colour, tint(colour, 0.68), front.y + 3.4)
    handle = Box.around(front.centre[0], front.bottom - 5, 62, 7.4)
    solid(pen, handle.shifted(0, 0.9), 3.7, mix(colour, INK, 0.6))
    solid(pen, handle, 3.7, FROST)
    for x in (handle.x + 4, handle.right - 4):
        pen.circle(x, handle.centre[1], 1.2, fill=STEEL, stroke=INK)
    _name(pen, handle.inset(13, 0), name, INK)
    more = _(
        "{first} to {last} go beside\nthe board, in order", first=len(cells) + 1, last=PLACE_SIZE
    )
    rim = Box.around(cells[2].x - 1, box.y + 4, 32, 6.4)
    pen.text(rim, more, _NOTE._replace(size=8), "middle")
    beside = Box(front.x + 4, handle.y - 0.4, 28, handle.height)
    pen.text(beside, stock, _NOTE._replace(colour=WHITE), "middle")


def draw_butter_dish(pen: Pen, box: Box) -> None:
    cells, colour = slots(BUTTER_BIN, box), place_colour(BUTTER_BIN)
    dish, lid = box.cut_top(5)[1].cut_bottom(13)
    solid(pen, Box.around(box.centre[0], box.y + 3, 13, 6.5), 3.2, GOLD)
    # The lid's lower corners are behind the dish.
    moulded(pen, tapered(lid.inset(3, 0)._replace(height=lid.height + 9), top=3), 13, GOLD, 0.9)
    glint(pen, Box(lid.x + 8, lid.y + 11, 2, 22))
    moulded(pen, tapered(dish, bottom=5), 3, FROST, 0.9)
    _draw_slots(pen, cells, colour, GOLD, dish.y + 3.6)
    _name(pen, dish.cut_bottom(6.6)[0].shifted(0, -0.4), BUTTER_BIN, INK)
    words = _(
        "Fresh food: the butter.\n"
        "Every place holds {room}. Out of slots? Lay further cards beside the board, in order.",
        room=PLACE_SIZE,
    )
    below = Box(box.x, box.bottom + 1.5, box.width, 18)
    pen.text(below, words, _NOTE._replace(size=11))


def _draw_slots(pen: Pen, cells: Sequence[Box], colour: str, floor: str, front: float) -> None:
    for number, cell in enumerate(cells, 1):
        pen.rect(cell, 2, fill=tint(floor, 0.4), stroke=tint(colour, 0.5), dash=(1.6, 1.4))
        style = Style(24 if pen.low_ink else 40, "display", mix(floor, colour, 0.5), "centre")
        pen.text(cell, str(number), style, "middle")
        # A card hides its slot, so the number is on the nearest edge too, like a price.
        y = front if cell.y == cells[-1].y else cell.y - 4.4
        tag = Box.around(cell.centre[0], y, 8, 5)
        solid(pen, tag, 1.6, WHITE, 0.4)
        pen.text(tag, str(number), Style(12, "display", align="centre"), "middle")


def _name(pen: Pen, box: Box, name: str, colour: str = WHITE) -> None:
    pen.text(
        box.inset(1, 0), capital(PLACES[name]), Style(16, "display", colour, "centre"), "middle"
    )
