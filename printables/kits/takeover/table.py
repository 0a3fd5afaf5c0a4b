"""The rulebook's picture of a table that is ready for the first roll."""

from art.palette import CREAM, GOLD, WHITE, mix
from printables.cards.sheets import draw_small_card
from printables.drawing.geometry import Box, Point
from printables.drawing.motifs import badge, die, panel
from printables.drawing.pen import Pen
from printables.kits.takeover.board import Grid, takeover_board
from printables.kits.takeover.deck import BACK
from printables.kits.takeover.middle import PILE
from printables.kits.takeover.pieces import PAWN, draw_standing_pawn, draw_token
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import ring


def draw_table(pen: Pen, box: Box, content: TakeoverContent, colour: str) -> None:
    panel(pen, box, mix(CREAM, GOLD, 0.55), 6)
    supply, room = box.inset(3, 2).cut_right(48, gap=3)
    shape, printed = ring(content), takeover_board(content)
    grid, place = Grid.of(shape), printed.draw_small(pen, room.inset(0, 1))
    scale = place.width / printed.size.width

    def on_table(point: Point) -> Point:
        return place.x + point[0] * scale, place.y + point[1] * scale

    homes = [on_table(grid.square(shape.cells[at]).centre) for at in content.homes.values()]
    for name, (x, y) in zip(content.homes, homes, strict=True):
        face = Box.around(x - 1, y - 1.5, PAWN.width * 0.33, PAWN.height * 0.33)
        pen.rect(face.inset(-0.6), 0.6, fill=WHITE)
        draw_standing_pawn(pen, face, content.chain[name])
    pile = on_table(PILE.shifted(grid.middle.x, grid.middle.y).centre)
    for depth in (0.8, 0.4, 0):
        card = Box.around(pile[0], pile[1] + depth, PILE.height * scale, PILE.width * scale)
        draw_small_card(pen, BACK, card, turn=-90)

    dice, heaps = supply.cut_bottom(14, gap=2)
    for chain, row in zip(content.chains, heaps.rows(len(content.chains), 1), strict=True):
        mascot, heap = row.inset(3, 0).cut_left(row.height, gap=1)
        pen.picture("" if pen.low_ink else chain.mascot, mascot)
        for turn, at_rest in zip((-14, 9, -3, 16), heap.columns(4), strict=True):
            with pen.turned(Box.around(*at_rest.centre, 7), turn) as at:
                draw_token(pen, at, chain)
    die(pen, Box.around(*dice.centre, 8), 5)

    spots = (
        (homes[0][0] + 6, homes[0][1] - 7),
        (pile[0] - PILE.width * scale / 2, pile[1] - PILE.height * scale / 2),
        (heaps.x - 1, heaps.y + 3),
        (dice.x + 14, dice.y + 6),
    )
    for number, spot in enumerate(spots, 1):
        badge(pen, Box.around(*spot, 6), str(number), colour)
