"""What is shown when a page cannot be."""

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.dashboard.frame.parts import button
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.surface import show
from referee.dashboard.frame.taps import Tap, act, go
from referee.dashboard.frame.visit import Visit
from referee.dashboard.pages.backups import moment
from referee.store.backups import latest_good, restore, set_aside
from referee.store.errors import DamagedError


def trouble_page(visit: Visit, error: FoodCourtError) -> None:
    is_damage = isinstance(error, DamagedError)
    if is_damage and visit.device.is_host:
        _offer_backup(visit, error)
    elif visit.device.is_host:
        show(visit, _sorry(str(error), button("Home", go("home"), "primary")))
    else:
        text = "The host’s laptop has a problem with its saved games." if is_damage else str(error)
        show(visit, _sorry(text, button("Try again", go("table"), "primary")))


def _offer_backup(visit: Visit, error: FoodCourtError) -> None:
    court = visit.court
    good = latest_good(court.folder)

    def recover(_: Tap) -> None:
        court.close()
        aside = set_aside(court.folder)
        if good:
            restore(court.store, good[1])
        visit.say(f"Done. The damaged file is kept in {aside}.")
        visit.go("home")

    label = f"Restore the backup of {moment(good[0])}" if good else "Start with no saved games"
    text = f"{error} Nothing has been overwritten, and the damaged file will be kept."
    missing = not good and h.p["There is no good backup on this laptop."]
    show(visit, _sorry(text, missing, button(label, act("recover"), "primary")), recover)


def _sorry(text: str, *more: Node) -> Node:
    return h.main(".sorry.card.stack")[
        picture("leftovers/secret"), h.h1["Something has gone off"], h.p[text], more
    ]
