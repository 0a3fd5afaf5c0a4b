"""A card for each player: the turn on one side, the cards and the score on the other."""

from art.palette import GREEN
from printables.booklet.rulebook import led
from printables.cards.deck import Card, Deck
from printables.cards.reference import Reference
from printables.drawing.text import Text, bold
from referee.games.lunch_rush.rulebook import RULEBOOK

_CARDS: tuple[tuple[str, Text], ...] = (
    ("symbols/food", (bold("Food, 1 to 6."), " An ace is 1. With food in hand you must serve.")),
    ("symbols/steal", (bold("Steal, 7."), " Takes the customer, whether or not you bid.")),
    ("symbols/bid", (bold("Bid, 8 to King."), " With none, you may discard one and draw one.")),
    ("symbols/joker", (bold("Joker."), " Rolls the hunger again.")),
    ("symbols/foil", (bold("Foil."), " Says when it is played.")),
    ("symbols/tray", (bold("No food?"), " Lose the hunger in points.")),
    ("symbols/star", (bold("Lunch ends"), " when a deck runs out. The highest score wins.")),
)


def reference_cards(players: int) -> Deck:
    steps = tuple((str(n), led(step)) for n, step in enumerate(RULEBOOK.turn, 1))
    turn, cards = Reference("Each customer", GREEN, steps), Reference("The cards", GREEN, _CARDS)
    copies = (Card("reference", "Reference", turn, cards),) * players
    return Deck("reference", "Reference cards", copies, "common/logo", boxed=False, size="poker")
