"""What stays the same for a whole game."""

from dataclasses import dataclass, field

from referee.core.setup import Setup
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.house_rules import FULL
from referee.games.takeover.tables import EUROPEAN_WIN, EXECUTIVE_WIN


@dataclass(frozen=True, slots=True)
class Rules:
    content: TakeoverContent = field(repr=False)
    full: bool
    """Whether it follows pawns and states. If not, it is the Scorekeeper."""
    executive: bool
    skips_dice: bool
    """Whether a die that cannot change the result goes unasked."""
    tap_map: bool
    exact_home: bool
    safe_ten: bool
    quick_start: bool
    risky_battles: bool
    round_limit: int

    @property
    def goal(self) -> int:
        """How many restaurants in all win at once."""
        return EXECUTIVE_WIN if self.executive else EUROPEAN_WIN

    @classmethod
    def of(cls, setup: Setup[TakeoverContent]) -> "Rules":
        chosen = setup.house_rules
        return cls(
            setup.content,
            full=chosen["level"] == FULL,
            executive=bool(chosen["executive"]),
            skips_dice=setup.rules_version >= 2 and not chosen["roll-it-out"],
            tap_map=chosen["states"] == "players" or bool(chosen["executive"]),
            exact_home=bool(chosen["exact-home"]),
            safe_ten=bool(chosen["safe-ten"]),
            # An odd first move would put behind the chains whose Plant 2 is an even way from home.
            quick_start=bool(chosen["quick-start"] or chosen["executive"]),
            risky_battles=bool(chosen["risky-battles"]),
            round_limit=int(chosen["round-limit"]),
        )
