"""The chains, the track and the Order Takeout cards."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field

from referee.core.content import Colour, Content, Picture, Row

US_LIMIT = 10
"""The most US restaurants that a chain can have, and the number that makes it immune (FT6)."""
EUROPEAN_WIN = 11
"""This many restaurants in all win at once: 1 in Europe and 10 in the US, 2 and 9… (FT22)."""
EXECUTIVE_WIN = 12
"""The same under the executive rules (FT29)."""
TOKENS = 14
"""For each chain (FT26)."""

SquareKind: TypeAlias = Literal[
    "home", "plain", "plant-two", "lose", "cook-off", "takeout", "bankrupt", "europe"
]
COLOURED: tuple[SquareKind, ...] = ("home", "plain", "plant-two", "lose", "cook-off")

Effect: TypeAlias = Literal[
    "plant",
    "everyone-plants",
    "last-plants",
    "underdog",
    "plant-or-steal",
    "lose",
    "rival-loses",
    "cook-off",
    "forward",
    "back",
    "to-colour",
    "to-europe",
    "to-home",
    "cancel-bankrupt",
    "cancel-takeover",
]
Course: TypeAlias = tuple[tuple[SquareKind, bool], ...]
"""The track as one chain meets it: each square's kind, and whether it has that chain's colour."""
MOVING: tuple[Effect, ...] = ("forward", "back", "to-colour", "to-europe", "to-home")
KEPT: tuple[Effect, ...] = ("cancel-bankrupt", "cancel-takeover")


class Chain(Row):
    key = ("id",)
    worded = ("slogan",)

    id: str = Field(
        pattern=r"^[a-z0-9][a-z0-9-]*$",
        max_length=30,
        description="What the track calls it: lower-case letters, digits and hyphens.",
    )
    name: str = Field(min_length=1, max_length=40, description="Shown in plain type.")
    colour: Colour = Field(description="Its squares, pawn and tokens: #d2323c, say, or teal.")
    emblem: Picture = Field(description="A simple shape, shown wherever its colour is.")
    mascot: Picture = Field(description="The picture on its home square and its pawn.")
    region: Annotated[str, AfterValidator(str.upper)] = Field(
        default="KS",
        max_length=20,
        description="The code of the state from which the referee spreads its restaurants.",
    )
    slogan: str = Field(default="", max_length=80, description="A line for the set-up screen.")


class Square(Row):
    key = ("number",)
    worded = ("name",)

    number: int = Field(ge=1, le=80, description="Its place, clockwise from the top left corner.")
    kind: SquareKind = Field(description="What landing here does.")
    chain: str = Field(
        default="",
        max_length=30,
        description="The id of the chain whose colour it has. Empty for takeout, bankrupt, europe.",
    )
    name: str = Field(default="", max_length=24, description="A corner's country. Else empty.")
    picture: Picture = Field(default="", description="Empty for the usual picture of its kind.")


class Card(Row):
    key = ("number",)
    worded = ("title", "joke")

    number: int = Field(ge=1, le=99, description="Printed on the card, and tapped when drawn.")
    title: str = Field(min_length=1, max_length=40, description="The card's name.")
    joke: str = Field(default="", max_length=140, description="A line that has no effect on play.")
    picture: Picture = Field(default="board/takeout", description="The card's picture.")
    effect: Effect = Field(description="What it does. The card's rule text is made from this.")
    amount: int = Field(
        default=1,
        ge=1,
        le=12,
        description="How many restaurants or squares, for an effect that counts them.",
    )
    acts: bool = Field(
        default=False, description="For a card that moves the pawn: whether the new square acts."
    )


class Tables(Content):
    chains: tuple[Chain, ...]
    track: tuple[Square, ...]
    cards: tuple[Card, ...]

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        """The track in order. A pawn's position is an index into this: its number less one."""
        return tuple(sorted(self.track, key=lambda square: square.number))

    @cached_property
    def chain(self) -> dict[str, Chain]:
        return {chain.id: chain for chain in self.chains}

    @cached_property
    def card(self) -> dict[int, Card]:
        """By number, in order."""
        return {card.number: card for card in sorted(self.cards, key=lambda card: card.number)}

    @cached_property
    def homes(self) -> dict[str, int]:
        """Each chain's home position."""
        return {sq.chain: at for at, sq in enumerate(self.squares) if sq.kind == "home"}

    @cached_property
    def corners(self) -> tuple[int, ...]:
        """Europe's positions."""
        return tuple(at for at, square in enumerate(self.squares) if square.kind == "europe")

    @cached_property
    def courses(self) -> dict[str, Course]:
        return {
            chain: tuple((square.kind, square.chain == chain) for square in self.squares)
            for chain in self.chain
        }

    def steps(self, card: Card, chain: str, start: int) -> int:
        """How far forward a card moves this chain's pawn. Negative is backward."""
        size = len(self.squares)
        if card.effect in ("forward", "back"):
            return card.amount if card.effect == "forward" else -card.amount
        if card.effect == "to-home":
            return (self.homes[chain] - start) % size
        ahead = ((step, self.squares[(start + step) % size]) for step in range(1, size + 1))
        if card.effect == "to-europe":
            return next(step for step, square in ahead if square.kind == "europe")
        return next(step for step, square in ahead if square.chain == chain)
