"""The names that programs may rely on, from release to release. See docs/api.md."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from referee.core.errors import BadSetupError, FoodCourtError, IllegalMoveError
from referee.core.match import Match
from referee.core.moves import Move
from referee.core.setup import Player, Setting, dealt
from referee.editions import load_content
from referee.games import get_game
from referee.lab import simulation
from referee.lab.arguments import check_numbers, names
from referee.store import exports
from referee.store.rows import new_secret

__all__ = [
    "BadSetupError",
    "FoodCourtError",
    "IllegalMoveError",
    "Match",
    "Move",
    "Player",
    "export_game",
    "import_game",
    "new_game",
    "simulate",
]


def new_game(
    game: str,
    players: Iterable[Player | str],
    *,
    house_rules: Mapping[str, Setting] | None = None,
    edition: Path | str | None = None,
) -> Match[Any]:
    """A game at its first prompt. Where players need sides, those without one are dealt one."""
    rules, content = get_game(game), _content(game, edition)
    setup = rules.setup(players, content, house_rules)
    if rules.picks_sides(setup.house_rules):
        setup = rules.setup(
            dealt(setup.players, rules.sides_to_deal(content)), content, house_rules
        )
    return Match.begin(rules, replace(setup, identity=new_secret()))


def export_game(match: Match[Any]) -> bytes:
    """The JSON file that the dashboard imports and `referee replay` reads."""
    return exports.export_match(match, time.time())


def import_game(data: bytes) -> Match[Any]:
    """An exported game, with every move judged again."""
    return exports.import_game(data).match


def simulate(
    game: str,
    *,
    players: int = 2,
    games: int = 1000,
    seed: int = 0,
    sides: Sequence[str] = (),
    bots: Sequence[str] = ("sensible",),
    house_rules: Mapping[str, Setting] | None = None,
    edition: Path | str | None = None,
) -> dict[str, Any]:
    """What `referee simulate --json` prints, worked out in this process."""
    check_numbers(players, games, seed, house_rules or {})
    sides, bots = names("sides", sides), names("bots", bots)
    content = _content(game, edition)
    experiment = simulation.Experiment(
        game, content, players, games, seed, tuple(sides), tuple(bots), house_rules or {}
    )
    return simulation.simulate(experiment, workers=0).summary()


def _content(game: str, edition: Path | str | None) -> Any:
    if edition and not isinstance(edition, str | PathLike):
        raise BadSetupError("Give the edition as the path of its folder, zip or workbook.")
    return load_content(game, Path(edition) if edition else None)
