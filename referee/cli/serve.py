"""`referee serve`."""

import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import segno
import typer
from platformdirs import user_data_path

from referee.dashboard.server import network
from referee.store.errors import DamagedError

Option = typer.Option


def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = network.EVERYWHERE,
    port: Annotated[int, Option(min=1, max=65535, help="The port to listen on.")] = 8501,
    data: Annotated[Path | None, Option(help="The folder for saved games.")] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Open no browser here.")] = False,
) -> None:
    """Start the referee, and print the link and QR code for the table's tablet."""
    network.check_port(host, port)
    # Streamlit takes a second to import, which the other commands need not pay.
    from referee.dashboard.frame.court import Court
    from referee.dashboard.server.app import run_server

    folder = (data or user_data_path("food-court", appauthor=False)).expanduser().resolve()
    court = Court(folder, network.addresses(host, port))
    try:
        court.store.history.names()
    except DamagedError as error:
        print(f"{error} Open the link below to restore a backup.", file=sys.stderr)
    first, *others = (f"{address}/?key={court.keys.host_key}" for address in court.addresses)

    def ready() -> None:
        print("\nFood Court is open. On a tablet on the same Wi-Fi, scan this or open the link.\n")
        segno.make(first).terminal(compact=True, border=2)
        print(f"\n  Link:  {first}", *(f"  or:    {link}" for link in others), sep="\n")
        code = court.keys.code
        print(f"  Code:  {code[:3]} {code[3:]}  (asked for at {court.addresses[0]})")
        print(f"  Games: {folder}\n\nCtrl+C stops it. Every move is already saved.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(first,), daemon=True).start()

    run_server(court, host, port, ready)
