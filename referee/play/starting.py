"""The ways a game begins. Each gives the new game's id."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from referee.core.computers import Computer, seating
from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.core.match import Match
from referee.core.moves import Move
from referee.core.setup import Setup
from referee.core.tabletop import Tabletop
from referee.editions import load_content
from referee.play.drafts import EVERYONE, Draft, GameDraft
from referee.play.room import Device, Room
from referee.store.errors import StoreError
from referee.store.games import SavedGame
from referee.text import Message


def start(
    room: Room,
    game: Game[Any, Any],
    setup: Setup[Any],
    computers: Mapping[int, Computer],
    tabletop: Tabletop = Tabletop.KIT,
) -> str:
    return room.store.games.create(_begun(Match.begin(game, setup), computers, tabletop)).id


def _begun(
    match: Match[Any], computers: Mapping[int, Computer], tabletop: Tabletop, *corrections: Move
) -> Match[Any]:
    moves = [tabletop.move] * (tabletop is not match.tabletop)
    moves += (*(seating(seat, computer) for seat, computer in computers.items()), *corrections)
    return match.play(*moves) if moves else match


class Example(Draft):
    table: str = ""


def start_guided(room: Room, device: Device, game: Game[Any, Any]) -> str:
    """One that this device opened and left untouched serves again."""
    subject, guide = f"example {game.id}", game.guided_game()
    with suppress(StoreError):
        last = room.store.games.load(room.drafts.get(device.id, subject, Example).table)
        if not (last.match.number or last.deleted):
            return last.id
    setup = game.setup(guide.players, load_content(game.id), guide.house_rules)
    table = room.store.games.create(Match.begin(game, setup), guided=True).id
    room.drafts.put(device.id, subject, Example(table=table))
    return table


def still_here(match: Match[Any]) -> list[int]:
    """The seats of those who have not left the table, whether or not they were knocked out."""
    left = match.leavers()
    return [seat for seat in range(len(match.setup.players)) if seat not in left]


def rematch(room: Room, saved: SavedGame) -> str:
    """The same players, sides, rules, content and table. Phones and computers keep their seats.

    Asked twice, it gives the same game for as long as that is being played.
    """
    match, seats, store = saved.match, still_here(saved.match), room.store
    shared = room.drafts.get(EVERYONE, saved.id, GameDraft)
    with suppress(StoreError):
        earlier = store.games.load(shared.rematch)
        if not earlier.deleted and earlier.match.outcome is None:
            return earlier.id
    if len(seats) not in match.game.seats:
        raise FoodCourtError(Message("Too few players are left for a rematch. Start a new game."))
    game, was, names = match.game, match.setup, [player.name for player in match.standings]
    players = [was.players[seat]._replace(name=names[seat]) for seat in seats]
    new = Match.begin(game, game.setup(players, was.content, was.house_rules))
    computers = {at: match.computers[s] for at, s in enumerate(seats) if s in match.computers}
    new = _begun(new, computers, match.tabletop, *game.for_rematch(match.state, seats))
    new_id = store.games.create(new).id
    room.drafts.put(EVERYONE, saved.id, shared.changed(rematch=new_id))
    store.guests.carry(saved.id, new_id, {old: seat for seat, old in enumerate(seats)})
    # The phones may have gone on to the earlier rematch, whose seats are the same.
    store.guests.carry(shared.rematch, new_id, {seat: seat for seat in range(len(seats))})
    return new_id
