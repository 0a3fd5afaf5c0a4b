"""What is shown when a page cannot be."""

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.dashboard.pages.read_only import read_only_game
from referee.dashboard.pages.saved_games import day_and_time
from referee.dashboard.parts.parts import button, sorry
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Visit
from referee.store.backups import latest_good
from referee.store.errors import DamagedError, ReadOnlyError, StoreError
from referee.store.repair_game import repair

ACTIONS = ("recover", "rescue", "repair")
"""These may be tapped on any page."""


def frame(visit: Visit, error: FoodCourtError) -> Frame:
    game_id = error.game_id if isinstance(error, ReadOnlyError) else ""
    if not visit.device.is_host:
        # The cause may name the laptop's folders, or quote a secret move.
        is_private = isinstance(error, StoreError)
        text = "This game cannot be opened just now. Ask the host." if is_private else str(error)
        html = _gone_off(text, button("Try again", go("table"), "primary"))
    elif isinstance(error, DamagedError):
        html = _gone_off(f"{error} Nothing has been overwritten.", _offer_backup(visit))
    elif isinstance(error, ReadOnlyError):
        html = read_only_game(visit.store.games.rows(game_id), error.cause)
    else:
        html = _gone_off(str(error), button("Home", go("home"), "primary"))
    return Frame(html, follows=game_id)


def fault(visit: Visit, *ways_on: Node) -> Frame:
    """For a fault of our own."""
    html = sorry(
        "leftovers/secret",
        "The referee has dropped its tray",
        "This screen could not be drawn. Every move is saved.",
        h.div(".row")[
            button("Try again", act("open"), "primary"),
            ways_on,
            visit.device.is_host and button("Home", go("home")),
        ],
    )
    return Frame(html)


def take(visit: Visit, tap: Tap) -> None:
    if tap.action == "repair":
        entries = repair(visit.store, visit.params.get("table", "")).match.number
        visit.notice = f"Repaired as far as entry {entries}. Check it against the table."
    else:
        good = latest_good(visit.room.folder) if tap.action == "recover" else None
        visit.notice = visit.room.rebuild(good.path if good else None)
        visit.go("home")


def _offer_backup(visit: Visit) -> Node:
    if good := latest_good(visit.room.folder):
        return [
            h.p["Moves made since the backup are rescued too, where they can still be read."],
            button(f"Restore the backup of {day_and_time(good.when)}", act("recover"), "primary"),
            button("Carry on without the backup", act("rescue"), "quiet"),
        ]
    return [
        h.p["There is no good backup here. Games that can still be read are rescued."],
        button("Rescue what is left", act("rescue"), "primary"),
    ]


def _gone_off(text: str, *more: Node) -> Node:
    return sorry("leftovers/secret", "Something has gone off", text, more)
