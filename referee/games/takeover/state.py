"""A game of Fast Food Takeover as it stands."""

from typing import Literal, NamedTuple, TypeAlias

from referee.core.moves import Outcome, Prompt, Ruling
from referee.core.records import often_changed
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.regions import MIDWEST, Leaders, Region, spread
from referee.games.takeover.rules import Rules
from referee.games.takeover.tables import EUROPEAN_WIN, US_LIMIT, Effect

Place: TypeAlias = str | int
"""Where a restaurant can stand: a state's code, or a corner's position."""
UNKNOWN = -1
PILE, DISCARDS = "pile", "discards"
_NEAR = 11
"""Rounds. Few games are won the usual way in fewer."""


@often_changed
class Owner(NamedTuple):
    """A player and their chain."""

    name: str
    chain: str
    chain_name: str
    at: int
    """The pawn's position, as an index into `TakeoverContent.squares`, or `UNKNOWN`."""
    started: bool = False
    """Whether the pawn has ever left home."""
    states: tuple[str, ...] = ()
    """The Scorekeeper only counts them, so its codes are empty."""
    corners: tuple[int, ...] = ()
    """Positions of the European corners held."""
    cards: tuple[int, ...] = ()
    playing: bool = True
    goal: int = EUROPEAN_WIN
    """How many restaurants in all win at once."""

    @property
    def restaurants(self) -> int:
        return len(self.states) + len(self.corners)

    @property
    def places(self) -> tuple[Place, ...]:
        return (*self.states, *self.corners)

    @property
    def immune(self) -> bool:
        return len(self.states) == US_LIMIT

    @property
    def exposed(self) -> bool:
        """Whether a rival could take a US restaurant from this chain."""
        return 0 < len(self.states) < US_LIMIT

    @property
    def short_by(self) -> int:
        """US restaurants still to plant: to win if it has the corners, else to run for home."""
        return min(US_LIMIT, self.goal - len(self.corners)) - len(self.states)

    @property
    def corners_needed(self) -> int:
        """The fewest that save the run home."""
        return self.goal - US_LIMIT

    @property
    def can_skip_home(self) -> bool:
        return len(self.corners) >= self.corners_needed


StepKind: TypeAlias = Literal[
    "first",
    "roll",
    "move",
    "arrive",
    "square",
    "rival",
    "contest",
    "walkover",
    "draw",
    "plant-or-steal",
    "plant",
    "lose",
    "take",
    "news",
    "edge",
]
Cause: TypeAlias = Literal["", "battle", "cook-off", "europe", "steal", "close", "us"]
"""To the Scorekeeper, a battle and a cook off are both "us"."""


@often_changed
class Step(NamedTuple):
    """Something still to be done in this turn. It may need a die or a decision."""

    kind: StepKind
    seat: int
    amount: int = 1
    cause: Cause = ""
    rival: int | None = None
    dice: tuple[int, ...] = ()
    rollers: tuple[int, ...] = ()
    """Who is rolling to start, in the order of `dice`."""


class State(NamedTuple):
    rules: Rules
    owners: tuple[Owner, ...]
    mover: int = 0
    first: int = 0
    round: int = 0
    """0 during the roll to start."""
    pile: tuple[int, ...] = ()
    """The numbers of the cards not yet drawn, lowest first: their real order is unknown."""
    drawn: int | None = None
    """The last card drawn since a turn's die was rolled."""
    before: tuple[Owner, ...] = ()
    """The owners as that die found them, so that a screen can point out what has changed."""
    agenda: tuple[Step, ...] = ()
    """What is left of this turn, with the step that `prompt` asks about last."""
    prompt: Prompt | None = None
    outcome: Outcome | None = None
    events: frozenset[str] = frozenset()
    leaders: Leaders = {}  # noqa: RUF012
    """Empty in the designers' game. The Scorekeeper hears of them for one contest at a time."""
    draws: int = 0
    """How many cards the Scorekeeper has drawn."""

    @property
    def content(self) -> TakeoverContent:
        return self.rules.content

    @property
    def step(self) -> Step:
        return self.agenda[-1]

    @property
    def goes_by_count(self) -> bool:
        """Whether the round limit is so near that the most restaurants will probably win."""
        return 0 < self.rules.round_limit < self.round + _NEAR

    def steps_home(self, seat: int) -> int:
        """How far this pawn is from next reaching its home."""
        owner, content = self.owners[seat], self.content
        return (content.homes[owner.chain] - owner.at - 1) % len(content.squares) + 1

    def keeps(self, seat: int, effect: Effect) -> bool:
        return any(self.content.card[n].effect == effect for n in self.owners[seat].cards)

    def guarded(self, seat: int) -> bool:
        """Whether a card would stop the next rival who takes from this chain."""
        return self.keeps(seat, "cancel-takeover")

    def shield(self, seat: int) -> bool:
        """Whether squares and its own cards cost this chain nothing."""
        safe_ten = self.rules.safe_ten and self.owners[seat].immune
        return safe_ten or self.leaders.get(MIDWEST.id) == seat

    def room_in(self, region: Region) -> int:
        return len(region.states) - sum(spread(owner.states)[region.id] for owner in self.owners)


Judged: TypeAlias = tuple[State, Ruling]
