"""An evening, set up through the organiser's page."""

from urllib.parse import parse_qs

from referee.evening.standings import standings
from referee.play.room import Device
from tests.tabs import Direct

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou")


def planned(referee, names=NAMES, tabletop="Just the screen"):
    tab = referee.open().press("Game night", "Plan an evening", tabletop)
    return tab.press("Add", names=", ".join(names))


def started(referee, names=NAMES, game="Fast Food", tabletop="Just the screen"):
    """The organiser's tab, with the first round under way."""
    tab = planned(referee, names, tabletop).press("Round 1", game, "Done", "Seat round 1")
    address = tab.frame["address"]
    return tab.press("Start round 1").reload(address)


def evening_id(tab):
    return parse_qs(tab.frame["address"])["id"][0]


def now(referee):
    (evening,) = referee.room.store.evenings.all()
    return standings(referee.room.store.history, evening)


def tablet_at(referee, number):
    return Direct(
        referee, device=Device(f"tablet {number}", False, f"{now(referee).evening.id}-{number}")
    )
