"""The one sheet that teaches a first game."""

from functools import partial
from typing import Any

from printables.booklet.bands import Band
from printables.booklet.cover import masthead
from printables.booklet.flow import Block
from printables.booklet.pagination import typeset
from printables.booklet.passages import Compositor
from printables.booklet.rulebook import draw_page, text_room
from printables.kit import Job, Kit
from printables.parts import Page
from referee.text import _


def first_game(kit: Kit[Any], job: Job[Any]) -> list[Page]:
    game, room, figures = kit.game, text_room(job), kit.game.figures(job.content)
    first = game.rulebook.first_game
    caption = _("Your first game: {title}", title=first.title)
    lid = Block(34, lambda pen, box: masthead(pen, box, kit, caption, facts=False), stretch=6)

    def bands(width: float) -> list[Band]:
        setter = Compositor(job.content, figures, kit.colour, width)
        blocks = [block for passage in first.sheet for block in setter.passage(passage)]
        return [Band([lid], columns=1), Band(blocks)]

    pages, scale = typeset(bands, room.size, grows=True)
    foot = game.rulebook.credit
    return [Page(job.options.page, partial(draw_page, room, foot, page, scale)) for page in pages]
