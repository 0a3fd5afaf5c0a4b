"""The ways a game begins."""

from typing import Any

from referee.core.game import Game
from referee.core.match import Match
from referee.core.setup import Setup
from referee.dashboard.frame.visit import Visit
from referee.editions import load_content
from referee.store.games import SavedGame


def start(visit: Visit, game: Game[Any, Any], setup: Setup[Any], guided: bool = False) -> str:
    saved = visit.store.games.create(Match.begin(game, setup), guided=guided)
    visit.go("table", table=saved.id)
    return saved.id


def start_guided(visit: Visit, game: Game[Any, Any]) -> None:
    guide = game.guided_game()
    setup = game.setup(guide.players, load_content(game.id), guide.house_rules)
    start(visit, game, setup, guided=True)


def rematch(visit: Visit, saved: SavedGame) -> None:
    """The same players, sides, house rules and content. Phones keep their seats."""
    game, setup = saved.match.game, saved.match.setup
    names = [player.name for player in game.standings(saved.match.state)]
    players = [p._replace(name=name) for p, name in zip(setup.players, names, strict=True)]
    new_id = start(visit, game, game.setup(players, setup.content, setup.house_rules))
    visit.store.guests.carry(saved.id, new_id)
