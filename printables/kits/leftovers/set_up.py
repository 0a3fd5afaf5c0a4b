"""The rulebook's picture of a two-player game that is ready for its first turn."""

from collections.abc import Sequence
from itertools import cycle, islice

from art.palette import INK, WHITE, tint
from printables.drawing.geometry import Box
from printables.drawing.motifs import arrow, badge, die, panel
from printables.drawing.pen import Pen
from printables.drawing.text import Style, text_height
from printables.kits.leftovers.board import fridge_board
from printables.kits.leftovers.food_card import FACE_DOWN, army_card, draw_food
from printables.kits.leftovers.food_face import CARD, FoodBack, FoodFace
from printables.kits.leftovers.layout import places, slots
from printables.kits.leftovers.look import COLOUR, owner_marker
from printables.kits.leftovers.tonight import Tonight
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.designs import cost_of, preset
from referee.games.leftovers.fridge import BUTTER_BIN, CRISPER, MEAT_DRAWER, PLACES, place_names
from referee.games.leftovers.rules import Rules
from referee.games.leftovers.setting_up import LEAST_IN_CRISPER, SHELF_EXTRA
from referee.games.leftovers.tables import ARMY_POINTS, PLACE_SIZE
from referee.games.leftovers.wording import capital
from referee.text import Text, _

_SEATS = 2
_TOP, _BOTTOM = place_names(_SEATS)[:_SEATS]
_ROLLS = {_TOP: 1, _BOTTOM: 3, CRISPER: 2, MEAT_DRAWER: 2}
_FRESH = {
    **{shelf: _ROLLS[shelf] + SHELF_EXTRA for shelf in (_TOP, _BOTTOM)},
    CRISPER: max(_ROLLS[CRISPER], LEAST_IN_CRISPER),
    BUTTER_BIN: 1,
    MEAT_DRAWER: _ROLLS[MEAT_DRAWER],
}
_NAME = Style(10, "display")
_NOTE = Style(8.5, "italic", align="centre")
_BADGE = 5.5


def draw_set_up(pen: Pen, box: Box, content: LeftoversContent) -> None:
    """The whole board in miniature, and its top shelf close up."""
    cards: dict[str, list[FoodFace | FoodBack]] = {
        name: [FACE_DOWN] * items for name, items in _FRESH.items()
    }
    values = []
    for shelf, army in zip((_TOP, _BOTTOM), islice(cycle(content.army), _SEATS), strict=True):
        foods = preset(content, army, PLACE_SIZE - _FRESH[shelf])
        cards[shelf] += (army_card(content, food) for food in foods)
        values.append(cost_of(content, foods))
    board = fridge_board(Tonight(Rules(content), _SEATS, (), anyone=False))
    whole, rest = box.cut_left(box.fitted(board.size).width, gap=5)
    with pen.miniature(whole, board.size):
        board.draw(pen)
        for seat, (name, place) in enumerate(places(_SEATS).items()):
            _lay(pen, slots(name, place), cards[name], seat, plain=pen.low_ink)
    more = _(
        "Every place holds {room}. Out of slots? Lay further cards beside the board.",
        room=PLACE_SIZE,
    )
    note, rest = rest.cut_bottom(max(4, text_height(more, _NOTE, rest.width)), gap=1)
    pen.text(note, more, _NOTE, "bottom")
    below, shelf_box = rest.cut_bottom(23, gap=2.5)
    _draw_top_shelf(pen, shelf_box, cards[_TOP])
    y = whole.y + whole.height * places(_SEATS)[_TOP].bottom / board.size.height - 3
    arrow(pen, (rest.x, y), (whole.x + whole.width * 0.72, y))
    rolls, scores = below.columns((8, 7), 2.5)
    _draw_rolls(pen, rolls)
    _draw_scores(pen, scores, values)


def _lay(
    pen: Pen,
    cells: Sequence[Box],
    cards: Sequence[FoodFace | FoodBack],
    seat: int,
    plain: bool = False,
) -> None:
    """`plain` is for line art so small that a card's face would be a smudge."""
    for cell, card in zip(cells, cards, strict=False):
        if plain:
            pen.rect(cell, 3, fill=WHITE, stroke=INK, width=3)
            if card == FACE_DOWN:
                pen.text(cell, "?", Style(60, "display", align="centre"), "middle")
        else:
            draw_food(pen, cell, card)
        if card != FACE_DOWN:
            side = cell.width * 0.32
            owner_marker(pen, Box(cell.right - side, cell.y, side, side), seat)


def _draw_top_shelf(pen: Pen, box: Box, cards: Sequence[FoodFace | FoodBack]) -> None:
    label, rest = _draw_panel(pen, box, capital(PLACES[_TOP]), 1, tint(COLOUR, 0.7))
    cells = [cell.fitted(CARD) for cell in rest.grid(PLACE_SIZE // 2, 2, 1)]
    for number, cell in enumerate(cells, 1):
        pen.rect(cell, 0.8, fill=WHITE, stroke=COLOUR, width=0.15)
        if number > len(cards):
            pen.text(cell, str(number), Style(14, "display", COLOUR, "centre"), "middle")
    _lay(pen, cells, cards, 0)
    _draw_step(pen, label.cut_left(cells[_FRESH[_TOP]].x - label.x)[1], _("Its army"), 3)


def _draw_rolls(pen: Pen, box: Box) -> None:
    rest = _draw_panel(pen, box, _("Fresh food"), 2)[1]
    cells = (cell for row in rest.rows(2) for cell in row.columns((6, 7)))
    for (name, roll), cell in zip(_ROLLS.items(), cells, strict=True):
        face, words = cell.cut_left(4.6, gap=1.2)
        die(pen, Box.around(*face.centre, 4.6), roll)
        pen.text(words, f"{capital(PLACES[name])}: {_FRESH[name]}", Style(8, leading=1), "middle")


def _draw_scores(pen: Pen, box: Box, values: Sequence[int]) -> None:
    rest = _draw_panel(pen, box, _("Ice tray and bank"), 4)[1]
    for seat, (value, row) in enumerate(zip(values, rest.rows(len(values)), strict=True)):
        marker, words = row.cut_left(5.5, gap=2)
        owner_marker(pen, Box.around(*marker.centre, 5.5), seat)
        pen.text(
            words,
            _("{value} active, {bank} in the bank", value=value, bank=ARMY_POINTS - value),
            Style(9),
            "middle",
        )


def _draw_panel(pen: Pen, box: Box, title: Text, step: int, fill: str = WHITE) -> tuple[Box, Box]:
    """Returns its heading, and the room beneath."""
    panel(pen, box, fill)
    label, rest = box.inset(2, 1.6).cut_top(_BADGE, gap=1)
    _draw_step(pen, label, title, step)
    return label, rest


def _draw_step(pen: Pen, box: Box, title: Text, step: int) -> None:
    disc, words = box.cut_left(_BADGE, gap=1.5)
    badge(pen, disc, str(step), COLOUR)
    pen.text(words, title, _NAME, "middle")
