"""The first page: what is in the kit, how to print it, and a ruler to check the scale."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from printables.booklet.blocks import bullet, paragraph, subheading, table
from printables.booklet.cover import masthead
from printables.booklet.flow import Block, Placed, draw_blocks, flow
from printables.company import changed_rules, company, mark
from printables.drawing.geometry import Box
from printables.drawing.motifs import MUTED, PAGE_MARGIN
from printables.drawing.pen import Pen
from printables.drawing.text import Style, Text, bold, marked_up, text_height
from printables.kit import Job, Kit
from printables.parts import Page, Part
from referee.text import Message, _
from referee.text.catalogues import caveat

_CHECK = Message(
    "**Check the scale.** Print this page first. The ruler should measure 10 cm along the top and "
    "4 inches along the bottom. If it is short, turn scaling off."
)
_NOTE, _RULER = Style(9, colour=MUTED), 110.0
_FIGURE = Style(7, align="centre")


class Entry(NamedTuple):
    part: Part
    where: str
    """Its pages, or the name of its file."""
    copies: str
    """For a form, how many there are and how many are needed."""
    stock: Text


def contents(
    kit: Kit[Any],
    job: Job[Any],
    listed: Sequence[Entry],
    totals: str,
    how: str,
    one_file: bool,
) -> list[Page]:
    room = job.options.page.box.inset(PAGE_MARGIN + 2, PAGE_MARGIN)
    top, below = room.cut_top(40, gap=4)
    pages = flow(_blocks(kit, job, listed, totals, how, one_file, room.width), [below], [room])

    def draw(number: int, placed: Placed, pen: Pen) -> None:
        if number == 0:
            masthead(pen, top, kit, _("Print and play"))
        draw_blocks(pen, placed)

    return [Page(job.options.page, partial(draw, *page)) for page in enumerate(pages)]


def _blocks(
    kit: Kit[Any],
    job: Job[Any],
    listed: Sequence[Entry],
    totals: str,
    how: str,
    one_file: bool,
    width: float,
) -> Iterator[Block]:
    options = job.options
    yield subheading(_("Before you print"))
    yield paragraph(how, width, gap=1)
    if options.duplex and any(entry.part.has_backs for entry in listed):
        moved = _(
            "The backs here are moved by x {x:g}, y {y:g} mm.",
            x=options.offset_x,
            y=options.offset_y,
        )
        test = _(
            "Try one sheet of cards first. If the backs miss their fronts, use the calibration "
            "sheet: it is under “Line up the backs” on the Print page, and is the command’s part "
            "“{id}”.",
            id="calibration",
        )
        yield paragraph(moved if options.offset_x or options.offset_y else test, width, gap=1)
    yield Block(max(15, text_height(marked_up(_CHECK), _NOTE, width - _RULER)), _draw_ruler, gap=3)
    yield paragraph(_title(kit, job), width, Style(13, "display"), gap=4)._replace(sticks=True)
    if summary := " ".join(filter(None, (totals, _house_rules(kit, job)))):
        yield paragraph(summary, width, gap=1)._replace(sticks=True)
    yield paragraph(_marked(kit, job), width, gap=1)._replace(sticks=True)
    rows = [
        ((bold(part.title),), _what(part, copies), where, stock)
        for part, where, copies, stock in listed
    ]
    header = (_("Part"), _("What it is"), _("Pages") if one_file else _("File"), _("Print on"))
    shares = (36, 37, 12, 15) if one_file else (30, 26, 22, 22)
    pictures = [entry.part.picture for entry in listed]
    yield from table(header, rows, shares, width, kit.colour, pictures=pictures)
    yield subheading(_("You will also need"))
    # Only loose cards with backs of their own, or with none, are made without glue.
    glued = any(e.part.pieces and (options.backs == "fold" or not e.part.has_backs) for e in listed)
    tools = (
        _("Scissors or a knife and ruler, and glue, to make the kit")
        if glued
        else _("Scissors or a knife and ruler, to make the kit")
    )
    for need in (*kit.game.rulebook.needs, tools):
        yield bullet(need, width)
    if caveat():
        yield paragraph(caveat(), width, _NOTE, gap=3)


def _marked(kit: Kit[Any], job: Job[Any]) -> Text:
    words = _(
        "This kit’s mark is **{mark}**. Keep this page: the referee’s set-up reads the mark, and "
        "plays the game to match.",
        mark=mark(kit.game, job.content, job.options),
    )
    return marked_up(words)


def _title(kit: Kit[Any], job: Job[Any]) -> str:
    title = company(kit.game, job.content, job.options).heading
    return title if job.content.name == "Built-in" else f"{title}: {job.content.name}"


def _house_rules(kit: Kit[Any], job: Job[Any]) -> str:
    changed = changed_rules(kit.game, company(kit.game, job.content, job.options).house_rules)
    return _("House rules: {rules}.", rules="; ".join(changed)) if changed else ""


def _what(part: Part, copies: str) -> str:
    return f"{part.detail}. {copies}." if copies else str(part.detail)


def _draw_ruler(pen: Pen, box: Box) -> None:
    left, y = box.x + 2, box.centre[1]
    pen.line((left, y), (left + 101.6, y), width=0.25)
    for millimetre in range(101):
        x = left + millimetre
        length = 3.6 if millimetre % 10 == 0 else 2.6 if millimetre % 5 == 0 else 1.6
        pen.line((x, y), (x, y - length), width=0.15)
        if millimetre % 10 == 0:
            pen.text(Box.around(x, y - 5.4, 6, 3), str(millimetre // 10), _FIGURE)
    for eighth in range(33):
        x = left + eighth * 25.4 / 8
        length = 3.6 if eighth % 8 == 0 else 2.6 if eighth % 4 == 0 else 1.6
        pen.line((x, y), (x, y + length), width=0.15)
        if eighth % 8 == 0:
            pen.text(Box.around(x, y + 5.8, 6, 3), str(eighth // 8), _FIGURE)
    pen.text(box.cut_left(_RULER)[1], marked_up(_CHECK), _NOTE, "middle")
