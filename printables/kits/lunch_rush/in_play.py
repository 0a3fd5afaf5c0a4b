"""Which decks, and which of their cards, a table needs."""

from dataclasses import replace

from printables.cards.deck import Deck
from printables.company import Company
from referee.games.lunch_rush.house_rules import RESTAURANTS
from referee.games.lunch_rush.tables import CLASSIC, NEUTRAL


def in_play(deck: Deck, who: Company) -> Deck:
    rules = who.house_rules
    is_classic = rules["decks"] != RESTAURANTS
    if deck.id == CLASSIC:
        jokers = [card for card in deck.cards if card.id.startswith(f"{CLASSIC}-joker")]
        spare = () if who.anyone else jokers[int(rules["jokers"]) :]
        cards = tuple(card for card in deck.cards if card not in spare)
        deck, needed = replace(deck, cards=cards * (2 if rules["two-decks"] else 1)), is_classic
    elif deck.id == NEUTRAL:
        needed = is_classic and bool(rules["neutral-foils"])
    else:
        needed = not is_classic and deck.id in who.sides
    return replace(deck, usual=who.anyone or needed)
