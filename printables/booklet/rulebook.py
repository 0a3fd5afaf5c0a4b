"""The illustrated rulebook, from the same words and figures that the referee shows."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from printables.booklet.back_page import back_page
from printables.booklet.bands import Band
from printables.booklet.blocks import paragraph
from printables.booklet.cover import cover, the_table
from printables.booklet.figures import strip
from printables.booklet.flow import Placed, draw_blocks, held
from printables.booklet.pagination import typeset
from printables.booklet.passages import Compositor
from printables.drawing.geometry import Box
from printables.drawing.motifs import MUTED, PAGE_MARGIN
from printables.drawing.pen import Pen
from printables.drawing.text import Style, bold
from printables.kit import Job, Kit
from printables.parts import Page
from referee.core.figures import ROUND
from referee.core.rulebook import Chapter
from referee.text import _

_FOOT = 7.0
_FOLIO = Style(7.5, colour=MUTED, align="centre")


def rulebook(kit: Kit[Any], job: Job[Any]) -> list[Page]:
    game, book = kit.game, kit.game.rulebook
    room = text_room(job)
    setter = partial(Compositor, job.content, game.figures(job.content), kit.colour)
    # Larger type takes more ink. An even middle puts the summary on the back of the last sheet.
    grows = not job.options.low_ink
    front = typeset(lambda width: list(_front(kit, setter(width))), room.size, grows)
    middle = typeset(lambda width: list(_middle(kit, setter(width))), room.size, grows, even=grows)
    read = enumerate((*front.pages, *middle.pages), 1)
    page_of = {block.anchor: number for number, placed in read for block, _ in placed}
    taught = {rule: page_of[book.home(rule).title] for rule in book.rules}
    back = typeset(lambda width: back_page(book, setter(width), taught), room.size, grows)

    pages = [(placed, scale) for part, scale in (front, middle, back) for placed in part]
    return [
        Page(
            job.options.page,
            partial(draw_page, room, f"{game.title} · {number}", placed, scale),
            _bookmark(placed),
        )
        for number, (placed, scale) in enumerate(pages, 1)
    ]


def text_room(job: Job[Any]) -> Box:
    return job.options.page.box.inset(PAGE_MARGIN + 1, PAGE_MARGIN - 1).cut_bottom(_FOOT)[1]


def draw_page(room: Box, foot: str, placed: Placed, scale: float, pen: Pen) -> None:
    with pen.moved(room.x, room.y, scale=scale):
        draw_blocks(pen, placed)
    pen.text(Box(room.x, room.bottom + 5, room.width, 3.5), foot, _FOLIO, "middle")


def _front(kit: Kit[Any], setter: Compositor) -> Iterator[Band]:
    book, width = kit.game.rulebook, setter.width
    yield Band(cover(kit, width), columns=1)
    needs = paragraph((bold(_("You will also need") + ": "), f"{'. '.join(book.needs)}."), width)
    yield Band(
        held([the_table(kit, setter.content), needs]),
        setter.heading(_("Set up")),
        1,
    )
    steps = enumerate(book.set_up, 1)
    yield Band([block for number, step in steps for block in setter.passage(step, number)])


def _middle(kit: Kit[Any], setter: Compositor) -> Iterator[Band]:
    book, heading, width = kit.game.rulebook, setter.heading, setter.width

    def band(chapter: Chapter) -> Band:
        blocks = [block for passage in chapter.passages for block in setter.passage(passage)]
        return Band(blocks, heading(chapter.title, chapter.picture))

    first_game = [block._replace(sticks=False) for block in setter.passage(book.first_game.passage)]
    yield Band(first_game, heading(_("Your first game"), "common/pencil"))
    yield from map(band, book.chapters)
    round_ = held(strip(setter.figures[ROUND], width, setter.colour))
    yield Band(round_, heading(book.round_title, kit.game.picture), 1)
    yield from map(band, book.variants)
    tweaks = [
        paragraph((bold(f"{rule.label}. "), rule.explained), setter.column)
        for rule in kit.game.house_rules
        if rule.is_tweak
    ]
    yield Band(tweaks, heading(_("House rules: agree before you start"), "common/lab"))
    answers = [block for question in book.questions for block in setter.question(question)]
    yield Band(answers, heading(_("Questions"), "symbols/magnifier"))


def _bookmark(placed: Placed) -> str:
    return "; ".join(block.bookmark for block, _ in placed if block.bookmark)
