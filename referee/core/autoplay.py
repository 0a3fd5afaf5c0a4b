"""The moves that the referee makes for the table. The caller owns the random generator."""

from bisect import bisect
from collections.abc import Callable, Iterable
from itertools import accumulate
from random import Random

from referee.core.game import S
from referee.core.match import Match
from referee.core.moves import Move, Prompt

# Reached only where nobody has a choice left, ever; the table then gets the game back.
_LONGEST_RUN = 200


def draw(prompt: Prompt, rng: Random) -> Move:
    """A fair answer to a chance prompt, or any answer to a decision."""
    moves, weights = prompt.moves, prompt.weights
    if weights is None or weights.count(weights[0]) == len(weights):
        return moves[int(rng.random() * len(moves))]
    # The same answer as `rng.choices`, without its checks.
    totals = [*accumulate(weights)]
    return moves[bisect(totals, rng.random() * totals[-1], 0, len(totals) - 1)]


def needs_nobody(prompt: Prompt) -> bool:
    is_forced = len(prompt.moves) == 1 and not (prompt.open_ended or prompt.discreet)
    return is_forced or bool(prompt.unseen)


def completed(
    match: Match[S],
    moves: Iterable[Move],
    dice: Random | Callable[[Match[S]], Random],
    goes_on: Callable[[Prompt], bool] = lambda _: False,
) -> Match[S]:
    """The match after one more entry: the moves, and then whatever follows by itself."""
    return run_on(match.play(*moves), dice, goes_on)


def run_on(
    step: Match[S], dice: Random | Callable[[Match[S]], Random], goes_on: Callable[[Prompt], bool]
) -> Match[S]:
    """With every answer that needs nobody added to its entry, and any that `goes_on` wants."""
    for _ in range(_LONGEST_RUN):
        prompt = step.prompt
        if prompt is None or not (needs_nobody(prompt) or goes_on(prompt)):
            break
        step = step.extended(draw(prompt, dice(step) if callable(dice) else dice))
    return step
