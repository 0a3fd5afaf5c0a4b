"""One game between bots."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from referee.core.autoplay import draw
from referee.core.characters import CHARACTER
from referee.core.computers import LEVELS
from referee.core.errors import BadSetupError, did_you_mean
from referee.core.expert import EXPERT
from referee.core.game import Game, S
from referee.core.moves import Move
from referee.core.setup import Setup
from referee.core.slips import Bot
from referee.experts import bot_at, get_expert

RANDOM = "random"
MOVE_LIMIT = 20_000
"""A game that runs longer counts as unfinished."""


class Playout(NamedTuple):
    state: Any
    moves: list[Move]


def bot_names(game: Game[S, Any]) -> list[str]:
    return [*game.bots, *([EXPERT] if get_expert(game) else []), RANDOM]


def bot_named(game: Game[S, Any], style: str) -> Bot[S] | None:
    """None is the random bot, which needs no view of the game."""
    if style in LEVELS or style in CHARACTER:
        return bot_at(game, style)
    if style not in (known := bot_names(game)):
        raise BadSetupError(f"There is no bot “{style}”. {did_you_mean(style, [*known, *LEVELS])}")
    return get_expert(game) if style == EXPERT else game.bots.get(style)


def play_out(
    game: Game[S, Any],
    setup: Setup[Any],
    styles: Sequence[str],
    rng: Random,
    limit: int = MOVE_LIMIT,
) -> Playout:
    """Play to the end, or for `limit` moves. `styles` names a bot for each seat."""
    bots = [bot_named(game, style) for style in styles]
    state, moves = game.start(setup), list[Move]()
    while len(moves) < limit and (prompt := game.prompt(state)) is not None:
        seat = prompt.seats[0]
        bot = bots[seat]
        if bot is None or prompt.weights is not None:
            move = draw(prompt, rng)
        else:
            move = bot(game.view(state, seat), prompt, seat, rng)
        state = game.apply(state, move)[0]
        moves.append(move)
    return Playout(state, moves)
