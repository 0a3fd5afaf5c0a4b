"""A kit of plain numbered cards, each with a back of its own."""

from art.palette import PURPLE, TEAL
from printables.cards.back import Back
from printables.cards.deck import Card, Deck
from printables.cards.face import Face
from printables.formats import make
from printables.kit import Job
from printables.kits.lunch_rush import LunchRushKit
from printables.options import Options
from referee.editions import load_content


class OneDeck(LunchRushKit):
    def __init__(self, cards):
        self.deck = Deck("deck", "Deck", tuple(cards), "")

    def components(self, job):
        yield self.deck


def card(name, **face):
    return Card(name, name, Face(name, "", PURPLE, **face), Back(f"Behind {name}"[:20], "", TEAL))


def numbered(count):
    return [card(f"N{number}") for number in range(count)]


def printed(cards, form="pdf", parts=("deck",), **options):
    job = Job(load_content("lunch-rush"), Options(parts=parts, **options))
    return make(OneDeck(cards), job, form)
