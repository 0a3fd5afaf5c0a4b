"""A game's best bot, made easier by slips."""

from random import Random
from typing import Any

from referee.core.computers import LEVELS
from referee.core.game import Bot, Game, S
from referee.core.moves import Move, Prompt


def bot_at(game: Game[S, Any], level: str) -> Bot[S]:
    best, slips = game.bots["sensible"], LEVELS[level]

    def decide(view: S, prompt: Prompt, seat: int, rng: Random) -> Move:
        move = best(view, prompt, seat, rng)
        if move not in prompt.moves or rng.random() >= slips:
            return move
        # The right sort of move with the wrong piece looks like a beginner. Any move looks broken.
        own = (m for m in prompt.moves if m.kind == move.kind and len(prompt.seats) == 1)
        return rng.choice([*own] or [move])

    return decide
