"""What stays the same for a whole game: the decks in play, and the house rules."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from referee.core.errors import BadSetupError, did_you_mean
from referee.core.moves import Move, Value
from referee.core.setup import FIRST_GAME, Setup
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.effects import WHEN, Timing
from referee.games.lunch_rush.first_game import CUSTOMERS
from referee.games.lunch_rush.house_rules import FULL, MOST_RESTAURANTS, RESTAURANTS, classic_only
from referee.games.lunch_rush.tables import BIDS, JOKER, Foil
from referee.text import Message, sentences, term

Counts: TypeAlias = tuple[int, ...]
"""How many there are of each card. A card is its value, 0 for a joker, or a foil's number."""
FIRST_FOIL = BIDS.stop


@dataclass(frozen=True)
class Rules:
    sides: tuple[str, ...]
    """Each seat's restaurant; all empty in the classic game."""
    decks: tuple[Counts, ...]
    deck_of: tuple[int, ...]
    """By seat."""
    full: bool
    dealt: bool
    any_meal: bool
    unfed_zero: bool
    die_left: bool
    ends_early: bool
    """Whether the Scorekeeper can end lunch with cards left. In rules version 1 it cannot."""
    deals_by_seat: bool
    """Whether the first hands are the same whoever starts, as from rules version 4."""
    anyone_rolls: bool
    """Whether any player may tell the Scorekeeper the roller's die, as from then too."""
    most_customers: int | None
    """Lunch ends with this one, if the cards last."""
    foils: dict[int, Foil] = field(repr=False, hash=False)
    """Those in play, by number."""
    content: LunchRushContent = field(repr=False, compare=False)

    @classmethod
    def of(cls, setup: Setup[LunchRushContent]) -> "Rules":
        chosen, content = setup.house_rules, setup.content
        sides = tuple(player.side for player in setup.players)
        if chosen["dealt"] and chosen["level"] != FULL:
            raise BadSetupError(Message("Only the Full referee can deal the cards."))
        if chosen["decks"] == RESTAURANTS:
            _check_restaurants(setup)
            foils = [foil for side in sides for foil in content.foils_of(side)]
            decks = tuple(_restaurant_deck(content, side, foils) for side in sides)
            deck_of = tuple(range(len(sides)))
        else:
            if any(sides):
                raise BadSetupError(
                    Message(
                        "Nobody takes a restaurant in the classic game. Choose “Restaurant decks”, "
                        "or leave the restaurants out."
                    )
                )
            foils = content.foils_of("") if chosen["neutral-foils"] else []
            packs = 2 if chosen["two-decks"] else 1
            suited = (4 * packs,) * (FIRST_FOIL - 1)
            decks = ((int(chosen["jokers"]) * packs, *suited, *(foil.copies for foil in foils)),)
            deck_of = (0,) * len(sides)
        return cls(
            sides,
            decks,
            deck_of,
            full=chosen["level"] == FULL,
            dealt=bool(chosen["dealt"]),
            any_meal=bool(chosen["any-meal"]),
            unfed_zero=bool(chosen["unfed-zero"]),
            die_left=bool(chosen["die-left"]),
            ends_early=setup.rules_version >= 2,
            deals_by_seat=setup.rules_version >= 4,
            anyone_rolls=setup.rules_version >= 4 and chosen["level"] != FULL,
            most_customers=CUSTOMERS if chosen[FIRST_GAME] else None,
            foils=dict(enumerate(foils, FIRST_FOIL)),
            content=content,
        )

    @property
    def classic(self) -> bool:
        return not self.sides[0]

    @cached_property
    def foils_at(self) -> dict[Timing, tuple[int, ...]]:
        return {
            timing: tuple(card for card, foil in self.foils.items() if foil.timing == timing)
            for timing in WHEN
        }

    @cached_property
    def card_ids(self) -> tuple[Value, ...]:
        """How a move names each card."""
        return ("joker", *range(1, FIRST_FOIL), *(foil.id for foil in self.foils.values()))

    @cached_property
    def draws(self) -> tuple[Move, ...]:
        """By card, as are `discards`."""
        return tuple(Move("draw", (card,)) for card in self.card_ids)

    @cached_property
    def discards(self) -> tuple[Move, ...]:
        return tuple(Move("discard", (card,)) for card in self.card_ids)

    @cached_property
    def for_a_meal(self) -> tuple[int, ...]:
        """The cards that may be played once the food is down."""
        return (JOKER, *self.foils_at["joker"])

    @cached_property
    def no_cards(self) -> Counts:
        return (0,) * len(self.card_ids)

    def copies(self, card: int) -> int:
        return sum(deck[card] for deck in self.decks)


def _check_restaurants(setup: Setup[LunchRushContent]) -> None:
    known, sides = setup.content.restaurant, [player.side for player in setup.players]
    if len(sides) > MOST_RESTAURANTS:
        raise BadSetupError(
            Message(
                "Restaurant decks are for 2 to {most} players, not {n}. Use the classic deck.",
                most=MOST_RESTAURANTS,
                n=len(sides),
            )
        )
    for rule in classic_only(setup.house_rules):
        raise BadSetupError(
            Message(
                "The house rule “{rule}” does not go with restaurant decks. Put it back as it "
                "was, or use the classic deck.",
                rule=rule.label,
            )
        )
    for name, side in setup.players:
        if not side:
            raise BadSetupError(Message("{name} needs a restaurant.", name=name))
        if side not in known:
            unknown = Message("There is no restaurant “{side}”.", side=side)
            raise BadSetupError(sentences(unknown, did_you_mean(side, known)))
        if sides.count(side) > 1:
            raise BadSetupError(
                Message("Only one player can run {restaurant}.", restaurant=term(known[side].name))
            )


def _restaurant_deck(content: LunchRushContent, side: str, foils: list[Foil]) -> Counts:
    copies = {card.value: card.copies for card in content.cards if card.restaurant == side}
    plain = (copies.get(value, 0) for value in range(JOKER, FIRST_FOIL))
    return (*plain, *(foil.copies if foil.restaurant == side else 0 for foil in foils))
