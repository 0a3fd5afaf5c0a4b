"""`referee edition`."""

import os
import re
from pathlib import Path
from typing import Annotated

import typer

from referee.core.errors import FoodCourtError
from referee.core.words import count
from referee.editions.disk import making, write_file
from referee.editions.faults import EditionError, quoted
from referee.editions.library.saving import save_encoding
from referee.editions.library.summary import summary
from referee.editions.library.writer import WorkingCopy, write_folder
from referee.editions.reader import built_in, read_path
from referee.editions.tables.encodings import readings

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")

edition = typer.Typer(help="Make and check your own cards and tables.", no_args_is_help=True)


@edition.command()
def new(
    game: Annotated[str, typer.Argument(help="leftovers, lunch-rush or takeover.")],
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or a new .xlsx file.")
    ],
) -> None:
    """Write a copy of a game's tables, to edit in a spreadsheet or a text editor."""
    name = _UNPRINTABLE.sub(" ", Path(os.path.realpath(folder)).name)
    edited = WorkingCopy.of(built_in(game))
    if folder.suffix.lower() == ".xlsx":
        _write_workbook(folder, edited.named(name[: -len(folder.suffix)]))
        print(f"Wrote {folder}, with a sheet for each table. Edit it, and then check the edition:")
    else:
        files = edited.named(name).files(every_table=True)
        write_folder(folder, files)
        print(f"Wrote {', '.join(files)} in {folder}.")
        print("Edit them, and delete any table that you leave alone. Then check the edition:")
    print("  referee edition check", _typed(folder))


def _write_workbook(path: Path, edited: WorkingCopy) -> None:
    from referee.editions.library.workbook_writer import workbook  # openpyxl is slow to import.

    if os.path.lexists(path):
        raise FoodCourtError(f"{path} already exists. Name a new file.")
    with making(path.parent):
        write_file(path, workbook(edited))


def _typed(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


@edition.command()
def encoding(
    path: Annotated[Path, typer.Argument(help="An edition's folder.")],
    name: Annotated[str, typer.Argument(help="The one to keep in edition.toml.")] = "",
) -> None:
    """Show an edition's own words in each encoding that its files could be in, or choose one."""
    read = read_path(path)
    if not (files := read.decoder.unmarked.values()):
        print(f"No file of {quoted(read.name)} needs its encoding named.")
    elif not name:
        for each, samples in readings(files).items():
            chosen = " (chosen)" if each == read.decoder.encoding else ""
            print(f"{each.name:<14}{each.title:<24}{_shown(samples)}{chosen}")
        print(f"Keep the one that reads right: referee edition encoding {_typed(path)} NAME")
    elif path.suffix.lower() == ".zip" and path.is_file():
        raise FoodCourtError("A zip cannot be changed. Unzip it, and name the folder.")
    else:
        kept = save_encoding(path if path.is_dir() else path.parent, read, name)
        print(f"It is read as {kept.title} ({kept.name}): {_shown(readings(files, [kept])[kept])}")


def _shown(samples: list[str]) -> str:
    return _UNPRINTABLE.sub("?", "  ".join(map(quoted, samples)))


@edition.command()
def check(
    path: Annotated[Path, typer.Argument(help="An edition's folder, zip or workbook.")],
) -> None:
    """Say what an edition changes, or list every problem in it."""
    read = read_path(path)
    from referee import check as checks  # Slow to import, which the other commands need not pay.

    if not read.findings.problems and (problems := checks.problems(read)):
        raise EditionError(read.name, problems)
    print(*summary(read), sep="\n", flush=True)
    warnings = [*read.findings.warnings, *checks.quick_warnings(read), *checks.slow_warnings(read)]
    if warnings:
        print(f"{count(len(warnings), 'warning')}:", *(f"  {each}" for each in warnings), sep="\n")
