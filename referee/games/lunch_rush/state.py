"""A lunch in progress."""

from math import inf
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from referee.core.events import Event
from referee.core.moves import Outcome, Ruling
from referee.core.records import often_changed
from referee.core.trail import Trail
from referee.games.lunch_rush.rules import Counts, Rules

T = TypeVar("T")

Phase = Literal[
    "first", "server", "hunger", "bid", "steal", "serve", "portion", "joker", "reroll", "closing"
]
"""Also the kind of the prompt. "server" and "closing" are the Scorekeeper's alone."""


@often_changed
class Customer(NamedTuple):
    hunger: int = 0
    """0 until the die is rolled."""
    holder: int | None = None
    meal: tuple[int, ...] | None = None
    """None until the food is down; empty if the holder had none."""
    foils: tuple[int, ...] = ()
    """Played as the meal, or after it."""
    robbed: tuple[int, ...] = ()
    """The seats that this customer has been stolen from."""


class Visit(NamedTuple):
    """A customer who has gone. One who walked out has no holder."""

    customer: Customer
    points: int
    scores: tuple[int, ...]
    """Everyone's total afterwards."""


@often_changed
class State(NamedTuple):
    rules: Rules
    names: tuple[str, ...]
    playing: tuple[int, ...]
    """The seats of those who have not left."""
    scores: tuple[int, ...]
    left: tuple[int, ...]
    """Cards still to be drawn, by deck. This and the next three are the Full referee's."""
    held: tuple[int, ...]
    """The size of each hand."""
    unseen: tuple[Counts, ...]
    """By deck, the cards that have not been played face up."""
    drawn: tuple[int, ...]
    """How many cards each player has drawn to refill a hand."""
    burnt: tuple[int, ...]
    """By deck, how many top cards have gone with customers who walked out."""
    hands: tuple[Counts, ...] = ()
    """This and the next two are known only where the referee deals."""
    stock: tuple[Counts, ...] = ()
    owed: tuple[int, ...] = ()
    """A seat for each card that has been counted as drawn but not yet dealt."""
    phase: Phase = "first"
    resume: Phase = "server"
    """Where the Scorekeeper goes back to after a joker's die."""
    first: int = 0
    roller: int = 0
    next_roller: int | None = None
    """Set by a correction made while a customer is being dealt with."""
    customer: Customer = Customer()
    waiting: tuple[int, ...] = ()
    """Who has yet to bid, or to take or decline a chance, in order."""
    bids: tuple[tuple[int, int], ...] = ()
    """Seats and their bids, in this round of bidding."""
    tied: bool = False
    called_last: bool = False
    """The table has told the Scorekeeper that a deck has run out, or a first game is up."""
    visits: Trail[Visit] = Trail()
    served: int = 0
    """How many of the visits had a holder."""
    outcome: Outcome | None = None

    @property
    def is_last(self) -> bool:
        """Whether lunch ends with this customer."""
        if self.called_last or not self.rules.full:
            return self.called_last
        return 0 in self.left and any(not self.left[self.rules.deck_of[s]] for s in self.playing)

    @property
    def to_come(self) -> float:
        """At most how many customers are still to leave, counting any who is in."""
        return (self.rules.most_customers or inf) - len(self.visits)

    @property
    def holder(self) -> int:
        assert self.customer.holder is not None
        return self.customer.holder

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Everyone playing, from this seat round to the left."""
        playing = self.playing
        for place, other in enumerate(playing):
            if other >= seat:
                return playing[place:] + playing[:place]
        return playing

    def left_of(self, seat: int) -> int:
        return self.round_from(seat + 1)[0]


Judged: TypeAlias = tuple[State, Ruling]


def led_by(judged: Judged, *events: Event) -> Judged:
    """With these events before its own."""
    state, ruling = judged
    return state, ruling._replace(events=events + ruling.events)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
