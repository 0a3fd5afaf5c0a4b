"""The expert's verdict on one decision, from what its player could know."""

from random import Random
from typing import Any, NamedTuple

from referee.core.expert import Chances, Expert
from referee.core.moves import Move, Prompt


class Verdict(NamedTuple):
    view: Any
    asked: Prompt
    move: Move
    other: Move
    """The better move, or after a good one the next best."""
    weighed: dict[Move, Chances]

    @property
    def seat(self) -> int:
        return self.asked.seats[0]

    @property
    def gain(self) -> float:
        return self.weighed[self.move][self.seat] - self.weighed[self.other][self.seat]

    def is_obvious(self, expert: Expert[Any]) -> bool:
        usual = expert.game.bots["sensible"](self.view, self.asked, self.seat, Random(0))
        return self.weighed.get(usual) == self.weighed[self.move]


def judged(expert: Expert[Any], state: Any, asked: Prompt, move: Move) -> Verdict | None:
    """None where there was no real choice."""
    if asked.weights is not None or len(asked.moves) == 1:
        return None
    seat = asked.seats[0]
    view = expert.game.view(state, seat)
    if not expert.can_weigh(view, asked) or not expert.is_decision(move):
        return None
    weighed = expert.weigh(view, asked, move)
    # Two moves that come to the same, such as two states in one region, are no choice.
    others = [other for other, chances in weighed.items() if chances != weighed[move]]
    if not others:
        return None
    return Verdict(view, asked, move, max(others, key=lambda each: weighed[each][seat]), weighed)
