"""What is shown when a page cannot be."""

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.dashboard.pages.read_only import read_only_game
from referee.dashboard.parts.parts import button, sorry
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Visit
from referee.store.backups import latest_good
from referee.store.errors import DamagedError, ReadOnlyError, StoreError
from referee.store.repair_game import repair
from referee.text import _
from referee.text.dates import day_and_time

ACTIONS = ("recover", "rescue", "repair")
"""These may be tapped on any page."""


def frame(visit: Visit, error: FoodCourtError) -> Frame:
    game_id = error.game_id if isinstance(error, ReadOnlyError) else ""
    if not visit.device.is_host:
        # The cause may name the laptop's folders, or quote a secret move.
        is_private = isinstance(error, StoreError)
        text = _("This game cannot be opened just now. Ask the host.") if is_private else str(error)
        html = _gone_off(text, button(_("Try again"), go("table"), "primary"))
    elif isinstance(error, DamagedError):
        html = _gone_off(f"{error} {_('Nothing has been overwritten.')}", _offer_backup(visit))
    elif isinstance(error, ReadOnlyError):
        html = read_only_game(visit.store.games.rows(game_id), error.cause)
    else:
        html = _gone_off(str(error), button(_("Home"), go("home"), "primary"))
    return Frame(html, follows=game_id)


def fault(visit: Visit, *ways_on: Node) -> Frame:
    """For a fault of our own."""
    html = sorry(
        "leftovers/secret",
        _("The referee has dropped its tray"),
        _("This screen could not be drawn. Every move is saved."),
        h.div(".row")[
            button(_("Try again"), act("open"), "primary"),
            ways_on,
            visit.device.is_host and button(_("Home"), go("home")),
        ],
    )
    return Frame(html)


def take(visit: Visit, tap: Tap) -> None:
    if tap.action == "repair":
        entries = repair(visit.store, visit.params.get("table", "")).match.number
        visit.notice = _("Repaired as far as entry {n}. Check it against the table.", n=entries)
    else:
        good = latest_good(visit.room.folder) if tap.action == "recover" else None
        visit.notice = visit.room.rebuild(good.path if good else None)
        visit.go("home")


def _offer_backup(visit: Visit) -> Node:
    if good := latest_good(visit.room.folder):
        restore = _("Restore the backup of {when}", when=day_and_time(good.when))
        return [
            h.p[_("Moves made since the backup are rescued too, where they can still be read.")],
            button(restore, act("recover"), "primary"),
            button(_("Carry on without the backup"), act("rescue"), "quiet"),
        ]
    return [
        h.p[_("There is no good backup here. Games that can still be read are rescued.")],
        button(_("Rescue what is left"), act("rescue"), "primary"),
    ]


def _gone_off(text: str, *more: Node) -> Node:
    return sorry("leftovers/secret", _("Something has gone off"), text, more)
