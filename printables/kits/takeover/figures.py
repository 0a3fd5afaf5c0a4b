"""The rulebook's pictures of the chains, a contest and the ways to win."""

from collections.abc import Iterator, Sequence
from functools import partial

from art.palette import CREAM, GOLD
from printables.booklet.blocks import chapter, paragraph
from printables.booklet.flow import Block
from printables.drawing.geometry import Box
from printables.drawing.motifs import die, panel
from printables.drawing.pen import Pen
from printables.drawing.text import Style, bold, text_height
from printables.kits.takeover.pieces import draw_token
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import ring
from referee.games.takeover.odds import attacker_wins
from referee.games.takeover.tables import EUROPEAN_WIN, US_LIMIT, Chain

_CONTESTS = ((4, 4, 1), (5, 2, 6))
_CHAIN = Style(8.5, leading=1.05)
_CAPTION = Style(8, "bold", align="centre")


def rulebook_figures(content: TakeoverContent, width: float, colour: str) -> Iterator[Block]:
    yield chapter("In pictures", content.chains[0].mascot, colour)
    chains = (bold("The chains."), " Each square shows its chain’s emblem.")
    yield paragraph(chains, width)._replace(sticks=True)
    for start in range(0, len(content.chains), 3):
        row = content.chains[start : start + 3]
        tallest = max(text_height((bold(c.name),), _CHAIN, (width - 2) / 3 - 7.5) for c in row)
        yield Block(tallest + 4, partial(_draw_chains, content, row), gap=1.5)
    contest = (bold("A contest."), " Only the defender’s higher die counts.")
    yield paragraph(contest, width, gap=4)._replace(sticks=True)
    for dice in _CONTESTS:
        yield Block(17, partial(_draw_contest, content, dice), gap=2)
    wins = (bold("The five winning empires."), " In the designers’ game. Tokens are in the US.")
    yield paragraph(wins, width, gap=4)._replace(sticks=True)
    yield Block(38, partial(_draw_empires, content), gap=2)


def _draw_chains(content: TakeoverContent, chains: Sequence[Chain], pen: Pen, box: Box) -> None:
    for chain, column in zip(chains, box.columns(3, gap=1), strict=False):
        art, words = column.cut_left(6, gap=1.5)
        pen.picture(chain.emblem, art)
        home = f"\nHome: {content.homes[chain.id] + 1}"
        pen.text(words, (bold(chain.name), home), _CHAIN, "middle")


def _draw_contest(content: TakeoverContent, dice: tuple[int, ...], pen: Pen, box: Box) -> None:
    panel(pen, box, CREAM)
    attacker, versus, defender = box.inset(2, 1.5).columns((26, 8, 37))
    pen.text(versus, "v", Style(13, "display", align="centre"), "middle")
    won = attacker_wins(*dice)
    sides = (
        (attacker, content.chains[0], dice[:1], "Attacker" + " wins" * won),
        (defender, content.chains[1], dice[1:], "Defender" + " wins" * (not won)),
    )
    for side, chain, faces, caption in sides:
        art, rest = side.cut_left(side.height)
        pen.picture(chain.mascot, art)
        words, tray = rest.cut_bottom(3.4)
        pen.text(words.inset(-3, 0), caption, _CAPTION, "bottom")
        for face, place in zip(faces, tray.columns(len(faces)), strict=True):
            if face == max(faces):
                pen.rect(Box.around(*place.centre, 9.8), 2.4, fill=GOLD, solid=True)
            die(pen, Box.around(*place.centre, 7.5), face)


def _draw_empires(content: TakeoverContent, pen: Pen, box: Box) -> None:
    panel(pen, box, CREAM)
    cells, chain = ring(content).cells, content.chains[0]
    for abroad, row in enumerate(box.inset(2).rows(len(content.corners) + 1)):
        states = min(US_LIMIT, EUROPEAN_WIN - abroad)
        sum_, things = row.cut_right(17, gap=1)
        places = things.columns(EUROPEAN_WIN)
        for place in places[:states]:
            draw_token(pen, Box.around(*place.centre, place.width - 0.6), chain)
        others = [cells[at].picture for at in content.corners[:abroad]] or [chain.mascot]
        for picture, place in zip(others, places[states:], strict=True):
            pen.picture(picture, place.inset(-0.2))
        words = f"{states} + {abroad} abroad" if abroad else f"{states} + home"
        pen.text(sum_, words, Style(8, "bold"), "middle")
