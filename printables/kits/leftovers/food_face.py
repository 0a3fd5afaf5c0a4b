"""How a food card is drawn: its front, its back, and the tired side that both have at the foot."""

from dataclasses import dataclass
from typing import NamedTuple

from art.palette import BLUE, CREAM, INK, WHITE, tint
from printables.drawing.geometry import POINT, Box, Size
from printables.drawing.motifs import GREY, MUTED, die, rays, ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import (
    SMALLEST,
    Style,
    Text,
    bold,
    marked_up,
    shortened,
    text_height,
    text_width,
)
from printables.kits.leftovers.look import COLOUR, STAGE_COLOURS, UNEXPLORED, draw_figure
from referee.games.leftovers.game import OWNERS
from referee.games.leftovers.portraits import Figure
from referee.games.leftovers.wording import capital
from referee.text import Message, _, term

CARD = Size(39, 52)
"""25 go on a sheet of either paper, and a fridge for two on four sheets."""
FIGURES = ("symbols/sword", "symbols/shield", "symbols/splash", "symbols/coin")
_FIGURE_SHARES = (10.4, 10.4, 6.8, 8.2)
_BORDER, _RADIUS = 1.6, 1.8
_SMALL = Style(SMALLEST, align="centre", leading=1)
_NAME = Style(SMALLEST, "display", leading=1.02)
_LINES, _LINE = 3, 3.6
_WORDS = Style(SMALLEST, leading=1.45)
_TALLEST_NAME = 10.2
_SYMBOL = 3.3


class Layout(NamedTuple):
    window: Box
    spot: Box
    """For the owner's marker."""
    name: Box
    figures: Box
    qualities: Box
    explored: Box
    tired: Box

    @classmethod
    def of(cls, card: Box, seats: int) -> "Layout":
        tired, rest = card.inset(_BORDER).cut_bottom(4)
        qualities, rest = rest.cut_bottom(_LINES * _LINE + 0.4)
        figures, rest = rest.cut_bottom(8)
        name, window = rest.cut_bottom(6.2)
        spot = window.inset(1, 1.4).cut_right(14.6)[0]
        explored = qualities.inset(0.6, 0.3).cut_bottom(_SYMBOL)[0].cut_right(_SYMBOL * (seats + 1))
        return cls(window, spot, name, figures, qualities, explored[0], tired)

    @property
    def figure_cells(self) -> list[Box]:
        return self.figures.columns(_FIGURE_SHARES)


@dataclass(frozen=True)
class FoodFace:
    """Whatever is left empty is for a pencil."""

    figure: Figure
    backdrop: str
    seats: int
    name: str | Message = ""
    group: str = ""
    qualities: tuple[str, ...] = ()
    figures: tuple[str, ...] = ("",) * len(FIGURES)
    """Offence, defence, splash and value."""
    roll: int = 0
    """The face that finds its group."""
    fresh: str = ""
    """How it defends until a marker covers these words."""
    army: tuple[str, str] = ("", "")
    """Its army's picture, and its place in that army."""
    colour: str = COLOUR

    def draw(self, pen: Pen, card: Box) -> None:
        at, frame = Layout.of(card, self.seats), card.inset(_BORDER)
        # The armies' sheet gives a name whole.
        name = shortened(self.name, _NAME, Size(frame.width - 5, _TALLEST_NAME))
        # A long name grows into the picture, so that the room for writing stays.
        grown = max(0, text_height(name, _NAME, frame.width - 5) + 1.5 - at.name.height)
        banner = Box(frame.x, at.name.y - grown, frame.width, at.name.height + grown)
        art = at.window.cut_left(20)[0].cut_bottom(grown)[1]
        with pen.clipped(frame, _RADIUS):
            pen.rect(frame, fill=CREAM)
            rays(pen, at.window, self.backdrop, pale=0.62, focus=art.centre)
            draw_figure(pen, art.inset(0.3), self.figure)
            _draw_tired_side(pen, at.tired)
        if self.roll:
            die(pen, Box(frame.x + 0.7, frame.y + 0.7, 4.2, 4.2), self.roll)
        self._draw_spot(pen, at.spot.cut_bottom(grown)[1])
        self._draw_figures(pen, at)
        self._draw_qualities(pen, at)
        pen.rect(frame, _RADIUS, stroke=INK, width=0.2 if pen.low_ink else 0.4)
        if name:
            ribbon(pen, banner.inset(-0.5, 0), name, 10)
        else:
            pen.rect(banner, fill=WHITE, stroke=INK, width=0.2 if pen.low_ink else 0.4)
            pen.text(banner.inset(1, 0.5), _("Name"), Style(SMALLEST, "italic", MUTED), "bottom")

    def _draw_spot(self, pen: Pen, spot: Box) -> None:
        # Longer words take room from the picture.
        if (more := text_width(self.fresh, _SMALL) + 0.8 - spot.width) > 0:
            spot = spot._replace(x=spot.x - more, width=spot.width + more)
        fill = tint(STAGE_COLOURS["fresh"], 0.88) if self.fresh else WHITE
        pen.rect(spot, 2, fill=fill, stroke=MUTED, width=0.2, dash=(0.9, 0.6))
        title, rest = spot.inset(0.4, 0.8).cut_top(3.4)
        heading = Style(9, "display", align="centre")
        pen.text(title, _("Fresh") if self.fresh else _("Owner"), heading, "middle")
        if self.fresh:
            pen.text(rest, self.fresh, _SMALL, "middle")
            return
        place, art = rest.cut_bottom(2.6)
        pen.picture(self.army[0], art)
        pen.text(place, self.army[1], _SMALL)

    def _draw_figures(self, pen: Pen, at: Layout) -> None:
        """Each has room beneath it for what it becomes."""
        pen.rect(at.figures, fill=WHITE)
        for symbol, figure, cell in zip(FIGURES, self.figures, at.figure_cells, strict=True):
            pen.rect(cell, stroke=GREY, width=0.15)
            icon, words = cell.inset(0.4, 0.3).cut_top(3.6)[0].cut_left(3.1, gap=0.2)
            pen.picture(symbol, icon)
            pen.text(words, figure, Style(9, "bold", align="centre"), "middle")

    def _draw_qualities(self, pen: Pen, at: Layout) -> None:
        box = at.qualities.inset(1, 0.2)
        for line in box.rows(_LINES)[:-1]:
            pen.line((line.x, line.bottom), (line.right, line.bottom), stroke=GREY, width=0.15)
        room = Box(box.x, box.y + 0.6, box.width, 2 * _LINE)
        pen.text(room, self._words(room.size), _WORDS)
        _draw_explorers(pen, at.explored, self.seats)

    def _words(self, room: Size) -> Text:
        if not self.group:
            return ""
        one_line = Size(room.width, SMALLEST * POINT)
        group = shortened(capital(term(self.group)), _WORDS._replace(font="bold"), one_line)
        if not self.qualities:
            return (bold(group),)
        whole = (bold(f"{group}: "), ", ".join(str(term(name)) for name in self.qualities))
        if text_height(whole, _WORDS, room.width) <= room.height:
            return whole
        many = _("{qualities:# quality|# qualities}: see its army", qualities=len(self.qualities))
        return bold(group), "\n", shortened(many, _WORDS, one_line)


@dataclass(frozen=True)
class FoodBack:
    """Unexplored food, or a secret army's."""

    seats: int
    colour: str = COLOUR

    def draw(self, pen: Pen, card: Box) -> None:
        # Its plain border is wide, to hide a printer's drift.
        frame = card.inset(3)
        tired, rest = frame.cut_bottom(4)
        explored, rest = rest.cut_bottom(_SYMBOL + 1.4)
        name, window = rest.cut_bottom(6.5)
        with pen.clipped(frame, _RADIUS):
            pen.rect(frame, fill=CREAM)
            rays(pen, window, COLOUR, pale=0.5)
            _draw_tired_side(pen, tired)
        pen.picture(UNEXPLORED, window.inset(3 if pen.low_ink else 1.5))
        pen.rect(frame, _RADIUS, stroke=INK, width=0.2 if pen.low_ink else 0.4)
        ribbon(pen, name.inset(-0.5, 0), _("Unexplored"), 11)
        row = Box.around(*explored.centre, _SYMBOL * (self.seats + 1), _SYMBOL)
        _draw_explorers(pen, row, self.seats)


def _draw_tired_side(pen: Pen, band: Box) -> None:
    """It reads upright, and is on top, once the card is turned round."""
    pen.rect(band.inset(-1, 0), fill=tint(BLUE, 0.72), stroke=INK, width=0.2)
    tired, style = marked_up(_("**Tired:** half offence")), _SMALL._replace(size=8)
    with pen.turned(band, 180) as box:
        words = Box.around(0, 0, min(band.width, text_width(tired, style) + 5), box.height)
        if text_width(tired, style._replace(size=SMALLEST)) < words.width - 4:
            icon, words = words.cut_left(3.4, gap=0.3)
            pen.picture("symbols/zzz", icon.inset(0.2))
        pen.text(words, tired, style, "middle")


def _draw_explorers(pen: Pen, row: Box, seats: int) -> None:
    symbols = ("symbols/magnifier", *(symbol for _colour, symbol in OWNERS[:seats]))
    for symbol, cell in zip(symbols, row.columns(len(symbols)), strict=True):
        pen.picture(symbol, cell.inset(0.25))
