"""`referee edition`."""

import os
import re
from importlib.metadata import entry_points
from pathlib import Path
from typing import Annotated

import typer

from referee.core.words import count
from referee.editions.faults import Fault
from referee.editions.reader import built_in, read_path
from referee.editions.summary import summary
from referee.editions.writer import Draft, write_folder

PROOFREADERS = "food_court.proofreaders"
"""Entry points that take a game's id and content, and give warnings. The print shop is one."""
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")

edition = typer.Typer(help="Make and check your own cards and tables.", no_args_is_help=True)


@edition.command()
def new(
    game: Annotated[str, typer.Argument(help="leftovers, lunch-rush or takeover.")],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write a copy of a game's tables, to edit in a spreadsheet or a text editor."""
    name = _UNPRINTABLE.sub(" ", Path(os.path.realpath(folder)).name)
    files = Draft.of(built_in(game)).named(name).files(every_table=True)
    write_folder(folder, files)
    print(f"Wrote {', '.join(files)} in {folder}.")
    print("Edit them, and delete any table that you leave alone. Then check the edition:")
    print("  referee edition check", f'"{folder}"' if " " in str(folder) else folder)


@edition.command()
def check(path: Annotated[Path, typer.Argument(help="An edition's folder or zip.")]) -> None:
    """Say what an edition changes, or list every problem in it."""
    read = read_path(path)
    print(*summary(read), sep="\n", flush=True)
    warnings = list(read.findings.warnings)
    for proofreader in entry_points(group=PROOFREADERS):
        warnings += map(Fault, proofreader.load()(read.game.id, read.content))
    if warnings:
        print(f"{count(len(warnings), 'warning')}:", *(f"  {each}" for each in warnings), sep="\n")
