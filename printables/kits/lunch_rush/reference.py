"""A card for each player: the turn on one side, the cards and the score on the other."""

from dataclasses import replace

from art.palette import GREEN
from printables.booklet.blocks import led
from printables.cards.deck import Card, Deck
from printables.cards.reference import Reference
from printables.company import Company
from printables.drawing.text import Text, bold
from referee.games.lunch_rush.house_rules import RESTAURANTS
from referee.games.lunch_rush.rulebook import RULEBOOK

_CARDS: tuple[tuple[str, Text], ...] = (
    ("symbols/food", (bold("Food, 1 to 6."), " An ace is 1. With food in hand you must serve.")),
    ("symbols/steal", (bold("Steal, 7."), " Takes the customer, whether or not you bid.")),
    ("symbols/bid", (bold("Bid, 8 to King."), " With none, you may discard one and draw one.")),
    ("symbols/joker", (bold("Joker."), " Rolls the hunger again.")),
    ("symbols/foil", (bold("Foil."), " Says when it is played.")),
)
_ENDING = ("symbols/star", (bold("Lunch ends"), " when a deck runs out. The highest score wins."))
_CHANGED_STEPS = {
    "any-meal": "Serve: any of your food cards, added together.",
    "die-left": "Score: the hunger, less the gap. The die goes to the roller’s left.",
}


def reference_cards(who: Company) -> Deck:
    rules = who.house_rules
    changed = {step.split(":")[0]: step for name, step in _CHANGED_STEPS.items() if rules[name]}
    steps = [led(changed.get(step.split(":")[0], step)) for step in RULEBOOK.turn]
    turn = Reference("Each customer", GREEN, tuple((str(n), s) for n, s in enumerate(steps, 1)))
    unfed = " Score nothing." if rules["unfed-zero"] else " Lose the hunger in points."
    key = (*_CARDS, ("symbols/tray", (bold("No food?"), unfed)), _ENDING)
    cards = Reference("The cards", GREEN, key)
    copies = (Card("reference", "Reference", turn, cards, two_faced=True),) * who.players
    deck = Deck("reference", "Reference cards", copies, "common/logo", boxed=False, size="poker")
    # Restaurant decks and the first game's fill their last sheet, and the rules that come with
    # them say the same as these, which would take a sheet more.
    spared = who.first_game or rules["decks"] == RESTAURANTS
    return replace(deck, usual=who.anyone or not spared)
