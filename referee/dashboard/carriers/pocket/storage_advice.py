"""A browser may clear its storage, so the home page says how safe the games are."""

import time
from typing import NamedTuple

import htpy as h
from htpy import Node

from referee.dashboard.parts.parts import download
from referee.dashboard.parts.visit import Visit
from referee.store.store import Store
from referee.text import Message, _

_Note = tuple[Message, Message, Node]
_LAST_BACKUP = "pocket backup"
_GAMES_BETWEEN, _DAYS_BETWEEN = 3, 7
_NOT_READY = {
    "fetching": (
        Message("Not ready to play offline yet."),
        Message("Its files are being copied to this device. Stay on the network for a moment."),
    ),
    "missing": (
        Message("Not ready to play offline."),
        Message(
            "Its files are not all on this device. They come by themselves, given a network and "
            "room."
        ),
    ),
    "unable": (
        Message("Here, Food Court needs the network to start."),
        Message("Starting without one takes an https address, and a browser that allows it."),
    ),
}


class Storage(NamedTuple):
    is_private: bool = False
    """As far as the browser lets on."""
    is_lasting: bool = False
    is_installed: bool = False
    is_safari_tab: bool = False
    offline: str = "fetching"
    """As builds.js has it."""


def note_backup(store: Store) -> None:
    store.prefer(_LAST_BACKUP, time.time())


def advice(visit: Visit, storage: Storage) -> Node:
    banners = [
        h.div(".banner.row.advice")[h.p[h.b[title], " ", text], extra]
        for title, text, extra in (*_about_storage(storage), *_about_backups(visit.store))
    ]
    return [
        storage.offline == "ready" and h.p(".offline-ready")[_("Ready to play offline")],
        banners,
    ]


def _about_storage(storage: Storage) -> list[_Note]:
    notes: list[_Note] = []
    if storage.is_private:
        text = Message(
            "Its games are erased when it closes. Use an ordinary one, or download a backup."
        )
        notes.append((Message("This looks like a private window."), text, None))
    elif storage.is_safari_tab:
        text = Message(
            "Safari erases a site’s games after seven days without a visit. Tap Share, then Add to "
            "Home Screen (on a Mac, Add to Dock). The app there starts empty: a backup carries "
            "games over."
        )
        notes.append((Message("Install Food Court before you play."), text, None))
    elif storage.is_installed and not storage.is_lasting:
        text = Message(
            "It may clear them when the device is short of room. Download a backup now and then."
        )
        notes.append((Message("This browser has not promised to keep your games."), text, None))
    elif not storage.is_lasting:
        text = Message(
            "This browser may clear your games when it is short of room, and a private window "
            "always does as it closes."
        )
        notes.append((Message("Install Food Court from the browser’s menu."), text, None))
    if storage.offline in _NOT_READY:
        notes.append((*_NOT_READY[storage.offline], None))
    return notes


def _about_backups(store: Store) -> list[_Note]:
    last = store.preference(_LAST_BACKUP, 0)
    last = last if isinstance(last, int | float) else 0
    games, earliest = store.history.played_since(last)
    is_old = games and earliest < time.time() - _DAYS_BETWEEN * 86_400
    if games < _GAMES_BETWEEN and not is_old:
        return []
    text = Message("{n:# game is|# games are} only on this device.", n=games)
    return [(Message("Time for a backup?"), text, download(_("Download a backup"), "files/backup"))]
