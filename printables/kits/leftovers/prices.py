"""The tables that the rules leave to the content, as blocks for any sheet."""

from collections.abc import Iterator, Sequence

from art.palette import INK, tint
from printables.booklet.blocks import subheading
from printables.booklet.figures import tabled
from printables.booklet.flow import Block
from printables.drawing.geometry import Box
from printables.drawing.motifs import GREY, MUTED
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.kits.leftovers.look import COLOUR, STAGE_COLOURS, food_picture, together
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.rulebook import tables
from referee.games.leftovers.strength import MOST_POINTS, Stage, to_dice
from referee.games.leftovers.tables import GAPABLE_FROM, INEDIBLE_FROM
from referee.games.leftovers.wording import STAGES
from referee.text import Message, _

CLASS_VALUES: dict[Stage, Message] = {
    "fresh": Message("nobody’s yet"),
    "scrapable": Message("under {value}", value=GAPABLE_FROM),
    "gapable": Message("from {value}", value=GAPABLE_FROM),
    "inedible": Message("from {value}", value=INEDIBLE_FROM),
}
_SMALL = Style(7.5, align="centre")


def group_table(content: LeftoversContent, width: float) -> list[Block]:
    return together([subheading(_("Food groups")), *tabled(tables.groups(content), width, COLOUR)])


def quality_table(content: LeftoversContent, width: float) -> list[Block]:
    return together([subheading(_("Qualities")), *tabled(tables.qualities(content), width, COLOUR)])


def strip(titles: tuple[str, str], pairs: Sequence[tuple[str, str]], gap: float = 2) -> Block:
    """A table on its side: look a figure up in the top row, and read the one below."""

    def draw(pen: Pen, box: Box) -> None:
        top = box.rows(2)[0]
        pen.rect(top, fill=tint(COLOUR))
        shares = (1.6, *[1.0] * len(pairs))
        for column, pair in zip(box.columns(shares), (titles, *pairs), strict=True):
            pen.rect(column, stroke=GREY, width=0.2)
            above, below = column.rows(2)
            pen.text(above, pair[0], Style(8.5, "bold", align="centre"), "middle")
            pen.text(below, pair[1], Style(8.5, align="centre"), "middle")

    return Block(9.4, draw, gap)


def dice_strips() -> Iterator[Block]:
    """ML13, for every number of points."""
    pairs = [(str(points), to_dice(points).short) for points in range(MOST_POINTS + 1)]
    pairs.append((f"{MOST_POINTS + 1}+", to_dice(MOST_POINTS + 1).short))
    half = len(pairs) // 2
    yield subheading(_("Points become dice"))
    yield strip((_("Points"), _("Become")), pairs[:half])._replace(sticks=True)
    yield strip((_("Points"), _("Become")), pairs[half:], gap=1)


def classes(content: LeftoversContent) -> Block:
    """One food, going from bad to worse."""
    group = content.group[content.butter_group]

    def draw(pen: Pen, box: Box) -> None:
        for stage, cell in zip(CLASS_VALUES, box.columns(len(CLASS_VALUES), 1.5), strict=True):
            pen.rect(cell, 2, fill=tint(STAGE_COLOURS[stage], 0.8), stroke=INK, width=0.25)
            words, art = cell.inset(0.8).cut_bottom(9.2)
            pen.picture(food_picture(group, stage), art)
            name, value = words.cut_top(3.6)
            pen.text(
                name, STAGES.get(stage) or _("Fresh"), Style(9, "display", align="centre"), "middle"
            )
            pen.text(value, CLASS_VALUES[stage], _SMALL._replace(colour=MUTED))

    return Block(24, draw, gap=2.5)
