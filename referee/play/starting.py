"""The ways a game begins. Each gives the new game's id."""

from typing import Any

from referee.core.game import Game
from referee.core.match import Match
from referee.core.setup import Setup
from referee.editions import load_content
from referee.play.room import Room
from referee.store.games import SavedGame


def start(room: Room, game: Game[Any, Any], setup: Setup[Any], guided: bool = False) -> str:
    return room.store.games.create(Match.begin(game, setup), guided=guided).id


def start_guided(room: Room, game: Game[Any, Any]) -> str:
    guide = game.guided_game()
    setup = game.setup(guide.players, load_content(game.id), guide.house_rules)
    return start(room, game, setup, guided=True)


def rematch(room: Room, saved: SavedGame) -> str:
    """The same players, sides, house rules and content. Phones keep their seats."""
    game, setup = saved.match.game, saved.match.setup
    names = [player.name for player in saved.match.standings]
    players = [p._replace(name=name) for p, name in zip(setup.players, names, strict=True)]
    new_id = start(room, game, game.setup(players, setup.content, setup.house_rules))
    room.store.guests.carry(saved.id, new_id)
    return new_id
