"""`referee serve`."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from referee.dashboard.carriers.laptop import network

Option = typer.Option


def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = network.EVERYWHERE,
    port: Annotated[int, Option(min=1, max=65535, help="The port to listen on.")] = 8501,
    data: Annotated[Path | None, Option(help="The folder for saved games.")] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Open no browser here.")] = False,
    url: Annotated[str, Option(help="The address for links and QR codes, behind a proxy.")] = "",
) -> None:
    """Start the referee, and print the link and QR code for the table's tablet."""
    network.check_port(host, port)
    # Slow to import, which the other commands need not pay.
    from referee.dashboard.carriers.laptop.laptop import Laptop

    laptop = Laptop(data, network.addresses(host, port), url)
    laptop.open()

    def ready() -> None:
        laptop.announce()
        if not no_browser:
            link = laptop.link(network.own_address(host, port))
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    with suppress(KeyboardInterrupt):
        from referee.dashboard.carriers.laptop.app import run

        run(laptop, host, port, ready)
    print("\nFood Court is closed. Every move is saved.")
