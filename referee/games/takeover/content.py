"""The chains, the track and the Order Takeout cards."""

from collections.abc import Iterator
from functools import cached_property

from referee.core.content import Content, Problem
from referee.games.takeover import checks
from referee.games.takeover.tables import Card, Chain, Square

US_LIMIT = 10
"""The most US restaurants that a chain can have, and the number that makes it immune (FT6)."""
EUROPEAN_WIN = 11
"""This many restaurants in all win at once: 1 in Europe and 10 in the US, 2 and 9… (FT22)."""
TOKENS = 14
"""For each chain (FT26)."""


class TakeoverContent(Content):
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

    def problems(self) -> Iterator[Problem]:
        return checks.problems(self)
