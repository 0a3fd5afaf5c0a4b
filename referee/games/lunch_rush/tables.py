"""The tables: restaurants, their cards, and foils."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import Field

from referee.core.content import Colour, Content, Picture, Row
from referee.games.lunch_rush.effects import EFFECTS, WHEN, Effect, Timing
from referee.text import _

HAND = 6
FOODS = range(1, 7)
STEAL = 7
BIDS = range(8, 14)
JOKER = 0
CLASSIC, NEUTRAL = "classic", "foils"
"""The ids of the two decks that belong to no restaurant."""
LARGEST_DECK = 108

Kind = Literal["food", "steal", "bid", "joker"]
Suit = Literal["spades", "hearts", "diamonds", "clubs"]
SUITS: tuple[Suit, ...] = get_args(Suit)
VALUES: dict[Kind, tuple[Sequence[int], str]] = {
    "food": (FOODS, "A food card’s value is from 1 to 6."),
    "steal": ((STEAL,), "A steal’s value is 7."),
    "bid": (BIDS, "A bid’s value is from 8 to 13: Jack is 11, Queen 12 and King 13."),
    "joker": ((JOKER,), "A joker has no value. Leave the cell empty."),
}

Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]*$", max_length=40)]
Name = Annotated[str, Field(min_length=1, max_length=60)]


class Restaurant(Row):
    key = ("id",)
    worded = ("name", "short_name", "blurb")

    id: Id = Field(description="A short name in lower case, which the other tables use.")
    name: Name = Field(description="The full name, as on the backs of its cards.")
    short_name: str = Field(default="", max_length=24, description="For where room is tight.")
    blurb: str = Field(default="", max_length=160, description="How the deck plays.")
    colour: Colour = Field(default="#2b62ad", description="Such as #2b62ad or teal.")
    symbol: Picture = Field(default="symbols/tray", description="Tells it apart without colour.")
    mascot: Picture = Field(default="common/lunch-rush", description="Its picture.")
    suit: Literal["", "spades", "hearts", "diamonds", "clubs"] = Field(
        default="", description="The suit of the classic deck that borrows its cards, if any."
    )

    @property
    def short(self) -> str:
        return self.short_name or self.name


class Card(Row):
    key = ("restaurant", "kind", "value")
    worded = ("name", "flavour")

    restaurant: str = Field(max_length=40, description="The id of the restaurant.")
    kind: Kind = Field(description="food, steal, bid or joker.")
    value: int = Field(
        default=JOKER, ge=0, le=13, description="Food 1 to 6, steal 7, bid 8 to 13, joker empty."
    )
    copies: int = Field(default=1, ge=0, le=20, description="How many the deck holds.")
    name: Name = Field(description="The card’s title.")
    flavour: str = Field(default="", max_length=120, description="A line to make a table laugh.")
    picture: Picture = Field(default="", description="Empty for the restaurant’s mascot.")


class Foil(Row):
    key = ("id",)
    worded = ("name", "flavour")

    id: Id = Field(description="A short name in lower case.")
    restaurant: str = Field(
        default="", max_length=40, description="The id of the restaurant; empty if neutral."
    )
    effect: Effect = Field(description="What it does. The card’s rule text follows from this.")
    amount: int = Field(
        default=0, ge=0, le=5, description="For nudge, hungrier, fuller, tip and complaint."
    )
    copies: int = Field(default=1, ge=0, le=20, description="How many the deck holds.")
    name: Name = Field(description="The card’s title.")
    flavour: str = Field(default="", max_length=120, description="A line to make a table laugh.")
    picture: Picture = Field(default="", description="Empty for the restaurant’s mascot.")

    @property
    def timing(self) -> Timing:
        return EFFECTS[self.effect].timing

    @property
    def when(self) -> str:
        return str(WHEN[self.timing])

    @property
    def what(self) -> str:
        return str(EFFECTS[self.effect].what.having(amount=self.amount))

    @property
    def rule(self) -> str:
        return _("{when}: {what}", when=self.when, what=self.what)


class Tables(Content):
    restaurants: tuple[Restaurant, ...]
    cards: tuple[Card, ...]
    foils: tuple[Foil, ...] = ()

    @cached_property
    def restaurant(self) -> dict[str, Restaurant]:
        return {row.id: row for row in self.restaurants}

    @cached_property
    def card(self) -> dict[tuple[str, int], Card]:
        """By restaurant and value."""
        return {(row.restaurant, row.value): row for row in self.cards}

    @cached_property
    def foil(self) -> dict[str, Foil]:
        return {row.id: row for row in self.foils}

    def cards_of(self, restaurant: str) -> list[Card]:
        """From the smallest dish up to the highest bid, then jokers; those with no copies too."""
        cards = (card for card in self.cards if card.restaurant == restaurant)
        return sorted(cards, key=lambda card: (card.kind == "joker", card.value))

    def foils_of(self, restaurant: str) -> list[Foil]:
        """The neutral foils are those of no restaurant, ""."""
        return [foil for foil in self.foils if foil.restaurant == restaurant and foil.copies]
