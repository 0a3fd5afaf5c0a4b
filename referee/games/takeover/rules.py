"""What stays the same for a whole game."""

from dataclasses import dataclass, field

from referee.core.setup import Setup
from referee.games.takeover.content import TakeoverContent


@dataclass(frozen=True, slots=True)
class Rules:
    content: TakeoverContent = field(repr=False)
    tap_map: bool
    exact_home: bool
    safe_ten: bool
    quick_start: bool
    risky_battles: bool
    round_limit: int

    @classmethod
    def of(cls, setup: Setup[TakeoverContent]) -> "Rules":
        chosen = setup.house_rules
        return cls(
            setup.content,
            tap_map=chosen["states"] == "players",
            exact_home=bool(chosen["exact-home"]),
            safe_ten=bool(chosen["safe-ten"]),
            quick_start=bool(chosen["quick-start"]),
            risky_battles=bool(chosen["risky-battles"]),
            round_limit=int(chosen["round-limit"]),
        )
