"""The top of a rulebook's first page: the lid of the box, the story, and the table."""

from typing import Any

from art.palette import GOLD, INK, WHITE, tint
from printables.booklet.flow import Block
from printables.drawing.geometry import Box
from printables.drawing.motifs import outline, rays, ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import Style, bold, text_height
from printables.kit import Kit
from referee.core.content import Content
from referee.text import _

_STORY = Style(10.5, leading=1.24)
_FACT = Style(10, "display", align="centre")


def masthead(pen: Pen, box: Box, kit: Kit[Any], caption: str, facts: bool = True) -> None:
    """The game's picture and name, as on the lid of a box."""
    game, book = kit.game, kit.game.rulebook
    art, words = box.inset(4, 2).cut_left(box.height - 4, gap=4)
    rays(pen, box, kit.colour, 4, pale=0.55, focus=art.centre)
    outline(pen, box, 4)
    pen.picture(game.picture, art)
    above, banner, below, strip = words.rows((6, 15, 6, 8 if facts else 0.01), gap=1)
    pen.text(above, caption, Style(11, "display", align="centre"), "middle")
    ribbon(pen, banner, game.title, 32)
    pen.text(below, game.tagline, Style(11.5, "italic", align="centre"), "middle")
    if facts:
        _draw_facts(pen, strip, book.facts(game.seats))


def _draw_facts(pen: Pen, strip: Box, facts: tuple[str, ...]) -> None:
    for fact, cell in zip(facts, strip.inset(2, 0.6).columns([*map(len, facts)], 2), strict=True):
        pen.rect(cell, cell.height / 2, fill=WHITE, stroke=INK)
        pen.text(cell, fact, _FACT, "middle")


def cover(kit: Kit[Any], width: float) -> list[Block]:
    book, half = kit.game.rulebook, (width - 7) / 2
    goal = (bold(_("Your goal.") + " "), book.goal)
    height = max(text_height(book.story, _STORY, half), text_height(goal, _STORY, half - 6) + 5)

    def draw_story(pen: Pen, box: Box) -> None:
        left, right = box.columns(2, 7)
        pen.text(left, book.story, _STORY, "middle")
        pen.rect(right, 2.5, fill=tint(GOLD, 0.45), stroke=INK)
        pen.text(right.inset(3, 2), goal, _STORY, "middle")

    lid = Block(
        42, lambda pen, box: masthead(pen, box, kit, _("How to play")), sticks=True, stretch=8
    )
    return [lid, Block(height, draw_story, gap=3)]


def the_table(kit: Kit[Any], content: Content) -> Block:
    return Block(74, lambda pen, box: kit.draw_setup(pen, box, content), stretch=26)
