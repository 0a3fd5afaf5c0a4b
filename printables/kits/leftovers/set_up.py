"""The rulebook's picture of a two-player game that is ready for its first turn."""

from itertools import cycle

from art.palette import INK, WHITE, tint
from printables.drawing.geometry import Box
from printables.drawing.motifs import badge, die, panel
from printables.drawing.pen import Pen
from printables.drawing.text import Style, bold
from printables.kits.leftovers.look import BUTTER, COLOUR, UNEXPLORED, owner_marker, place_colour
from printables.kits.leftovers.tokens import army_tokens
from referee.games.leftovers.content import ARMY_POINTS, PLACE_SIZE, LeftoversContent
from referee.games.leftovers.fridge import BUTTER_BIN, CRISPER, MEAT_DRAWER, place_names
from referee.games.leftovers.setting_up import LEAST_IN_CRISPER, SHELF_EXTRA

_SHELF_ROLLS, _CRISPER_ROLL, _MEAT_ROLL = (3, 5), 2, 3
_KEY = (
    (bold("A shelf each."), " Roll two dice: the lowest total takes the top, and starts."),
    (bold("Fresh food,"), f" not yet explored: one die + {SHELF_EXTRA} items on each shelf."),
    (
        bold("Below:"),
        f" one die in the crisper (at least {LEAST_IN_CRISPER}), one butter, and one die of meat "
        "drawer items.",
    ),
    (bold("Your army,"), f" built for {ARMY_POINTS} points or a preset, with your markers."),
    (bold("Write each item"), " in the inventory, in the row with its number."),
)


def draw_set_up(pen: Pen, box: Box, content: LeftoversContent) -> None:
    key, fridge = box.cut_right(47, gap=3)
    panel(pen, fridge, tint(COLOUR, 0.55), 6)
    inside = fridge.inset(2.5)
    panel(pen, inside, tint(COLOUR, 0.9), 4)
    *shelves, drawers = inside.inset(2, 1.5).rows((1, 1, 1.05), gap=1.5)
    armies = zip(shelves, cycle(content.army), _SHELF_ROLLS, strict=False)
    for seat, (shelf, army, roll) in enumerate(armies):
        fresh = roll + SHELF_EXTRA
        foods = [token.picture for token in army_tokens(content, army, PLACE_SIZE - fresh)]
        glass, rest = shelf.cut_bottom(1.8)
        pen.rect(glass, 0.8, fill=tint(COLOUR, 0.45), stroke=INK)
        _label(pen, rest, place_names(2)[seat], roll, 32)
        cells = rest.cut_bottom(11)[0].columns(PLACE_SIZE, 0.4)
        for at, cell in enumerate(cells):
            pen.rect(cell, 1.2, fill=WHITE, stroke=COLOUR, width=0.2)
            pen.picture([*[UNEXPLORED] * fresh, *foods, *[""] * PLACE_SIZE][at], cell)
            if fresh <= at < fresh + len(foods):
                owner_marker(pen, Box.around(cell.right - 2, cell.y - 0.8, 4.2), seat)
    stock = (
        (CRISPER, _CRISPER_ROLL, [UNEXPLORED] * max(_CRISPER_ROLL, LEAST_IN_CRISPER)),
        (BUTTER_BIN, 0, [BUTTER]),
        (MEAT_DRAWER, _MEAT_ROLL, [UNEXPLORED] * _MEAT_ROLL),
    )
    for (name, roll, items), drawer in zip(stock, drawers.columns((3, 2, 3), 1.5), strict=True):
        pen.rect(drawer, 2.5, fill=tint(place_colour(name), 0.68), stroke=INK)
        _label(pen, drawer.inset(1, 0.5), name, roll, drawer.width - 10)
        row = Box.around(drawer.centre[0], drawer.bottom - 8, 11 * len(items), 11)
        for picture, cell in zip(items, row.columns(len(items)), strict=True):
            pen.picture(picture, cell)
    _draw_key(pen, key, shelves[0], drawers)


def _label(pen: Pen, box: Box, place: str, roll: int, width: float) -> None:
    name, rest = box.cut_top(8)[0].cut_left(width)
    pen.text(name.cut_left(7 if width == 32 else 1.5)[1], place.capitalize(), _NAME, "middle")
    if roll:
        die(pen, Box.around(rest.x + 3.5, rest.centre[1], 5.5), roll)


_NAME = Style(10, "display")


def _draw_key(pen: Pen, key: Box, shelf: Box, drawers: Box) -> None:
    spots = (
        (shelf.x + 2.5, shelf.y + 4),
        (shelf.x + 43, shelf.y + 4),
        (drawers.x + 27, drawers.y + 4.5),
        (shelf.x + 72, shelf.y + 4),
    )
    for number, spot in enumerate(spots, 1):
        badge(pen, Box.around(*spot, 5.5), str(number), COLOUR)
    panel(pen, key, WHITE)
    rows = key.inset(2).rows((3, 3, 4, 3, 3))
    for number, (words, row) in enumerate(zip(_KEY, rows, strict=True), 1):
        disc, rest = row.cut_left(5.5, gap=1.8)
        badge(pen, Box.around(*disc.centre, 5.5), str(number), COLOUR)
        pen.text(rest, words, Style(8.75, leading=1.12), "middle")
