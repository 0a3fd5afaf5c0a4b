"""What lies inside the track: the sea, the map, the title and the place for the cards."""

from art.palette import CREAM, CRIMSON, GOLD, INK, WHITE, tint
from printables.drawing.geometry import Box, Size
from printables.drawing.motifs import outline, panel, rays, ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import Style, marked_up
from printables.kits.takeover.signs import draw_signs
from printables.kits.takeover.squares import SQUARE
from printables.kits.takeover.us_map import LANE, draw_map
from printables.options import CARD_SIZES
from referee.core.rulebook import UNOFFICIAL
from referee.games.takeover.rulebook import rulebook
from referee.games.takeover.tables import EUROPEAN_WIN, EXECUTIVE_WIN, US_LIMIT
from referee.text import Message, _, sentences

MIDDLE = Size(11 * SQUARE, 7 * SQUARE)
SEAM = (6 * SQUARE, 3 * SQUARE)
"""Where sheets may meet. No words and no token's place lie across these two lines."""
MAP_CORNER = (SEAM[0] - LANE, 18.0)
PILE = Box.around(338, 201, *CARD_SIZES["poker"].turned)

_SEA = "#8fd3e4"
_WAVE_SPACING = Size(26, 13)
_TITLE, _GOALS = Box(64, 3, 144, 44), Box(218, 7, 60, 53)
_CREDIT = Box(PILE.x - 2, PILE.bottom + 2.5, PILE.width + 4, 12)
_SIGHTS = (
    ("takeout/rocket-delivery", Box(357, 130, 28, 28)),
    ("takeout/two-for-one", Box(216, 221, 24, 24)),
)
_WINS = (
    ("board/plant", Message("**{n} in the US,** then get back home.", n=US_LIMIT)),
    (
        "board/france",
        Message(
            "**{n} in all,** counting Europe: win at once. Executive rules: {executive}.",
            n=EUROPEAN_WIN,
            executive=EXECUTIVE_WIN,
        ),
    ),
)


def draw_middle(pen: Pen, sea: Box, middle: Box) -> None:
    pen.rect(sea, 3, fill=_SEA)
    if pen.low_ink:
        outline(pen, sea, 3)
    else:
        with pen.clipped(sea, 3):
            _draw_waves(pen, sea)
    with pen.moved(middle.x, middle.y):
        with pen.moved(*MAP_CORNER):
            draw_map(pen)
        for picture, box in _SIGHTS:
            pen.picture(picture, box)
        draw_signs(pen)
        _draw_title(pen)
        _draw_goals(pen)
        _draw_pile(pen)
        credit = sentences(rulebook().credit, UNOFFICIAL)
        pen.text(_CREDIT, credit, Style(7, align="centre", leading=1.1), "middle")


def _draw_waves(pen: Pen, sea: Box) -> None:
    across, down = _WAVE_SPACING
    crest = [(n / 2, 1.3 * (1 - (n % 8 / 4 - 1) ** 2)) for n in range(17)]

    def draw_row() -> None:
        for column in range(int(sea.width / across) + 2):
            points = ((column * across + x, y) for x, y in crest)
            pen.line(*points, stroke=tint(_SEA, 0.45), width=0.6)

    for row in range(int(sea.height / down) + 1):
        with pen.moved(sea.x + 3 - row % 2 * across / 2, sea.y + 5 + row * down):
            pen.stamp(("waves", sea.width), Box(-1, -1, sea.width + 2 * across, 4), draw_row)


def _draw_title(pen: Pen) -> None:
    sign = _TITLE.cut_left(20)[1].inset(0, 1.5)
    rays(pen, sign, GOLD, 7, pale=0.3)
    pen.rect(sign, 7, stroke=INK, width=0.4 if pen.low_ink else 1.1)
    art, words = _TITLE.cut_left(_TITLE.height - 6)
    pen.picture("board/cover", art.inset(-4, 0))
    above, banner, below = words.inset(4, 3).rows((12, 19, 6.5), gap=0.5)
    pen.text(above, "Fast Food", Style(31, "display", align="centre"), "middle")
    ribbon(pen, banner.inset(-2, 0).shifted(2, 0), "Takeover", 44, CRIMSON)
    motto = _("There is only room for one chain.")
    pen.text(below, motto, Style(12, "italic", align="centre"), "middle")


def _draw_goals(pen: Pen) -> None:
    panel(pen, _GOALS, CREAM, 4)
    banner, body = _GOALS.inset(0, 3).cut_top(9, gap=1)
    ribbon(pen, banner.inset(-1, 0), _("Two ways to win"), 15)
    for (picture, words), row in zip(_WINS, body.inset(3, 0).rows((2, 3), gap=1), strict=True):
        art, rest = row.cut_left(16, gap=2.5)
        pen.picture(picture, art)
        pen.text(rest, marked_up(words), Style(11, leading=1.1), "middle")


def _draw_pile(pen: Pen) -> None:
    rays(pen, PILE.inset(-1.5), _SEA, 5, pale=0.55)
    outline(pen, PILE.inset(-1.5), 5)
    pen.rect(PILE.inset(1), 3, stroke=INK if pen.low_ink else WHITE, width=0.5, dash=(2.5, 1.8))
    art, banner, below = PILE.inset(8, 4).rows((36, 11, 7), gap=1)
    pen.picture("board/takeout", art)
    ribbon(pen, banner, _("Order Takeout"), 20)
    pen.text(below, _("The pile goes here, face down."), Style(10, align="centre"), "middle")
