"""Starting a game alone: a rung of the ladder, or a day's special. Each gives the game's id."""

from datetime import date
from random import Random
from typing import Any

from referee.core.autoplay import completed, draw
from referee.core.challenges import LADDER, SPECIAL, Challenge
from referee.core.characters import CHARACTER, Character
from referee.core.computers import Computer, seating
from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.core.match import Match
from referee.core.setup import Player
from referee.core.tabletop import Tabletop
from referee.editions import load_content
from referee.games import all_games
from referee.play import computers
from referee.play.dice import Dice, whims
from referee.play.feats import Feats
from referee.store.entries import EntryRow, Maker
from referee.store.store import Store
from referee.text import Message

COOK = CHARACTER["spork"]
"""Of the special. He never slips, so everyone meets the same play."""


def games_alone() -> list[Game[Any, Any]]:
    return [game for game in all_games() if game.habits]


def special_of(day: date) -> Game[Any, Any]:
    games = games_alone()
    return games[day.toordinal() % len(games)]


def start_rung(store: Store, game: Game[Any, Any], rival_id: str = "", name: str = "") -> str:
    """With no rival named, it is the highest that is open."""
    feats = Feats(store.history)
    rivals = feats.open_to(game.id)
    rival = CHARACTER.get(rival_id) if rival_id else rivals[-1]
    if rival is None or rival not in rivals:
        raise FoodCourtError(Message("Beat {name} first.", name=rivals[-1].name))
    return _start(store, game, Challenge(LADDER, rival.id), name or feats.name, rival, Random())


def start_special(store: Store, day: date, name: str = "") -> str:
    challenge, name = Challenge(SPECIAL, day.isoformat()), name or Feats(store.history).name
    return _start(store, special_of(day), challenge, name, COOK, Random(challenge.which))


def _start(
    store: Store, game: Game[Any, Any], why: Challenge, name: str, rival: Character, rng: Random
) -> str:
    content = load_content(game.id)
    rules = {**game.tabletops_need.get(Tabletop.SCREEN, {}), **game.computers_need, **game.alone}
    sides = ["", ""]
    if game.picks_sides(game.settings(rules)):
        # Only `random` is promised to give the same numbers on every Python.
        sides = sorted((side.id for side in game.sides(content)), key=lambda _: rng.random())
    setup = game.setup([*map(Player, (name, rival.name), sides)], content, rules)
    opening = why.move, Tabletop.SCREEN.move, seating(1, Computer(rival.id))
    saved = store.games.create(Match.begin(game, setup).play(*opening))
    match, rows = saved.match, list[EntryRow]()
    while step := _towards_a_decision(match, dice := Dice(saved.seed)):
        rows.append(EntryRow.of(match := step, Maker(None, dice.has_rolled)))
    return store.games.add(saved, match, rows).id


def _towards_a_decision(match: Match[Any], dice: Dice) -> Match[Any] | None:
    """After one more entry, unless the person now has something to decide."""
    if computers.is_due(match):
        return computers.next_entry(match, dice, whims(match))
    if (prompt := match.prompt) is None or (prompt.moves[1:] and not prompt.weights):
        return None
    first = draw(prompt, dice(match))
    return completed(match, [first], dice, lambda then: computers.needs_no_tap(match, then))
