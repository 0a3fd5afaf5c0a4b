"""What the lab needs to know about this game."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from referee.core.errors import BadSetupError
from referee.core.lab import LabHints
from referee.core.setup import FIRST_GAME, Setting, Setup
from referee.games.lunch_rush import GAME
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.house_rules import FULL, MOST_RESTAURANTS, RESTAURANTS, classic_only
from referee.games.lunch_rush.state import State
from referee.games.lunch_rush.tables import CLASSIC


class LunchRushLab(LabHints[State, LunchRushContent]):
    no_side = CLASSIC

    def setup(
        self,
        players: int,
        sides: Sequence[str],
        content: LunchRushContent,
        house_rules: Mapping[str, Setting],
        rng: Random,
    ) -> Setup[LunchRushContent]:
        """Bots play under the Full referee, which deals. Named sides decide the decks."""
        if CLASSIC in sides and set(sides) != {CLASSIC}:
            raise BadSetupError("The classic deck is for the whole table. Name no other side.")
        if sides:
            decks: Setting = CLASSIC if CLASSIC in sides else RESTAURANTS
        else:
            is_first = house_rules.get(FIRST_GAME)
            needs_classic = is_first or players > MOST_RESTAURANTS or classic_only(house_rules)
            decks = house_rules.get("decks", CLASSIC if needs_classic else RESTAURANTS)
        rules = {**house_rules, "decks": decks, "level": FULL, "dealt": True}
        if decks == RESTAURANTS and players <= MOST_RESTAURANTS:
            return super().setup(players, sides, content, rules, rng)
        return self.seat([""] * players, content, rules)

    def turn_order(self, state: State) -> tuple[int, ...]:
        seats = len(state.names)
        return tuple((state.first + step) % seats for step in range(seats))

    def events(self, state: State) -> Iterator[str]:
        for customer, points, _ in state.visits:
            if customer.holder is None:
                yield "a customer who walked out"
            elif not customer.meal:
                yield "an unfed customer"
            if customer.robbed:
                yield "a steal"
            if points < 0:
                yield "a customer who cost points"


LAB = LunchRushLab(GAME)
