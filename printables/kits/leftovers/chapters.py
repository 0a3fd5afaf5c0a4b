"""For the rulebook: the tables, fights in pictures, and how to play without the referee."""

from collections.abc import Iterator

from art.palette import CREAM
from printables.booklet.blocks import chapter, entry, paragraph, subheading
from printables.booklet.flow import Block
from printables.drawing.geometry import Box
from printables.drawing.motifs import arrow, die, panel
from printables.drawing.pen import Pen
from printables.drawing.text import Style, bold
from printables.kits.leftovers.look import COLOUR, UNEXPLORED, food_picture, together
from printables.kits.leftovers.prices import classes, dice_strips, group_table, quality_table
from printables.kits.leftovers.sample_fights import SampleFight, sample_fights
from referee.games.leftovers.content import LeftoversContent

_ON_PAPER = {
    "common/pencil": (
        bold("The inventory"),
        " is the game’s record, and all that you need. One player keeps it for the table. When a "
        "food changes, write its new dice and value, and its owner’s active points.",
    ),
    "leftovers/fridge": (
        bold("The board"),
        " shows the same at a glance: a space for each row. Two players use the top and bottom "
        "shelves, and three add the second. Mark active points on the ice tray.",
    ),
    UNEXPLORED: (
        bold("Tokens."),
        " Fresh food starts as an Unexplored token. Swap it for its group when it is explored, "
        "and for a worse picture as its value grows. Markers show who owns it, and if it is tired.",
    ),
    "leftovers/secret": (
        bold("Secret armies without the referee."),
        " Keep your foods and their covers on your worksheet, and stand Unexplored tokens for "
        "them. When one is explored, roll the die out of sight, and tell only the explorer the "
        "group or the cover.",
    ),
}


def chapters(content: LeftoversContent, width: float) -> Iterator[Block]:
    yield from group_table(content, width)
    yield from quality_table(content, width)
    yield from dice_strips()
    yield paragraph("1d+3 is one die plus 3 points. Add the group’s own dice.", width)
    yield subheading("Classes, by value")
    yield classes(content)
    yield subheading("Earnings and the place bonus")
    figures = (
        "Corrupting fresh food earns ",
        bold(f"{content.fresh_earnings} points"),
        ", and capturing a rival’s food ",
        bold(f"{content.rival_earnings} points"),
        ". The place bonus is ",
        bold(f"+{content.place_bonus} defence"),
        ".",
    )
    yield paragraph(figures, width)
    yield chapter("On the table", "common/pencil", COLOUR)
    yield from (entry(picture, text, width, side=11) for picture, text in _ON_PAPER.items())
    for fight in sample_fights(content):
        steps = (entry(str(n), step, width, COLOUR) for n, step in enumerate(fight.steps, 1))
        yield from together([chapter(fight.title, fight.symbol, COLOUR), _duel(fight), *steps], 160)


def _duel(fight: SampleFight) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        panel(pen, box, CREAM)
        left, middle, right = box.inset(2).columns((4, 1, 4))
        arrow(pen, (middle.x, middle.y + 12), (middle.right, middle.y + 12), 1.1)
        for side, cell in zip((fight.attacker, fight.defender), (left, right), strict=True):
            total, rest = cell.cut_bottom(8)
            dice, art = rest.cut_bottom(6, gap=1)
            pen.picture(food_picture(side.group, side.stage), art)
            row = Box.around(*dice.centre, min(dice.width, 7 * len(side.faces)), dice.height)
            for face, place in zip(side.faces, row.columns(len(side.faces), 0.6), strict=True):
                die(pen, Box.around(*place.centre, min(6, place.width)), face)
            pen.text(total, side.sum, Style(10, "bold", align="centre", leading=1), "middle")

    return Block(44, draw, gap=3)
