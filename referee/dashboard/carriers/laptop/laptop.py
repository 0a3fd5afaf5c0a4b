"""One running referee on a laptop: its room, its key, its addresses and its pages."""

import sys
from pathlib import Path

import segno
from platformdirs import user_data_path

from referee.core.errors import FoodCourtError
from referee.dashboard.carriers.laptop import network
from referee.dashboard.carriers.laptop.keys import Keys
from referee.dashboard.carriers.laptop.uploads import Uploads
from referee.dashboard.pages import everywhere
from referee.dashboard.pages.editor import page as editor
from referee.dashboard.pages.lab import page as lab
from referee.dashboard.pages.printing import page as printing
from referee.dashboard.parts.visit import Venue
from referee.play.room import Room
from referee.store.errors import DamagedError, StoreError

PAGES = {
    **everywhere.PAGES,
    "lab": lab.PAGE,
    "print": printing.PAGE,
    "editions": editor.PAGE,
}


class Laptop:
    def __init__(self, data: Path | None, addresses: list[str], url: str = "") -> None:
        """`addresses` are where it listens, the likeliest first. `url` overrules them in links."""
        self.url = network.checked_url(url) if url else ""
        self.addresses = [self.url] if url else addresses
        self.room = Room(_folder(data))
        self.keys = Keys.kept_in(self.room.folder)
        self.venue = Venue(self.room, PAGES, self._invite)
        self.uploads = Uploads()

    def open(self) -> None:
        """Trouble is better heard now than at the first move. Raises if nothing could be done."""
        try:
            store = self.room.store
        except DamagedError as error:
            return print(f"{error} Open the link below to restore a backup.", file=sys.stderr)
        try:
            store.database.flush()
        except StoreError as error:  # Games can still be looked at and exported.
            print(error, file=sys.stderr)
        return None

    def link(self, address: str) -> str:
        return f"{address}/?key={self.keys.host_key}"

    def announce(self) -> None:
        first, *others = map(self.link, self.addresses)
        if self.url:
            print("\nFood Court is open. On a tablet, scan this or open the link.\n")
        elif network.is_local(first):
            print("\nFood Court is open, but only on this computer. For tablets and phones,")
            print("join the Wi-Fi and start it again, without --host.\n")
        else:
            print("\nFood Court is open. Scan this, or open the link, on the same Wi-Fi.\n")
        # The compact code is drawn with half blocks, which only a Unicode console has.
        segno.make(first).terminal(compact="utf" in str(sys.stdout.encoding).lower(), border=2)
        print(f"\n  Link:  {first}", *(f"  or:    {link}" for link in others), sep="\n")
        code = self.keys.code
        print(f"  Code:  {code[:3]} {code[3:]}  (asked for at {self.addresses[0]})")
        print(f"  Games: {self.room.folder}\n")
        print("Ctrl+C stops it. Every move is already saved.", flush=True)

    def _invite(self, place: str, origin: str) -> list[str]:
        """The address that the tablet used is known to work, unless it is the laptop's own."""
        proven = [] if self.url or network.is_local(origin) else [origin]
        return [
            each + self.keys.join_path(place) for each in dict.fromkeys(proven + self.addresses)
        ]


def _folder(data: Path | None) -> Path:
    try:
        return (data or user_data_path("food-court", appauthor=False)).expanduser().resolve()
    except RuntimeError as error:
        raise FoodCourtError(f"There is no such folder as {data}.") from error
