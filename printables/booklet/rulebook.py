"""The illustrated rulebook, from the same words that the referee shows."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from art.palette import CREAM, GOLD, INK, WHITE
from printables.booklet.blocks import BODY, bullet, chapter, entry, paragraph, table
from printables.booklet.flow import Block, Placed, balanced, draw_blocks, flow
from printables.drawing.geometry import Box
from printables.drawing.motifs import MUTED, PAGE_MARGIN, outline, panel, rays, ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import Style, Text, bold, italic, text_height
from printables.kit import Job, Kit
from printables.parts import Page
from referee.core.rulebook import MARKS, UNOFFICIAL, Mark, Rule
from referee.core.setup import HouseRule
from referee.core.words import listed

_GUTTER = 7.0
_FOOT = 7.0
_GAPS = (1, 0.85, 0.7)
_MASTHEAD, _SETUP = 50.0, 92.0
_STORY = Style(11, leading=1.25)
_SMALL = Style(7.5, colour=MUTED)


def rulebook(kit: Kit[Any], job: Job[Any]) -> list[Page]:
    room = job.options.page.box.inset(PAGE_MARGIN + 2, PAGE_MARGIN).cut_bottom(_FOOT)[1]
    story = text_height(kit.game.rulebook.story, _STORY, room.width)
    cover, below = room.cut_top(_MASTHEAD + story + _SETUP + 10, gap=4)
    columns = room.columns(2, _GUTTER)
    blocks, first = list(_blocks(kit, job, columns[0].width)), below.columns(2, _GUTTER)
    # Closer gaps are worth it only if they save a page that would hold a few lines.
    settings = ([block._replace(gap=block.gap * share) for block in blocks] for share in _GAPS)
    pages = min((flow(setting, first, columns) for setting in settings), key=len)
    if len(pages) > 1:
        pages[-1] = balanced(pages[-1], columns)

    def draw(number: int, placed: Placed, pen: Pen) -> None:
        if number == 1:
            _draw_cover(pen, cover, kit, job)
        draw_blocks(pen, placed)
        _draw_foot(pen, Box(room.x, room.bottom + 3.5, room.width, 3.5), kit, number)

    return [
        Page(job.options.page, partial(draw, number, placed), _bookmark(placed))
        for number, placed in enumerate(pages, 1)
    ]


def masthead(pen: Pen, box: Box, kit: Kit[Any], caption: str) -> None:
    """The game's picture and name, as on the lid of a box."""
    game = kit.game
    art, words = box.inset(4, 2).cut_left(box.height - 4, gap=4)
    rays(pen, box, kit.colour, 4, focus=art.centre)
    outline(pen, box, 4)
    pen.picture(game.picture, art)
    above, banner, below = words.rows((9, 17, 14), gap=1.5)
    players = f"{game.seats[0]} to {game.seats[-1]} players"
    pen.text(above, f"{caption} · {players}", Style(11, "display", align="centre"), "bottom")
    ribbon(pen, banner, game.title, 32)
    pen.text(below.inset(2, 0), game.tagline, Style(12, "italic", align="centre"))


def _draw_cover(pen: Pen, box: Box, kit: Kit[Any], job: Job[Any]) -> None:
    top, rest = box.cut_top(_MASTHEAD, gap=4)
    masthead(pen, top, kit, "How to play")
    setup, story = rest.cut_bottom(_SETUP)
    pen.text(story, kit.game.rulebook.story, _STORY)
    panel(pen, setup, CREAM, 4)
    ribbon(pen, Box.around(setup.centre[0], setup.y, 56, 7.5), "Ready to play", 12)
    kit.draw_setup(pen, setup.inset(4).cut_top(2)[1], job.content)


def _blocks(kit: Kit[Any], job: Job[Any], width: float) -> Iterator[Block]:
    game, colour = kit.game, kit.colour
    book = game.rulebook
    yield chapter("A turn at a glance", colour=colour)
    for number, step in enumerate(book.turn, 1):
        yield entry(str(number), led(step), width, colour)
    yield chapter("You will also need", colour=colour)
    yield from (bullet(need, width) for need in book.needs)
    for title, picture, rules in book.chapters:
        yield chapter(title, picture, colour)
        yield from (_rule(rule, width) for rule in rules)
    yield from kit.rulebook_extras(job.content, width)
    if examples := game.examples(job.content):
        yield chapter("Worked examples", "common/pencil", colour)
        rows = [
            ((bold(_sums(case)),), _sums(result) + _cited(rules))
            for case, result, rules in examples
        ]
        yield from table(("When", "Then"), rows, (4, 5), width, colour)
    yield chapter("House rules", "common/logo", colour)
    yield paragraph((italic("Agree on any of these before you start."),), width)._replace(
        sticks=True
    )
    yield from (paragraph(_house_rule(r), width) for r in game.house_rules)
    yield chapter("Credits", "common/trophy", colour)
    yield paragraph(book.credit, width)
    if UNOFFICIAL not in book.credit:
        yield paragraph(UNOFFICIAL, width)


def led(step: str) -> Text:
    """With the words before its colon in bold."""
    lead, colon, rest = step.partition(": ")
    return (bold(lead + colon), rest) if colon else step


def _sums(text: str) -> str:
    """No line breaks inside the arithmetic."""
    return re.sub(r"(?<=\d) ([+−×=]) (?=−?\d)", "\xa0\\1\xa0", text)


def _cited(rules: tuple[str, ...]) -> str:
    return f" ({', '.join(rules)})" if rules else ""


def _house_rule(rule: HouseRule) -> Text:
    choices = [label + " (usual)" * (value == rule.default) for value, label in rule.choices]
    offered = f" Choose {listed(choices, 'or')}." if choices else ""
    cited = _cited((rule.rule,) if rule.rule else ())
    return bold(f"{rule.label}{cited}. "), rule.help + offered


def _rule(rule: Rule, width: float) -> Block:
    title = Style(10.5, "display", leading=1.1)
    top = text_height(rule.title, title, width - 15) + 1

    def draw(pen: Pen, box: Box) -> None:
        head, body = box.cut_top(top)
        tag, name = head.cut_right(14, gap=1)
        pen.text(name, rule.title, title)
        sign, number = tag.cut_top(3.8)[0].cut_right(3, gap=1)
        pen.text(number, rule.id, _SMALL._replace(align="right"), "middle")
        _draw_mark(pen, sign, rule.mark)
        pen.text(body, rule.text, BODY)

    return Block(top + text_height(rule.text, BODY, width), draw, gap=3)


def _draw_mark(pen: Pen, box: Box, mark: Mark) -> None:
    x, y = box.centre
    if mark == "original":
        pen.circle(x, y, 1.1, fill=INK, solid=True)
    elif mark == "ruling":
        diamond = ((x - 1.4, y), (x, y - 1.4), (x + 1.4, y), (x, y + 1.4))
        pen.polygon(diamond, fill=GOLD, stroke=INK)
    else:
        pen.rect(Box.around(x, y, 2.1), fill=WHITE, stroke=INK)


def _draw_foot(pen: Pen, box: Box, kit: Kit[Any], number: int) -> None:
    """The key to the marks, on every page."""
    folio, key = box.cut_right(34)
    pen.text(folio, f"{kit.game.title} · {number}", _SMALL._replace(align="right"), "middle")
    shares = [len(meaning) + 8 for meaning in MARKS.values()]
    for (mark, meaning), cell in zip(MARKS.items(), key.columns(shares), strict=True):
        sign, words = cell.cut_left(3, gap=1)
        _draw_mark(pen, sign, mark)
        pen.text(words, meaning, _SMALL, "middle")


def _bookmark(placed: Placed) -> str:
    return "; ".join(block.bookmark for block, _ in placed if block.bookmark)
