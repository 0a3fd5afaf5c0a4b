"""The rulebook's picture of a table that is ready for its first customer."""

from art.palette import BLUE, CREAM, GOLD, mix
from printables.cards.deck import Card
from printables.cards.sheets import draw_small_card
from printables.drawing.geometry import Box
from printables.drawing.motifs import badge, die, panel
from printables.drawing.pen import Pen
from printables.kits.lunch_rush.decks import decks
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.tables import CLASSIC, HAND

_CARD = (17.0, 23.8)


def draw_table(pen: Pen, table: Box, content: LunchRushContent) -> None:
    cards = next(deck.cards for deck in decks(content) if deck.id == CLASSIC)
    panel(pen, table, mix(CREAM, GOLD, 0.55), 14)
    x, y = table.centre
    for depth in (1.2, 0.6, 0):
        draw_small_card(pen, cards[0].back, Box.around(x - 24 + depth, y - 20 + depth, *_CARD))
    pen.picture("customers/hunger-4", Box.around(x + 9, y - 22, 30))
    die(pen, Box.around(x + 27, y - 13, 9), 4)
    for side in (-1, 1):
        with pen.moved(x + side * (table.width / 2 - 22), y, side * -90):
            _fan(pen, [cards[0]] * HAND, face_up=False, scale=1)
    with pen.moved(x, table.bottom - 23):
        # One of most kinds, and of each suit.
        _fan(pen, [cards[index] for index in (1, 17, 32, 47, 25, 53)], face_up=True, scale=1.3)
    spots = ((x - 34, y - 31), (x - 40, table.bottom - 8), (x + 33, y - 20))
    for number, spot in enumerate(spots, 1):
        badge(pen, Box.around(*spot, 6), str(number), BLUE)


def _fan(pen: Pen, cards: list[Card], face_up: bool, scale: float) -> None:
    reach = 42 * scale
    for index, card in enumerate(cards):
        with pen.moved(0, reach, (index - (len(cards) - 1) / 2) * (9 if face_up else 6)):
            place = Box.around(0, -reach, _CARD[0] * scale, _CARD[1] * scale)
            draw_small_card(pen, card.face if face_up else card.back, place)
