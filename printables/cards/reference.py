"""A card that is all words, to keep beside a player."""

from dataclasses import dataclass

from art.palette import CREAM
from printables.cards.face import BORDER, RADIUS
from printables.drawing.geometry import Box
from printables.drawing.motifs import badge, panel, ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import SMALLEST, TOO_WORDY, Style, Text, text_height
from printables.errors import PrintError

_ICON = 6.0
_GAP = 1.1


@dataclass(frozen=True)
class Reference:
    title: Text
    colour: str
    entries: tuple[tuple[str, Text], ...]
    """Each has a picture, or a step's number, beside its words."""

    def draw(self, pen: Pen, card: Box) -> None:
        frame = card.inset(BORDER)
        panel(pen, frame, CREAM, RADIUS)
        banner, body = frame.cut_top(9)
        ribbon(pen, banner.inset(-0.7, 0), self.title, 13)
        body = body.inset(1.8, 2.2)
        style, heights = self._setting(body)
        for (icon, text), row in zip(self.entries, body.rows(heights, _GAP), strict=True):
            beside, words = row.cut_left(_ICON, gap=1.5)
            if icon.isdigit():
                badge(pen, Box.around(*beside.centre, _ICON - 1), icon, self.colour)
            else:
                pen.picture(icon, beside)
            pen.text(words, text, style, "middle")

    def _setting(self, body: Box) -> tuple[Style, list[float]]:
        for size in (9, 8.5, 8, 7.5, SMALLEST):
            style = Style(size, leading=1.1)
            width = body.width - _ICON - 1.5
            heights = [max(_ICON - 1, text_height(text, style, width)) for _, text in self.entries]
            if sum(heights) + _GAP * (len(heights) - 1) <= body.height:
                return style, heights
        raise PrintError(TOO_WORDY)
