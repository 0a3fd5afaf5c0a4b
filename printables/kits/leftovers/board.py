"""The board: an open fridge, with the butter in its door and the score in its freezer."""

from functools import partial
from itertools import pairwise

from printables.boards.board import Board
from printables.drawing.geometry import Box
from printables.drawing.pen import Pen
from printables.kits.leftovers.cabinet import draw_cabinet
from printables.kits.leftovers.compartments import draw_butter_dish, draw_drawer, draw_shelf
from printables.kits.leftovers.door import draw_door, draw_eggs, draw_rack
from printables.kits.leftovers.freezer import draw_freezer
from printables.kits.leftovers.layout import FREEZER, SEAM_X, board_size, inside, places, seams_y
from printables.kits.leftovers.notes import draw_banks, draw_notes, rule_notes
from printables.kits.leftovers.tonight import Tonight
from referee.games.leftovers import GAME
from referee.games.leftovers.fridge import BUTTER_BIN, CRISPER, MEAT_DRAWER, place_names
from referee.games.leftovers.setting_up import LEAST_IN_CRISPER, SHELF_EXTRA
from referee.text import Message, _

_SECOND, _THIRD = place_names(GAME.seats[-1])[1:3]
SHELF_NOTES = {
    _SECOND: (Message("With 3 players, the middle shelf"), Message("Not used with 2")),
    _THIRD: (Message("Only with 4 players"),),
}
_DRAWERS = {
    CRISPER: Message("Fresh food:\none die, at least {least}", least=LEAST_IN_CRISPER),
    MEAT_DRAWER: Message("Fresh food:\none die"),
}
_OVERHANG = 12.0
"""How far a drip or a lip may reach beyond its place."""


def fridge_board(tonight: Tonight) -> Board:
    size, seams = board_size(tonight.seats), ((SEAM_X,), seams_y(tonight.seats))
    return Board("board", _("Fridge board"), size, partial(_draw, tonight), *seams, GAME.picture)


def _draw(tonight: Tonight, pen: Pen) -> None:
    where = places(tonight.seats)
    draw_cabinet(pen, inside(tonight.seats))
    if _is_near(pen, FREEZER):
        draw_freezer(pen, tonight.rules)
    _draw_doors(pen, tonight, where[BUTTER_BIN])
    for name, stock in _DRAWERS.items():
        if _is_near(pen, where[name]):
            draw_drawer(pen, name, where[name], stock)
    # From the bottom up, since each drips on what is beneath it.
    for level, name in reversed(list(enumerate(where))[: tonight.seats]):
        if _is_near(pen, where[name]):
            draw_shelf(pen, name, where[name], _shelf_notes(tonight, name, level), level)


def _is_near(pen: Pen, box: Box) -> bool:
    """A sheet leaves out what lies wholly on the others."""
    return pen.shows(box.inset(-_OVERHANG))


def _draw_doors(pen: Pen, tonight: Tonight, butter: Box) -> None:
    cold, column = inside(tonight.seats), butter.inset(-8.5, 0)
    upper = column._replace(y=9, height=FREEZER.bottom - 6)
    lower = column._replace(y=upper.bottom + 3, height=cold.bottom - upper.bottom + 1)
    draw_door(pen, upper, rise=8, drop=0, grip=34)
    draw_banks(pen, upper.inset(11, 12), tonight.seats)
    draw_door(pen, lower, rise=0, drop=6.5, grip=18)
    draw_butter_dish(pen, butter)
    edges = (*seams_y(tonight.seats), seams_y(tonight.seats + 1)[-1], lower.bottom - 5)
    draw_eggs(pen, butter._replace(y=edges[0] - 32, height=27))
    # Two pockets to a shelf keep every note clear of the seams.
    bays = (butter._replace(y=top, height=bottom - top) for top, bottom in pairwise(edges))
    pockets = [half.inset(0, 2.5) for bay in bays for half in bay.rows(2)]
    notes = list(rule_notes(tonight))
    for at, pocket in enumerate(pockets):
        if not _is_near(pen, pocket):
            continue
        if pair := notes[2 * at : 2 * at + 2]:
            draw_notes(pen, pocket.inset(1, 0), pair)
        else:
            draw_rack(pen, pocket, at)


def _shelf_notes(tonight: Tonight, name: str, level: int) -> list[str]:
    rules, notes = tonight.rules, [_("Fresh food: one die + {extra}", extra=SHELF_EXTRA)]
    if rules.even_shelves and level:
        notes = [_("Fresh food: as on the top shelf")]
    elif rules.even_shelves:
        notes.append(_("One roll stocks every shelf"))
    if rules.high_ground and not level:
        notes.append(_("Meets no place bonus"))
    if tonight.anyone and name in SHELF_NOTES:
        notes += map(str, SHELF_NOTES[name])
    return notes
