"""The fridge: a row of numbered slots for each place, under a freezer that keeps the score."""

from functools import partial

from art.palette import INK, WHITE, mix, text_on, tint
from printables.boards.board import Board
from printables.drawing.geometry import Box, Size
from printables.drawing.motifs import MUTED
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.kits.leftovers.evening import Evening
from printables.kits.leftovers.food_face import CARD
from printables.kits.leftovers.freezer import draw_freezer
from printables.kits.leftovers.look import BUTTER, COLOUR, place_colour
from referee.games.leftovers import GAME
from referee.games.leftovers.fridge import BUTTER_BIN, CRISPER, MEAT_DRAWER, place_names
from referee.games.leftovers.setting_up import LEAST_IN_CRISPER, SHELF_EXTRA
from referee.games.leftovers.tables import PLACE_SIZE

# For two, this just goes on four sheets of either paper. Nothing lies across a seam.
_WIDTH, _FREEZER, _ROW, _BASE = 510.0, 58.5, 61.5, 3.2
_WALL, _TAB, _SEAM = 3.2, 9.0, 2.4
_PLAY = 0.2
"""Round a card in its slot."""
_EDGE = 5.6
_SLIME, _ENAMEL = "#9fdc3c", tint(COLOUR, 0.55)
SHELF_NOTES = dict(
    zip(
        place_names(GAME.seats[-1])[1:3],
        ("With 3 players, the middle shelf. Not used with 2.", "Only with 4 players."),
        strict=True,
    )
)
_STOCK = {
    CRISPER: f"one die, at least {LEAST_IN_CRISPER}",
    BUTTER_BIN: "the butter",
    MEAT_DRAWER: "one die",
}
# They peep over the front edge until a card covers them.
_IN_DRAWERS = {
    CRISPER: (
        "leftovers/vegetable-fresh",
        "foods/broccoli-fresh",
        "foods/onion-fresh",
        "leftovers/vegetable-gapable",
    ),
    BUTTER_BIN: (BUTTER, "foods/cheese-fresh", "foods/egg-fresh", "foods/butter-spoiled"),
    MEAT_DRAWER: (
        "leftovers/meat-fresh",
        "foods/sausage-fresh",
        "foods/steak-fresh",
        "leftovers/meat-inedible",
    ),
}
_ON_SHELVES = (
    (
        "leftovers/dairy-fresh",
        "foods/cake-fresh",
        "foods/muffin-spoiled",
        "leftovers/dairy-gapable",
    ),
    (
        "leftovers/fruit-fresh",
        "foods/pie-fresh",
        "foods/egg-spoiled",
        "leftovers/casserole-inedible",
    ),
    (
        "leftovers/bread-fresh",
        "foods/grapes-fresh",
        "foods/tomato-spoiled",
        "leftovers/bread-gapable",
    ),
    (
        "leftovers/casserole-fresh",
        "foods/bagel-fresh",
        "foods/melon-spoiled",
        "leftovers/fruit-gapable",
    ),
)


def places(seats: int) -> dict[str, Box]:
    rows = enumerate(place_names(seats))
    return {name: Box(_WALL, _FREEZER + at * _ROW, _WIDTH - 2 * _WALL, _ROW) for at, name in rows}


def slots(place: Box) -> list[Box]:
    row = Box(place.x + _TAB, place.y + 1.8, place.width - 2 * _TAB, CARD.height + 2 * _PLAY)
    cells = (cell for side in row.columns(2, _SEAM) for cell in side.columns(PLACE_SIZE // 2))
    return [Box.around(*cell.centre, *CARD).inset(-_PLAY) for cell in cells]


def fridge_board(evening: Evening) -> Board:
    rows = places(evening.seats).values()
    size = Size(_WIDTH, _FREEZER + len(rows) * _ROW + _BASE)
    seams = (_WIDTH / 2,), tuple(row.y for row in rows)
    return Board("board", "Fridge board", size, partial(_draw, evening, size), *seams, GAME.picture)


def _draw(evening: Evening, size: Size, pen: Pen) -> None:
    pen.rect(size.box.inset(0.6), 9, fill=_ENAMEL, stroke=INK, width=0.5 if pen.low_ink else 1.2)
    draw_freezer(pen, Box(_WALL, _WALL, _WIDTH - 2 * _WALL, _FREEZER - _WALL - 0.6), evening)
    for at, (name, box) in enumerate(places(evening.seats).items()):
        _draw_place(pen, name, box, _notes(evening, name, at))
        if name not in _IN_DRAWERS:
            for slot in (slots(box)[4 - at % 2], slots(box)[7 + at]):
                _draw_slime(pen, slot.x + 12, box.bottom - _EDGE - 1.1)
        lodgers = _IN_DRAWERS.get(name) or _ON_SHELVES[at]
        for picture, slot in list(zip(lodgers, slots(box)[at % 3 :: 3], strict=True))[
            :: 1 + 2 * pen.low_ink
        ]:
            with pen.clipped(slot):
                pen.picture(picture, Box.around(slot.centre[0], slot.bottom - 11.5, 35))


def _notes(evening: Evening, name: str, at: int) -> list[str]:
    """For the place's front edge, each beside a slot's number."""
    if name in _STOCK:
        return [f"Fresh food: {_STOCK[name]}"]
    rules, notes = evening.rules, [f"Fresh food: one die + {SHELF_EXTRA}"]
    if rules.even_shelves:
        notes = (
            ["Fresh food: as on the top shelf"] if at else [*notes, "One roll stocks every shelf"]
        )
    if rules.high_ground and not at:
        notes.append("Meets no place bonus")
    if evening.anyone and name in SHELF_NOTES:
        notes += SHELF_NOTES[name].rstrip(".").split(". ")
    return notes


def _draw_place(pen: Pen, name: str, box: Box, notes: list[str]) -> None:
    colour, inside = place_colour(name), box.inset(0, 0.6)
    edge, _ = inside.cut_bottom(_EDGE)
    ends = ((inside.cut_left(_TAB)[0], -90), (inside.cut_right(_TAB)[0], 90))
    with pen.clipped(inside, 3):
        pen.rect(inside, fill=tint(colour, 0.72))
        pen.rect(edge.inset(-1, 0), fill=tint(colour, 0.92), stroke=INK)
        for tab, _ in ends:
            pen.rect(tab, fill=colour, stroke=INK)
    pen.rect(inside, 3, stroke=INK, width=0.3 if pen.low_ink else 0.7)
    for tab, turn in ends:
        with pen.turned(tab, turn) as along:
            style = Style(21, "display", text_on(colour), "centre")
            pen.text(along.inset(1, 0.5), name.capitalize(), style, "middle")
    for number, slot in enumerate(slots(box), 1):
        pen.rect(slot, 2, fill=tint(colour, 0.82), stroke=tint(colour, 0.45), width=0.3)
        style = Style(24 if pen.low_ink else 44, "display", tint(colour, 0.55), "centre")
        pen.text(slot.cut_top(24)[0], str(number), style, "middle")
        # A card hides its slot, so the number is on the edge too, like a price.
        tag, words = Box(slot.x, edge.y + 0.6, slot.width, _EDGE - 1.4).cut_left(6.5, gap=1)
        pen.rect(tag, 1.4, fill=mix(colour, INK, 0.45))
        pen.text(tag, str(number), Style(11, "display", WHITE, "centre"), "middle")
        if number <= len(notes):
            pen.text(
                words.inset(0, -0.4),
                notes[number - 1],
                Style(8, "italic", MUTED, leading=1),
                "middle",
            )


def _draw_slime(pen: Pen, x: float, y: float) -> None:
    drips = [Box(x + 3, y + 1, 3.4, 4.2), Box(x + 9, y + 1, 3, 3.2), Box(x + 15, y + 1, 3.6, 3.8)]
    shapes = [Box(x, y + 0.2, 23, 2.2), *drips]
    for shape in shapes:
        pen.rect(shape, 1.1, stroke=INK, width=0.7)
    for shape in shapes:
        pen.rect(shape, 1.1, fill=_SLIME)
