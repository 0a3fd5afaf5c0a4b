"""The illustrated face that every deck shares."""

from dataclasses import dataclass

from art.palette import CREAM, INK, WHITE
from printables.drawing.geometry import Box
from printables.drawing.motifs import outline, panel, rays, ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import SMALLEST, TOO_WORDY, Span, Style, bold, text_height, text_width
from printables.errors import PrintError
from printables.options import CARD_SIZES
from referee.text import Text

BORDER = 3.2
RADIUS = 2.6
_KIND = Style(7, "bold", align="centre")
_RULE_SIZES = (9.5, 9, 8.5, 8, 7.5, SMALLEST)
_USUAL_TEXT, _MOST_TEXT = 0.255, 0.5
"""Shares of the card's height. The picture gives way only once the text is at its smallest."""


def card_scale(card: Box) -> float:
    return card.height / CARD_SIZES["poker"].height


@dataclass(frozen=True)
class Face:
    title: Text
    picture: str
    colour: str
    value: Text = ""
    """Large, in the corner that a fanned hand shows. The next four stand under it."""
    unit: Text = ""
    """What the value is of, if the kind does not say: "+2" "hunger"."""
    suit: str = ""
    kind_symbol: str = ""
    kind: Text = ""
    lead: Text = ""
    """Bold words before the rule."""
    rule: Text = ""
    flavour: Text = ""
    emblem: str = ""
    """Whose card it is, in the opposite corner, for those who cannot go by colour."""
    value_colour: str = INK
    backdrop: str = ""
    """The colour whose tints make the rays, if not the border's."""

    def draw(self, pen: Pen, card: Box) -> None:
        scale, frame = card_scale(card), card.inset(BORDER)
        size, needed = self._setting(frame, scale)
        words, rest = frame.cut_bottom(max(needed, frame.height * _USUAL_TEXT))
        banner, window = rest.cut_bottom(9.2 * scale)
        with pen.clipped(frame, RADIUS):
            pen.rect(frame, fill=CREAM)
            rays(pen, window, self.backdrop or self.colour)
            pen.picture(self.picture, self._picture_box(window, scale))
            self._draw_corner(pen, frame, scale)
        if self.emblem:
            disc = Box(frame.right - 9 * scale, frame.y + 1.4 * scale, 7.6 * scale, 7.6 * scale)
            panel(pen, disc, WHITE, disc.width / 2)
            pen.picture(self.emblem, disc.inset(1.25 * scale))
        outline(pen, frame, RADIUS)
        ribbon(pen, banner.inset(-0.7, 0), self.title, _title_size(self.title, banner, scale))
        self._draw_words(pen, words.inset(2 * scale, 1.5 * scale), size)

    @property
    def _rule(self) -> tuple[Span | Text, ...]:
        return (bold(f"{self.lead} "), self.rule) if self.lead else (self.rule,)

    def _setting(self, frame: Box, scale: float) -> tuple[float, float]:
        """The size of the rule's text, and the height of the panel that it needs."""
        width = frame.width - 4 * scale
        for size in _RULE_SIZES if scale > 0.9 else _RULE_SIZES[-3:]:
            rule, flavour = _styles(size)
            heights = (
                text_height(self._rule, rule, width),
                text_height(self.flavour, flavour, width),
            )
            needed = sum(heights) + 4.6 * scale
            if needed <= frame.height * (_USUAL_TEXT if size > 8 else _USUAL_TEXT + 0.06):
                return size, needed
        if needed > frame.height * _MOST_TEXT:
            raise PrintError(TOO_WORDY)
        return SMALLEST, needed

    def _draw_words(self, pen: Pen, box: Box, size: float) -> None:
        rule, flavour = _styles(size)
        if not (self.lead or self.rule):
            pen.text(box, self.flavour, rule._replace(font="italic"), "middle")
            return
        below, above = box.cut_bottom(text_height(self.flavour, flavour, box.width))
        pen.text(above, self._rule, rule, "middle")
        pen.text(below, self.flavour, flavour)

    def _picture_box(self, window: Box, scale: float) -> Box:
        """Nudged away from the corner, which would otherwise hide part of it."""
        _, clear = window.inset(0.8 * scale).cut_left(self._corner_width(scale) * 0.62)
        side = min(clear.width, clear.height - 1.5 * scale)
        x = max(clear.x, window.centre[0] - side / 2)
        return Box(x, clear.bottom - side, side, side)

    def _corner_width(self, scale: float) -> float:
        widest = max(text_width(str(word).upper(), _KIND) for word in (self.unit, self.kind))
        return max(10.4 * scale, widest + 1.8)

    def _draw_corner(self, pen: Pen, frame: Box, scale: float) -> None:
        symbols = [symbol for symbol in (self.suit, self.kind_symbol) if symbol]
        heights = [9.0 * scale] * bool(self.value) + [3.6] * bool(self.unit)
        heights += [6.4 * scale] * len(symbols) + [3.0] * bool(self.kind)
        if not heights:
            return
        tab = Box(frame.x, frame.y, self._corner_width(scale), sum(heights) + 2 * scale)
        hidden = 2 * RADIUS
        panel(
            pen, Box(tab.x - hidden, tab.y - hidden, tab.width + hidden, tab.height + hidden), WHITE
        )
        slots = iter(tab.inset(0.6, scale).rows(heights))
        if self.value:
            style = Style(23 * scale, "display", self.value_colour, "centre")
            pen.text(next(slots), self.value, style, "middle")
        if self.unit:
            pen.text(next(slots), str(self.unit).upper(), _KIND)
        for symbol in symbols:
            pen.picture(symbol, next(slots).inset(0.25))
        if self.kind:
            pen.text(next(slots), str(self.kind).upper(), _KIND, "middle")


def _styles(size: float) -> tuple[Style, Style]:
    rule = Style(size, align="centre", leading=1.14)
    return rule, rule._replace(size=max(SMALLEST, size - 1.75), font="italic")


def _title_size(title: Text, banner: Box, scale: float) -> float:
    """On one line, unless two would be larger."""
    largest = 16 * scale
    room = banner.width - 4.2 * scale - 0.4
    one_line = largest * room / max(text_width(title, Style(largest, "display")), room)
    return max(one_line, 10.5 * scale)
