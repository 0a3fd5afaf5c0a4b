"""The fridge: a numbered space for each row of the inventory, and the race to the target."""

from functools import partial

from art.palette import BLUE, CREAM, GOLD, INK, WHITE, mix, tint
from printables.boards.board import Board
from printables.drawing.geometry import Box, Size
from printables.drawing.motifs import MUTED, rays, ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.kits.leftovers.look import BUTTER, COLOUR, place_colour
from referee.games.leftovers import GAME
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.fridge import BUTTER_BIN, CRISPER, MEAT_DRAWER, place_names
from referee.games.leftovers.house_rules import TARGET
from referee.games.leftovers.setting_up import LEAST_IN_CRISPER, SHELF_EXTRA
from referee.games.leftovers.tables import LEAST_SPEND, PLACE_SIZE
from referee.games.leftovers.winning import PLACES_TO_WIN

# Four sheets of either paper. Nothing to read or to stand on lies across the middle.
SIZE = Size(368, 498)
SHELVES = place_names(GAME.seats[-1])[: GAME.seats[-1]]
SHELF_NOTES = {
    SHELVES[1]: "With 3 players, the middle shelf. Not used with 2.",
    SHELVES[2]: "Only with 4 players.",
}
SPACE = 25.0
_SEAM = 4.0
_INSIDE = Box(10, 126, SIZE.width - 20, 358)
_SHELF = 58.0
_SLIME, _ENAMEL = "#9fdc3c", tint(COLOUR, 0.55)
_STOCK = {
    CRISPER: f"One die, at least {LEAST_IN_CRISPER}",
    BUTTER_BIN: "One butter",
    MEAT_DRAWER: "One die",
}
_LURKERS = (
    ("dairy-gapable", "fruit-scrapable"),
    ("bread-gapable", "casserole-scrapable"),
    ("meat-scrapable", "fruit-gapable"),
    ("casserole-gapable", "vegetable-scrapable"),
)


def _places() -> dict[str, Box]:
    rest, places = _INSIDE.inset(3, 4), {}
    for name in SHELVES:
        places[name], rest = rest.cut_top(_SHELF)
    places[BUTTER_BIN], rest = rest.cut_top(1)[1].cut_top(42, gap=3)
    places[CRISPER], places[MEAT_DRAWER] = rest.columns(2, _SEAM)
    return places


PLACES = _places()


def spaces(place: str) -> list[Box]:
    box, half = PLACES[place], PLACE_SIZE // 2
    if place in (CRISPER, MEAT_DRAWER):
        cells = box.inset(2, 2.5).cut_bottom(2 * SPACE + 5)[0].grid(half, 2)
    else:
        row, _ = box.cut_bottom(8.5 if place in SHELVES else 3)[1].cut_bottom(SPACE)
        cells = [cell for side in row.columns(2, _SEAM) for cell in side.inset(2, 0).columns(half)]
    return [Box.around(*cell.centre, SPACE) for cell in cells]


def fridge_board(content: LeftoversContent) -> Board:
    seams = (SIZE.width / 2,), (PLACES[SHELVES[2]].y,)
    return Board("board", "Fridge board", SIZE, partial(_draw, content), *seams, GAME.picture)


def _draw(content: LeftoversContent, pen: Pen) -> None:
    line = 0.5 if pen.low_ink else 1.4
    for x in (30, SIZE.width - 70):
        pen.rect(Box(x, SIZE.height - 14, 40, 13), 4, fill=INK, stroke=INK, width=line)
    pen.rect(Box(1, 1, SIZE.width - 2, SIZE.height - 8), 16, fill=_ENAMEL, stroke=INK, width=line)
    _draw_freezer(pen, Box(10, 9, SIZE.width - 20, 111), content, line)
    pen.rect(_INSIDE, 7, fill=tint(COLOUR, 0.9), stroke=INK, width=line)
    for name, lurkers in zip(SHELVES, _LURKERS, strict=True):
        _draw_shelf(pen, name, lurkers)
    _draw_drawer(pen, BUTTER_BIN, BUTTER)
    _draw_drawer(pen, CRISPER, "leftovers/vegetable-fresh")
    _draw_drawer(pen, MEAT_DRAWER, "leftovers/meat-fresh")


def _draw_freezer(pen: Pen, box: Box, content: LeftoversContent, line: float) -> None:
    rays(pen, box, COLOUR, 9)
    pen.rect(box, 9, stroke=INK, width=line)
    track, top = box.inset(3, 4).cut_bottom(37, gap=1)
    left, right = top.columns(2, _SEAM)
    art, title = left.cut_left(64)
    pen.picture(GAME.picture, art)
    first, second, tagline = title.inset(2, 3).rows((5, 5, 2), gap=2)
    for word, banner in zip(GAME.title.split(), (first, second), strict=True):
        ribbon(pen, banner, word, 48)
    pen.text(tagline, GAME.tagline, Style(14, "italic", align="centre"), "middle")
    wins = f"{TARGET} active points,\n{PLACES_TO_WIN} places all yours,\nor the last army."
    spoils = f"{content.fresh_earnings} for fresh food,\n{content.rival_earnings} for a rival’s."
    guard = f"Wins ties. Adds {content.place_bonus}\nif attacked from\nanother place."
    notes = (
        ("To win", wins, "symbols/star", -4),
        ("Earnings", f"{spoils}\nThen buy a quality!", "symbols/coin", 3),
        ("Defender", guard, "symbols/shield", -2),
    )
    for (head, words, magnet, tilt), place in zip(
        notes, right.inset(3, 9).columns(3, 5), strict=True
    ):
        with pen.turned(place.shifted(0, 3), tilt) as paper:
            pen.rect(paper, 1, fill=tint(GOLD, 0.6) if tilt < 0 else CREAM, stroke=INK, width=0.5)
            pen.picture(magnet, Box.around(0, paper.y + 1, 15))
            above, below = paper.inset(2.5, 2).cut_top(9)[1].cut_top(9, gap=2)
            pen.text(above, head, Style(22, "display", align="centre"))
            pen.text(below, words, Style(14, align="centre", leading=1.3))
    _draw_track(pen, track)


def _draw_track(pen: Pen, box: Box) -> None:
    """An ice tray."""
    scores = range(0, TARGET + 1, LEAST_SPEND)
    across = -(-(len(scores) + 1) // 4)
    pen.rect(box, 4, fill=tint(BLUE, 0.55), stroke=INK, width=0.6)
    label, cubes = box.inset(1.5).cut_top(6.5)
    pen.text(label.inset(2, 0), "Ice tray: your active points", Style(14, "display"))
    cells = [
        cell
        for row in cubes.rows(2, 1)
        for side in row.columns(2, 1.5)
        for cell in side.columns(across, 0.7)
    ]
    pen.picture("common/trophy", cells[len(scores)])
    for score, cell in zip(scores, cells, strict=False):
        fill = GOLD if score == TARGET else WHITE if score % 50 else tint(GOLD, 0.6)
        pen.rect(cell, 2.2, fill=fill, stroke=INK, width=0.3)
        pen.text(cell, str(score), Style(14, "display", align="centre"), "middle")


def _draw_shelf(pen: Pen, name: str, lurkers: tuple[str, str]) -> None:
    box = PLACES[name]
    glass = Box(_INSIDE.x, box.bottom - 7.5, _INSIDE.width, 4)
    pen.rect(glass, 1, fill=mix(COLOUR, WHITE, 0.45), stroke=INK, width=0.6)
    pen.rect(Box(glass.x + 8, glass.y + 1, 36, 0.9), 0.45, fill=WHITE)
    at = SHELVES.index(name)
    for x in (52 + 31 * at, 322 - 27 * at):
        _draw_slime(pen, x, glass.y)
    left, right = box.cut_top(23)[0].columns(2, _SEAM)
    banner, words = left.inset(2, 5).cut_left(62, gap=4)
    ribbon(pen, banner, name.capitalize(), 24)
    note = f"Fresh food: one die + {SHELF_EXTRA}.\n{SHELF_NOTES.get(name, '')}"
    pen.text(words, note.strip(), Style(12, "italic", MUTED), "middle")
    _draw_spaces(pen, name)
    # They peep over the spaces, so that nobody takes them for tokens.
    for lurker, space in zip(lurkers, (7 + at % 2, 11 - at // 2), strict=True):
        below = spaces(name)[space]
        with pen.clipped(Box(below.x - 2, right.y, SPACE + 4, below.y - right.y - 0.2)):
            pen.picture(f"leftovers/{lurker}", Box.around(below.centre[0], below.y - 8, 28))


def _draw_slime(pen: Pen, x: float, y: float) -> None:
    drips = [Box(x + 3, y, 4, 6.8), Box(x + 9, y, 3.4, 5.3), Box(x + 15, y, 4.4, 6.2)]
    shapes = [Box(x, y - 0.3, 23, 3.4), *drips]
    for shape in shapes:
        pen.rect(shape, 1.7, stroke=INK, width=0.9)
    for shape in shapes:
        pen.rect(shape, 1.7, fill=_SLIME)


def _draw_drawer(pen: Pen, name: str, picture: str) -> None:
    box, colour = PLACES[name], place_colour(name)
    pen.rect(box, 5, fill=tint(colour, 0.68), stroke=INK, width=0.7)
    top = Box(box.x + 3, box.y + 1.8, SIZE.width / 2 - 22, 10.5)
    banner, rest = top.cut_left(62, gap=4)
    ribbon(pen, banner, name.capitalize(), 22)
    art, words = rest.cut_right(14)
    pen.text(words, f"Fresh food: {_STOCK[name].lower()}.", Style(12, "italic"), "middle")
    pen.picture(picture, art.inset(0, -1))
    _draw_spaces(pen, name)


def _draw_spaces(pen: Pen, place: str) -> None:
    colour = place_colour(place)
    for number, space in enumerate(spaces(place), 1):
        pen.rect(space, 3, fill=WHITE, stroke=mix(colour, INK, 0.3), width=0.4)
        style = Style(26, "display", mix(colour, MUTED, 0.35), "centre")
        pen.text(space, str(number), style, "middle")
