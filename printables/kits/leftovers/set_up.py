"""The rulebook's picture of a two-player game that is ready for its first turn."""

from itertools import cycle, zip_longest

from art.palette import INK, WHITE, tint
from printables.drawing.geometry import Box
from printables.drawing.motifs import badge, die, panel
from printables.drawing.pen import Pen
from printables.drawing.text import Style, bold
from printables.kits.leftovers.look import BUTTER, COLOUR, UNEXPLORED, owner_marker, place_colour
from printables.kits.leftovers.presets import design_picture
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.designs import preset
from referee.games.leftovers.fridge import BUTTER_BIN, CRISPER, MEAT_DRAWER, place_names
from referee.games.leftovers.setting_up import LEAST_IN_CRISPER, SHELF_EXTRA
from referee.games.leftovers.tables import ARMY_POINTS, PLACE_SIZE

_SHELF_ROLLS, _CRISPER_ROLL, _MEAT_ROLL = (3, 5), 2, 3
_DRAWERS = (
    (CRISPER, _CRISPER_ROLL, [UNEXPLORED] * max(_CRISPER_ROLL, LEAST_IN_CRISPER)),
    (BUTTER_BIN, 0, [BUTTER]),
    (MEAT_DRAWER, _MEAT_ROLL, [UNEXPLORED] * _MEAT_ROLL),
)
_KEY = (
    (bold("A shelf each."), " Roll two dice: the lowest total takes the top, and starts."),
    (bold("Fresh food,"), f" not yet explored: one die + {SHELF_EXTRA} items on each shelf."),
    (
        bold("More fresh food:"),
        f" one die each in the crisper (at least {LEAST_IN_CRISPER}) and the meat drawer, and "
        "one butter.",
    ),
    (
        bold("Your army:"),
        f" a preset, or your own for {ARMY_POINTS} points. Write each item in the inventory row "
        "with its number.",
    ),
)
_NAME = Style(10, "display")
_BADGE = 5.5


def draw_set_up(pen: Pen, box: Box, content: LeftoversContent) -> None:
    key, fridge = box.cut_right(47, gap=3)
    panel(pen, fridge, tint(COLOUR, 0.55), 6)
    inside = fridge.inset(2.5)
    panel(pen, inside, tint(COLOUR, 0.9), 4)
    *shelves, drawers = inside.inset(2, 1.5).rows(3, gap=1.5)
    for seat, (shelf, army) in enumerate(zip(shelves, cycle(content.army), strict=False)):
        _draw_shelf(pen, shelf, content, seat, army)
    for (name, roll, items), drawer in zip(_DRAWERS, drawers.columns((3, 2, 3), 1.5), strict=True):
        pen.rect(drawer, 2.5, fill=tint(place_colour(name), 0.68), stroke=INK)
        label, rest = drawer.inset(2, 1).cut_top(7)
        pen.text(label, name.capitalize(), _NAME, "middle")
        if roll:
            die(pen, Box.around(label.right - 3, label.centre[1], _BADGE), roll)
        row = Box.around(*rest.centre, 11.5 * len(items), 11.5)
        for picture, cell in zip(items, row.columns(len(items)), strict=True):
            pen.picture(picture, cell)
    top = shelves[0]
    spots = (
        (top.x + 3, top.y),
        (top.x + 46, top.y),
        (drawers.x + 28, drawers.y),
        (top.x + 74, top.y),
    )
    panel(pen, key, WHITE)
    rows = key.inset(2).rows((3, 3, 4, 4))
    for number, (words, row, (x, y)) in enumerate(zip(_KEY, rows, spots, strict=True), 1):
        disc, rest = row.cut_left(_BADGE, gap=1.8)
        for centre in (disc.centre, (x, y + 4.5)):
            badge(pen, Box.around(*centre, _BADGE), str(number), COLOUR)
        pen.text(rest, words, Style(9.25, leading=1.12), "middle")


def _draw_shelf(pen: Pen, box: Box, content: LeftoversContent, seat: int, army: str) -> None:
    fresh = _SHELF_ROLLS[seat] + SHELF_EXTRA
    foods = [design_picture(content, food) for food in preset(content, army, PLACE_SIZE - fresh)]
    glass, rest = box.cut_bottom(1.8)
    pen.rect(glass, 0.8, fill=tint(COLOUR, 0.45), stroke=INK)
    pen.text(Box(box.x + 7, box.y + 1, 26, 7), place_names(2)[seat].capitalize(), _NAME, "middle")
    die(pen, Box.around(box.x + 38, box.y + 4.5, _BADGE), _SHELF_ROLLS[seat])
    cells = rest.cut_bottom(11)[0].columns(PLACE_SIZE, 0.4)
    for cell, picture in zip_longest(cells, [UNEXPLORED] * fresh + foods):
        pen.rect(cell, 1.2, fill=WHITE, stroke=COLOUR, width=0.2)
        pen.picture(picture or "", cell)
    for cell in cells[fresh : fresh + len(foods)]:
        owner_marker(pen, Box.around(cell.right - 2.2, cell.y - 0.8, 4.2), seat)
