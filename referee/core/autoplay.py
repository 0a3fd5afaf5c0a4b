"""The moves that the referee makes for the table. The caller owns the random generator."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from referee.core.game import Game, S
from referee.core.match import Entry, Match
from referee.core.moves import Move, Prompt

# Reached only where nobody has a choice left, ever; the table then gets the game back.
_LONGEST_RUN = 200


def draw(prompt: Prompt, rng: Random) -> Move:
    """A fair answer to a chance prompt, or any answer to a decision."""
    moves, weights = prompt.moves, prompt.weights
    if weights is None or weights.count(weights[0]) == len(weights):
        return moves[int(rng.random() * len(moves))]
    return rng.choices(moves, weights)[0]


def needs_nobody(prompt: Prompt) -> bool:
    return prompt.unseen or (len(prompt.moves) == 1 and not (prompt.open_ended or prompt.discreet))


def completed(
    match: Match[S],
    moves: Iterable[Move],
    dice: Random | Callable[[Prompt], Random],
    goes_on: Callable[[Prompt], bool] = lambda _: False,
) -> Entry:
    """The moves, then every answer that needs nobody, and any dice that `goes_on` wants rolled."""
    game: Game[S, Any] = match.game
    state, entry = match.state, list(moves)
    for move in entry:
        state, _ = game.apply(state, move)
    for _step in range(_LONGEST_RUN):
        prompt = game.prompt(state)
        if prompt is None or not (needs_nobody(prompt) or goes_on(prompt)):
            break
        entry.append(draw(prompt, dice(prompt) if callable(dice) else dice))
        state, _ = game.apply(state, entry[-1])
    return tuple(entry)
