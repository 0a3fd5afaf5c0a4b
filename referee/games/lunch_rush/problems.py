"""What makes restaurants, cards or foils unplayable."""

from collections.abc import Iterator

from referee.core.content import Problem, repeats
from referee.core.errors import did_you_mean
from referee.games.lunch_rush.effects import EFFECTS
from referee.games.lunch_rush.tables import (
    CLASSIC,
    HAND,
    LARGEST_DECK,
    NEUTRAL,
    SUITS,
    VALUES,
    Restaurant,
    Tables,
)


def problems(content: Tables) -> Iterator[Problem]:
    for table in ("restaurants", "cards", "foils"):
        yield from repeats(content, table)
    yield from _card_problems(content)
    yield from _foil_problems(content)
    yield from _suit_problems(content)
    for row, restaurant in enumerate(content.restaurants):
        if restaurant.id in (CLASSIC, NEUTRAL):
            message = f"“{restaurant.id}” is the id of a deck that every edition has."
            yield Problem(f"{message} Choose another.", "restaurants", row, "id")
        for message in _deck_faults(content, restaurant):
            yield Problem(f"The deck of {restaurant.name} {message}", "restaurants", row, "id")


def _no_restaurant(content: Tables, name: str) -> str:
    return f"There is no restaurant “{name}”. {did_you_mean(name, content.restaurant)}"


def _card_problems(content: Tables) -> Iterator[Problem]:
    for row, card in enumerate(content.cards):
        if card.restaurant not in content.restaurant:
            yield Problem(_no_restaurant(content, card.restaurant), "cards", row, "restaurant")
        values, message = VALUES[card.kind]
        if card.value not in values:
            yield Problem(message, "cards", row, "value")


def _foil_problems(content: Tables) -> Iterator[Problem]:
    for row, foil in enumerate(content.foils):
        if foil.restaurant and foil.restaurant not in content.restaurant:
            yield Problem(_no_restaurant(content, foil.restaurant), "foils", row, "restaurant")
        if foil.id == "joker":
            yield Problem("“joker” is an ordinary card. Choose another id.", "foils", row, "id")
        if EFFECTS[foil.effect].takes_amount != bool(foil.amount):
            need = "takes no amount" if foil.amount else "needs an amount from 1 to 5"
            yield Problem(f"The effect “{foil.effect}” {need}.", "foils", row, "amount")


def _suit_problems(content: Tables) -> Iterator[Problem]:
    for suit in SUITS:
        rows = [row for row, lender in enumerate(content.restaurants) if lender.suit == suit]
        if not rows:
            is_spare = any(not restaurant.suit for restaurant in content.restaurants)
            cure = "Give one that suit." if is_spare else "Add a restaurant with that suit."
            message = f"No restaurant lends {suit} to the classic deck. {cure}"
            yield Problem(message, "restaurants", None, "suit")
        for row in rows[1:]:
            message = f"{content.restaurants[rows[0]].name} already lends {suit}."
            yield Problem(f"{message} Leave this cell empty.", "restaurants", row, "suit")


def _deck_faults(content: Tables, restaurant: Restaurant) -> Iterator[str]:
    cards = content.cards_of(restaurant.id)
    kinds = {card.kind for card in cards if card.copies}
    size = sum(card.copies for card in cards)
    size += sum(foil.copies for foil in content.foils_of(restaurant.id))
    if "food" not in kinds:
        yield "has no food, so it could never feed a customer."
    if "bid" not in kinds:
        yield "has no bids, so it could never win a bid."
    if not HAND < size <= LARGEST_DECK:
        yield f"has {size} cards. It needs from {HAND + 1} to {LARGEST_DECK}."
    listed = {(card.kind, card.value) for card in cards}
    missing = [
        f"{kind} {value or ''}".strip()
        for kind, (values, _) in VALUES.items()
        for value in values
        if (kind, value) not in listed
    ]
    if restaurant.suit and missing:
        yield (
            f"lends {restaurant.suit} to the classic deck, so it needs a row in cards for "
            f"{', '.join(missing)}. A row may have 0 copies."
        )
