"""What is shown when a page cannot be."""

import threading

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.dashboard.frame.court import Court
from referee.dashboard.frame.parts import button, row
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.surface import show
from referee.dashboard.frame.taps import Tap, act, go
from referee.dashboard.frame.visit import Visit
from referee.dashboard.pages.saved_games import moment
from referee.store.backups import Backup, latest_good
from referee.store.errors import DamagedError, ReadOnlyError, StoreError
from referee.store.rebuild_database import rebuild
from referee.store.repair_game import repair

# Stands for a game's id, so that waiting devices hear when the trouble is over.
_TROUBLE = "trouble"
_recovering = threading.Lock()


def trouble_page(visit: Visit, error: FoodCourtError) -> None:
    live = (_TROUBLE, visit.court.pulse.stamp(_TROUBLE))
    if not visit.device.is_host:
        # The cause may name the laptop's folders, or quote a secret move.
        is_private = isinstance(error, StoreError)
        text = "This game cannot be opened just now. Ask the host." if is_private else str(error)
        show(visit, _sorry(text, button("Try again", go("table"), "primary")), live=live)
    elif isinstance(error, DamagedError):
        _offer_backup(visit, error, live)
    elif isinstance(error, ReadOnlyError):
        _offer_repair(visit, error)
    else:
        show(visit, _sorry(str(error), button("Home", go("home"), "primary")))


def _offer_repair(visit: Visit, error: ReadOnlyError) -> None:
    def on_tap(_: Tap) -> None:
        entries = repair(visit.store, error.game_id).match.number
        visit.say(f"Repaired as far as entry {entries}. Check it against the table.")
        visit.court.pulse.beat(_TROUBLE)

    offer = button("Repair it from a backup", act("repair"), "primary")
    show(visit, _sorry(str(error), row(offer, button("Home", go("home")))), on_tap)


def _offer_backup(visit: Visit, error: DamagedError, live: tuple[str, int]) -> None:
    good = latest_good(visit.court.folder)

    def on_tap(tap: Tap) -> None:
        visit.say(_recover(visit.court, good if tap.action == "recover" else None))
        visit.go("home")

    offer = [
        h.p["There is no good backup on this laptop. Games that can still be read are rescued."],
        button("Rescue what is left", act("rescue"), "primary"),
    ]
    if good:
        offer = [
            h.p["Moves made since the backup are rescued too, where they can still be read."],
            button(f"Restore the backup of {moment(good.when)}", act("recover"), "primary"),
            button("Carry on without the backup", act("rescue"), "quiet"),
        ]
    show(visit, _sorry(f"{error} Nothing has been overwritten.", offer), on_tap, live=live)


def _recover(court: Court, backup: Backup | None) -> str:
    with _recovering:
        try:
            database = court.store.database
        except DamagedError:
            database = None
        else:
            # Two tabs can both be showing the offer.
            if not court.store.database.damage:
                return "The saved games are already back."
        aside = rebuild(court.folder, backup.path if backup else None, database)
        court.close()
    for game_id in {game_id for game_id, _ in court.pulse.listeners.copy()}:
        court.pulse.beat(game_id)
    return f"Done. The damaged file is kept in {aside}." if aside else "Done."


def _sorry(text: str, *more: Node) -> Node:
    return h.main(".sorry.card.stack")[
        picture("leftovers/secret"), h.h1["Something has gone off"], h.p[text], more
    ]
