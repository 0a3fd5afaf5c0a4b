"""The freezer, where the ice tray keeps the race to the target."""

from itertools import cycle, zip_longest

from art.palette import BLUE, GOLD, INK, mix, tint
from printables.drawing.geometry import Box
from printables.drawing.pen import Pen
from printables.drawing.text import Style, marked_up
from printables.kits.leftovers.cabinet import draw_hollow
from printables.kits.leftovers.layout import FREEZER, SEAM_X
from printables.kits.leftovers.shapes import FROST, blob, glint, moulded, solid, tapered
from referee.games.leftovers.house_rules import TARGET
from referee.games.leftovers.rules import Rules
from referee.games.leftovers.tables import LEAST_SPEND
from referee.text import _, sentences

_ACROSS, _CUBE = 13, 18.0
_CUBES = Box(SEAM_X - 9 * _CUBE, FREEZER.y + 7, _ACROSS * _CUBE, 50)
"""The seam runs between two columns."""


def draw_freezer(pen: Pen, rules: Rules) -> None:
    draw_hollow(pen, FREEZER, mix(BLUE, INK, 0.3))
    # Nobody should have to glue a second board for their second game.
    _draw_tray(pen, rules.target, max(rules.target, TARGET) if rules.first_game else rules.target)
    _draw_frost(pen)


def _draw_tray(pen: Pen, target: int, end: int) -> None:
    """A cube is about a marker's width, so a long race counts in tens."""
    step = LEAST_SPEND * (1 if end <= TARGET else 2)
    scores = range(0, end + 1, step)
    front = Box(_CUBES.x - 2, _CUBES.bottom, _CUBES.width + 4, 7.6)
    moulded(pen, tapered(front, bottom=3), 2, tint(BLUE, 0.7))
    solid(pen, _CUBES.inset(-2.5, -1), 3, tint(BLUE, 0.45))
    between = "" if step == LEAST_SPEND else _("For a {n}, stand between cubes.", n=LEAST_SPEND)
    words = marked_up(sentences(_("**Ice tray.** Your active points."), between))
    pen.text(Box(_CUBES.x + 5, front.y + 1.4, 150, 6), words, Style(13), "middle")
    for cell, score in zip_longest(_CUBES.grid(_ACROSS, -(-len(scores) // _ACROSS)), scores):
        cube = cell.inset(0.7, 0.5)
        if score is None:
            pen.rect(cube, 2.6, fill=tint(BLUE, 0.25))
            continue
        fill = GOLD if score in (target, end) else FROST if score % 50 else tint(GOLD, 0.6)
        solid(pen, cube, 2.6, fill, 0.3)
        glint(pen, Box(cube.x + 1.2, cube.y + 1.4, 1, 3.6), tint(BLUE, 0.75))
        pen.text(cube, str(score), Style(14, "display", align="centre"), "middle")


def _draw_frost(pen: Pen) -> None:
    """Icicles, longest at the ends where there are no cubes, and a drift in each corner."""
    cells = FREEZER.inset(1.5, 0).columns(56)
    ends = dict(zip((0, 1, 54, 55), (24, 14, 12, 21), strict=True))
    for at, (cell, length) in enumerate(zip(cells, cycle((6, 4, 7, 3, 5, 7, 4)))):
        left, right = cell.corners[:2]
        tip = cell.centre[0], cell.y + ends.get(at, length)
        moulded(pen, (left, right, tip), 0.6, FROST, 0.35)
    for x, way in ((FREEZER.x, 1), (FREEZER.right, -1)):
        heap = ((3, 14, 6), (4, 8, 9), (5, 3.5, 9), (10.5, 3, 7), (15.5, 1.5, 5))
        blob(pen, [Box.around(x + way * dx, FREEZER.bottom - dy, d) for dx, dy, d in heap], FROST)
