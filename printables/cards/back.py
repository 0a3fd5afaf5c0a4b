"""The back of a card. Its wide, plain border hides a printer's drift."""

from dataclasses import dataclass

from art.palette import CREAM, INK, mix, text_on
from printables.cards.face import card_scale
from printables.drawing.geometry import Box
from printables.drawing.motifs import outline, rays, ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from referee.text import Text


@dataclass(frozen=True)
class Back:
    title: Text
    picture: str
    colour: str
    symbol: str = ""
    caption: Text = ""
    """Small, under the title: the game's name."""

    def draw(self, pen: Pen, card: Box) -> None:
        scale = card_scale(card)
        frame = card.inset(5.5 * scale)
        rays(pen, frame, mix(self.colour, INK, 0.22), 4 * scale, pale=0)
        if pen.low_ink:
            outline(pen, frame, 4 * scale)
        else:
            pen.rect(frame, 4 * scale, stroke=CREAM, width=0.7 * scale)
        top, middle, banner, foot = frame.inset(0, 2 * scale).rows((9, 42, 13, 9))
        pen.picture(self.symbol, top.inset(0, 0.7 * scale))
        x, y = middle.centre
        disc = Box.around(x, y + 1.5 * scale, min(middle.height + 1.5 * scale, frame.width - 4))
        rays(pen, disc, self.colour, disc.width / 2)
        outline(pen, disc, disc.width / 2)
        pen.picture(self.picture, disc.inset(2.2 * scale))
        ribbon(pen, banner.inset(-1.6 * scale, 0), self.title, 17 * scale)
        style = Style(10 * scale, "display", text_on(mix(self.colour, INK, 0.15)), "centre")
        pen.text(foot.inset(2, 0).shifted(0, scale), self.caption, style, "middle")
