"""The `printables` command."""

import atexit
import gc
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress

from printables.catalogue import all_parts, spares
from printables.errors import PrintError
from printables.formats import Format, exports, holds, make, output_name
from printables.kit import Job, Kit
from printables.kits import PACKAGES, get_kit
from printables.options import Backs, CardSize, Options, Paper
from printables.pdf import kit_pdf
from printables.plan import plan
from referee.core.words import count
from referee.editions import load_content
from referee.editions.disk import check_folder, making, reason, write_file
from referee.running import run_command
from referee.text.catalogues import codes

app = typer.Typer(add_completion=False)
_USUAL = Options()


@app.command()
def printables(
    game: Annotated[str, typer.Argument(help=f"{', '.join(PACKAGES)} or all.")],
    out: Annotated[Path | None, typer.Option(help="The folder to write to.")] = None,
    players: Annotated[int | None, typer.Option(help="Print only what so many need.")] = None,
    first_game: Annotated[
        bool, typer.Option("--first-game", help="Only what the rulebook's first game needs.")
    ] = False,
    sides: Annotated[
        str, typer.Option(help="Only these restaurants, chains or armies: ids, with commas.")
    ] = "",
    house_rule: Annotated[
        list[str] | None, typer.Option(help="NAME or NAME=VALUE; repeatable.")
    ] = None,
    language: Annotated[
        str, typer.Option(metavar="CODE", help=f"What to print in: {', '.join(codes())}.")
    ] = _USUAL.language,
    paper: Annotated[Paper, typer.Option(case_sensitive=False)] = _USUAL.paper,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Line art, in black.")] = False,
    backs: Annotated[
        Backs, typer.Option(help="The edge that the printer flips on, or fold.")
    ] = _USUAL.backs,
    edition: Annotated[
        Path | None, typer.Option(help="An edition's folder, zip or workbook.")
    ] = None,
    card_size: Annotated[CardSize, typer.Option()] = _USUAL.card_size,
    bleed: Annotated[bool, typer.Option("--bleed", help="Full bleed, not shared cuts.")] = False,
    offset_x: Annotated[float, typer.Option(help="Move the backs right, in mm.")] = 0,
    offset_y: Annotated[float, typer.Option(help="Move the backs down, in mm.")] = 0,
    card_thickness: Annotated[
        float, typer.Option(help="In mm, for the tuck boxes.")
    ] = _USUAL.card_thickness,
    parts: Annotated[str, typer.Option(help="Only these parts: ids, with commas.")] = "",
    cards: Annotated[str, typer.Option(help="Reprint these cards: ids, with commas.")] = "",
    form: Annotated[Format, typer.Option("--format", help="What to write.")] = "pdf",
    listing: Annotated[bool, typer.Option("--list", help="List the ids to choose from.")] = False,
) -> None:
    """Make a game's print-and-play kit."""
    options = Options(
        paper=paper,
        card_size=card_size,
        backs=backs,
        low_ink=low_ink,
        bleed=bleed,
        offset_x=offset_x,
        offset_y=offset_y,
        card_thickness=card_thickness,
        parts=_ids(parts),
        cards=_ids(cards),
        players=players,
        sides=_ids(sides),
        first_game=first_game,
        language=language,
    )
    if game == "all" and edition:
        raise PrintError("An edition belongs to one game. Name that game in place of “all”.")
    kits = [get_kit(name) for name in (PACKAGES if game == "all" else [game])]
    jobs = [(kit, _job(kit, edition, options, house_rule or [])) for kit in kits]
    if listing:
        for kit, job in jobs:
            with options.speaking():
                _list(kit, job)
        return
    if out is None:
        raise PrintError("Say which folder to write to, with --out DIR.")
    check_folder(out)
    if form not in ("pdf", "zip"):
        # With “all”, a game that has no cards, or no board, is passed over.
        jobs = [(kit, job) for kit, job in jobs if any(exports(kit, job, form))] or jobs
    # Everything is made before anything is written, so a failure leaves the folder as it was.
    with Progress(
        console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        files = [_make(kit, job, form, bar) for kit, job in jobs]
    for (kit, _), (data, report) in zip(jobs, files, strict=True):
        path = out / output_name(kit.game.id, form, language)
        with making(out):
            _write(path, data)
        print(f"{path}: {report}")


def _job(kit: Kit[Any], edition: Path | None, options: Options, rules: list[str]) -> Job[Any]:
    """A rule or value that the game lacks is passed on as typed, for the game to refuse."""
    known = {(r.id, str(value).lower()): value for r in kit.game.house_rules for value in r.values}
    chosen = []
    for name, equals, value in (text.partition("=") for text in rules):
        chosen.append((name, known.get((name, value.lower() if equals else "true"), value)))
    return Job(load_content(kit.game.id, edition), replace(options, house_rules=tuple(chosen)))


def _ids(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())


def _list(kit: Kit[Any], job: Job[Any]) -> None:
    print(f"{kit.game.title}: parts (* only when named)")
    for part in all_parts(kit, job):
        print(f"  {part.id + ('' if part.usual else ' *'):<32} {part.title}. {part.detail}.")
    for title, cards, _ in spares(kit, job):
        print(f"{title}: cards")
        for card in cards:
            print(f"  {card.id:<32} {card.label}")
    print(f"{kit.game.title}: sides")
    for side in kit.game.sides(job.content):
        print(f"  {side.id:<32} {side.name}")
    print(f"{kit.game.title}: house rules")
    for rule in kit.game.house_rules:
        values = f"={'|'.join(map(str, rule.values)).lower()}" if rule.choices else ""
        print(f"  {rule.id + values:<32} {rule.label}")


def _make(kit: Kit[Any], job: Job[Any], form: Format, bar: Progress) -> tuple[bytes, str]:
    """The file, and what to say of it."""
    task = bar.add_task(kit.game.title, total=None)

    def advance(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)

    if form == "pdf":
        laid = plan(kit, job)
        data = kit_pdf(laid, advance)
        sheets, notes = f"{count(laid.sheets, 'sheet')}, ", " ".join(laid.work)
    else:
        data, sheets, notes = make(kit, job, form, advance), "", holds(kit, job, form)
    return data, f"{sheets}{len(data) / 1e6:.1f} MB\n  {notes}".rstrip()


def _write(path: Path, data: bytes) -> None:
    try:
        write_file(path, data)
    except OSError as error:
        raise PrintError(f"{path} cannot be written: {reason(error)}") from error


def main() -> None:
    # A kit is many small objects that all live to the end, so looking for garbage, then or
    # sooner, only costs time.
    gc.freeze()
    gc.set_threshold(300_000)
    atexit.register(gc.freeze)
    run_command(app)
