"""The rulebook's picture of a two-player game that is ready for its first turn."""

from collections.abc import Sequence
from itertools import cycle, islice, zip_longest

from art.palette import INK, WHITE, tint
from printables.drawing.geometry import Box
from printables.drawing.motifs import badge, die, panel
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.kits.leftovers.food_card import FACE_DOWN, army_card, draw_food
from printables.kits.leftovers.food_face import CARD, FoodBack, FoodFace
from printables.kits.leftovers.look import COLOUR, owner_marker, place_colour
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.designs import cost_of, preset
from referee.games.leftovers.fridge import BUTTER_BIN, CRISPER, MEAT_DRAWER, place_names
from referee.games.leftovers.setting_up import LEAST_IN_CRISPER, SHELF_EXTRA
from referee.games.leftovers.tables import ARMY_POINTS, PLACE_SIZE

_SHELF_ROLLS = (1, 3)
_DRAWERS = ((CRISPER, 2, LEAST_IN_CRISPER), (BUTTER_BIN, 0, 1), (MEAT_DRAWER, 2, 2))
"""Each with its roll, if it has one, and its items."""
_NAME = Style(10, "display")
_NOTE = Style(8, "italic", align="centre")
_BADGE = 5.5


def draw_set_up(pen: Pen, box: Box, content: LeftoversContent) -> None:
    panel(pen, box, tint(COLOUR, 0.5), 6)
    note, inside = box.inset(3, 1.5).cut_bottom(4)
    pen.text(note, f"On the board, each drawer has {PLACE_SIZE} slots too.", _NOTE, "bottom")
    *shelves, lowest = inside.cut_top(1.5)[1].rows(3, gap=1.5)
    slot = (box.width - 9) / PLACE_SIZE
    values = []
    for seat, army in enumerate(islice(cycle(content.army), len(shelves))):
        fresh = _SHELF_ROLLS[seat] + SHELF_EXTRA
        foods = preset(content, army, PLACE_SIZE - fresh)
        cards: list[FoodFace | FoodBack] = [FACE_DOWN] * fresh
        cards += (army_card(content, food) for food in foods)
        name = place_names(len(shelves))[seat]
        for cell in _draw_place(pen, shelves[seat], name, _SHELF_ROLLS[seat], cards, slot)[fresh:]:
            owner_marker(pen, Box(cell.right - 4.2, cell.y - 0.6, 4.6, 4.6), seat)
        values.append(cost_of(content, foods))
    *drawers, tray = lowest.columns((3.4, 1.9, 2.7, 4), 1.5)
    for (name, roll, items), drawer in zip(_DRAWERS, drawers, strict=True):
        _draw_place(pen, drawer, name, roll, [FACE_DOWN] * items, slot)
    _draw_scores(pen, tray, values)
    top = shelves[0].cut_top(7)[0]
    spots = ((top.x + 27, top), (top.x + 42, top), (top.x + 6 * slot, top), (tray.right - 5, tray))
    for number, (x, row) in enumerate(spots, 1):
        badge(pen, Box.around(x, row.y + 3.8, _BADGE), str(number), COLOUR)


def _draw_place(
    pen: Pen, box: Box, name: str, roll: int, cards: Sequence[FoodFace | FoodBack], slot: float
) -> list[Box]:
    """Returns where the cards lie."""
    pen.rect(box, 2.5, fill=tint(place_colour(name), 0.75), stroke=INK)
    label, row = box.inset(1.5, 1).cut_top(5.6, gap=0.6)
    words = pen.text(label, name.capitalize(), _NAME, "middle")
    if roll:
        die(pen, Box.around(label.x + min(33, label.width - 3), words.centre[1] + 0.3, 4.6), roll)
    slots = int(row.width / slot + 0.01)
    cells = [
        cell.inset(0.3, 0).fitted(CARD) for cell in row.cut_left(slots * slot)[0].columns(slots)
    ]
    for cell, card in zip_longest(cells, cards):
        pen.rect(cell, 0.6, fill=WHITE, stroke=COLOUR, width=0.15)
        if card:
            draw_food(pen, cell, card)
    return cells[: len(cards)]


def _draw_scores(pen: Pen, box: Box, values: Sequence[int]) -> None:
    pen.rect(box, 2.5, fill=WHITE, stroke=INK)
    label, rest = box.inset(2, 1).cut_top(5.6)
    pen.text(label, "Ice tray and bank", _NAME, "middle")
    for seat, (value, row) in enumerate(zip(values, rest.rows(len(values)), strict=True)):
        marker, words = row.cut_left(5.5, gap=2)
        owner_marker(pen, Box.around(*marker.centre, 5.5), seat)
        pen.text(words, f"{value} active, {ARMY_POINTS - value} in the bank", Style(9), "middle")
