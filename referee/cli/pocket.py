"""`referee pocket`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import Progress

Option = typer.Option


def pocket(
    out: Annotated[Path, Option(help="The folder to write: new, or an earlier build's.")],
    edition: Annotated[
        list[Path] | None, Option(help="An edition to build in; repeatable.")
    ] = None,
) -> None:
    """Build the referee as a web app that needs no laptop and no network."""
    # Slow to import, which the other commands need not pay.
    from referee.dashboard.carriers.pocket.build import build

    console, cache = Console(stderr=True), user_cache_path("food-court", appauthor=False)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Starting", total=1)

        def show(doing: str, share: float) -> None:
            bar.update(task, description=doing, completed=share)
            if not console.is_terminal:
                print(doing, file=sys.stderr)

        first_visit = build(out, edition or (), cache, show)
    print(f"Built the pocket referee in {out}. A first visit downloads {first_visit / 1e6:.1f} MB.")
    print("Put the folder on any static host with https. To try it here:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{out}"')
