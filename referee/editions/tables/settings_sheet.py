"""A workbook's sheet “edition”, which says what edition.toml would, so that it can travel alone."""

from typing import Any

from referee.editions.faults import Fault, Findings, UnreadableError, quoted
from referee.editions.files import MANIFEST
from referee.editions.tables.cells import written
from referee.editions.tables.columns import schema_of
from referee.editions.tables.manifest import BASED_ON, FORMAT, Manifest
from referee.editions.tables.naming import SETTINGS_SHEET, Source
from referee.editions.tables.workbooks import Workbook, all_records
from referee.editions.text import label
from referee.games import PACKAGES

HEADER = ("setting", "value", "notes")


def manifest_in(name: str, book: Workbook) -> Manifest:
    """Without the sheet, the names of the others may tell the game."""
    manifest = _sheet(name, book) or Manifest(name, {}, {})
    if manifest.get("format") is None:
        manifest.values["format"] = FORMAT
    if manifest.get("game") is None:
        held = {game: sum(bool(book.named(t)) for t in schema_of(game).tables) for game in PACKAGES}
        games = [game for game, tables in held.items() if tables == max(held.values())]
        if len(games) > 1:
            raise UnreadableError(
                f"Nothing says what game it is for. Add a sheet “{SETTINGS_SHEET}” with “game” in "
                f"A1 and one of {', '.join(games)} in B1, or put it in a folder with {MANIFEST}."
            )
        manifest.values["game"] = games[0]
    return manifest


def mind_settings(name: str, book: Workbook, manifest: Manifest, findings: Findings) -> None:
    """Beside a TOML file the sheet does not count, so say where the two differ."""
    try:
        sheet = _sheet(name, book)
    except UnreadableError as error:
        findings.doubt(Fault(str(error), name, error.row))
        return
    for key, value in sheet.values.items() if sheet else ():
        theirs = manifest.get(key) or (1 if label(key) == label(BASED_ON) else "")
        if sheet and label(key) != "name" and _plain(value) != _plain(theirs):
            message = f"This is not read, since {manifest.file} counts. Set it there."
            findings.doubt(sheet.fault(message, key))


def _sheet(name: str, book: Workbook) -> Manifest | None:
    sheet = next(iter(book.named(SETTINGS_SHEET)), None)
    if sheet is None:
        return None
    manifest = Manifest(str(Source(name, sheet)), {}, {})
    for record in all_records(sheet):
        at = next((at for at, cell in enumerate(record.cells[:-1]) if cell), 0)
        key, value = record.cells[at : at + 2]
        if not value or label(key) == HEADER[0]:
            continue
        if label(key) in manifest.rows:
            raise UnreadableError(f"Its sheet “{sheet.title}” sets {quoted(key)} twice.")
        if label(key) == "name" and at + 1 in record.shown:
            value = record.shown[at + 1].text
        listed = value.replace(",", " ").replace(";", " ").split()
        manifest.values[key] = listed if label(key) == "replace" else value
        manifest.rows[label(key)] = record.number
    return manifest


def _plain(value: Any) -> set[str]:
    return {label(written(each)) for each in (value if isinstance(value, list) else [value])}
