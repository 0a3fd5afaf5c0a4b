"""Each game's expert with its weights, and the computer's levels."""

from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from typing import Any

from referee.core.characters import CHARACTERS
from referee.core.computers import LEVELS
from referee.core.expert import Expert
from referee.core.game import Game, S
from referee.core.slips import Bot, Habit, slipping
from referee.games import PACKAGES


@cache
def get_expert(game: Game[S, Any]) -> Expert[S] | None:
    """Without one there are no suggestions, and a review has only the dice."""
    package = f"{PACKAGES[game.id]}.expert"
    if find_spec(package) is None:
        return None
    weights = {
        file.name.removesuffix(".txt"): file.read_text("utf-8")
        for file in (files(package) / "weights").iterdir()
    }
    expert: Expert[S] = import_module(package).EXPERT_TYPE(game, weights)
    return expert


def bot_at(game: Game[S, Any], level: str) -> Bot[S]:
    expert = get_expert(game) if level in ("hard", CHARACTERS[-1].id) else None
    return slipping(expert or game.bots["sensible"], habit_at(game, level))


def habit_at(game: Game[S, Any], level: str) -> Habit:
    """The top two of the ladder never slip."""
    return game.habits.get(level) or Habit(LEVELS.get(level, 0))
