"""For the rulebook: how to read a card, what each deck holds, and every foil."""

from collections import Counter
from collections.abc import Iterator

from printables.booklet.blocks import BODY, chapter, entry, paragraph
from printables.booklet.flow import Block
from printables.drawing.text import bold, italic
from referee.core.words import count
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.decks import Deck, restaurant_deck

_SMALL = BODY._replace(size=8.5, leading=1.18)


def menus(content: LunchRushContent, width: float, colour: str) -> Iterator[Block]:
    yield chapter("What is on the menu", "symbols/tray", colour)
    for restaurant in content.restaurants:
        words = (bold(f"{restaurant.name}\n"), italic(restaurant.blurb))
        yield entry(restaurant.mascot, words, width, side=17)._replace(gap=3.5, sticks=True)
        yield paragraph(_spread(restaurant_deck(content, restaurant.id)), width, _SMALL, gap=1)
        yield from _foils(content, restaurant.id, width)
    if content.foils_of(""):
        yield paragraph((bold("Neutral foils"),), width, gap=4)._replace(sticks=True)
        yield from _foils(content, "", width)


def _spread(deck: Deck) -> str:
    def copies(kind: str) -> str:
        ranks = Counter(face.rank for face in deck.cards if face.kind == kind)
        return ", ".join(f"{rank}\xa0(×{number})" for rank, number in ranks.items())

    kinds = Counter(face.kind for face in deck.cards)
    others = f"{count(kinds['steal'], 'steal')}, {count(kinds['joker'], 'joker')}"
    return f"Food: {copies('food')}.\nBids: {copies('bid')}.\nAlso {others}."


def _foils(content: LunchRushContent, owner: str, width: float) -> Iterator[Block]:
    for foil in content.foils_of(owner):
        copies = f" (×{foil.copies})" if foil.copies > 1 else ""
        words = (bold(f"{foil.name}{copies}. "), f"{foil.when}: {foil.what}")
        picture = foil.picture or "symbols/foil"
        yield entry(picture, words, width, side=9, style=_SMALL)._replace(gap=1.2)
