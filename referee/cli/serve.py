"""`referee serve`."""

import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import segno
import typer
from platformdirs import user_data_path

from referee.core.errors import FoodCourtError
from referee.dashboard.frame.keys import Keys
from referee.dashboard.server import network
from referee.store.database import Database
from referee.store.errors import DamagedError, StoreError

Option = typer.Option


def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = network.EVERYWHERE,
    port: Annotated[int, Option(min=1, max=65535, help="The port to listen on.")] = 8501,
    data: Annotated[Path | None, Option(help="The folder for saved games.")] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Open no browser here.")] = False,
) -> None:
    """Start the referee, and print the link and QR code for the table's tablet."""
    network.check_port(host, port)
    # Slow to import, which the other commands need not pay.
    from referee.dashboard.frame.court import Court

    court = Court(_folder(data), network.addresses(host, port))
    try:
        _warn_if_unwritable(court.store.database)
    except DamagedError as error:
        print(f"{error} Open the link below to restore a backup.", file=sys.stderr)

    def ready() -> None:
        announce(court.addresses, court.keys, court.folder)
        if not no_browser:
            link = _link(network.own_address(host, port), court.keys)
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    with suppress(KeyboardInterrupt):
        from referee.dashboard.server.app import run_server

        run_server(court, host, port, ready)
    print("\nFood Court is closed. Every move is saved.")


def announce(addresses: list[str], keys: Keys, folder: Path) -> None:
    first, *others = (_link(address, keys) for address in addresses)
    if network.is_local(addresses[0]):
        print("\nFood Court is open, but only on this computer. For tablets and phones, join the")
        print("Wi-Fi and start it again, without --host.\n")
    else:
        print("\nFood Court is open. On a tablet on the same Wi-Fi, scan this or open the link.\n")
    # The compact code is drawn with half blocks, which only a Unicode console has.
    segno.make(first).terminal(compact="utf" in str(sys.stdout.encoding).lower(), border=2)
    print(f"\n  Link:  {first}", *(f"  or:    {link}" for link in others), sep="\n")
    print(f"  Code:  {keys.code[:3]} {keys.code[3:]}  (asked for at {addresses[0]})")
    print(f"  Games: {folder}\n\nCtrl+C stops it. Every move is already saved.", flush=True)


def _warn_if_unwritable(database: Database) -> None:
    """Better heard now than at the first move. Games can still be looked at and exported."""
    try:
        database.check_writable()
    except StoreError as error:
        print(error, file=sys.stderr)


def _link(address: str, keys: Keys) -> str:
    return f"{address}/?key={keys.host_key}"


def _folder(data: Path | None) -> Path:
    try:
        return (data or user_data_path("food-court", appauthor=False)).expanduser().resolve()
    except RuntimeError as error:
        raise FoodCourtError(f"There is no such folder as {data}.") from error
