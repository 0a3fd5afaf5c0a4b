"""One game as a JSON file."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field, StrictBool, StrictStr, ValidationError

from referee.core.errors import FoodCourtError
from referee.core.match import Match
from referee.editions.stored import check_playable, imported_content
from referee.games import PACKAGES
from referee.store.contents import digest
from referee.store.encoding import LATEST, EntryData, Number, SetupData, Text, entry_data, rules_for
from referee.store.entries import EntryRow
from referee.store.errors import BadFileError, ReadOnlyError
from referee.store.json_file import MOST_BYTES, MOST_MOVES, read_json
from referee.store.rows import UNSURE, GameRows, SavedGame, new_id, new_secret, standing
from referee.store.summary import Summary
from referee.text import Message, _, sentences

FORMAT, VERSION = "food-court-game", 3
_REFUSED = Message("This file is refused.")

_Time = Annotated[
    AwareDatetime, Field(ge=datetime.fromtimestamp(0, UTC), le=datetime.fromtimestamp(LATEST, UTC))
]


class _File(SetupData):
    format: Literal["food-court-game"]
    version: Literal[1, 2, 3]
    game: Text
    rules_version: Annotated[Number, Field(ge=1)]
    started: _Time
    updated: _Time
    guided: StrictBool
    content: dict[str, Any]
    entries: list[EntryData] = Field(fail_fast=True)
    undone: list[EntryData] = Field(fail_fast=True)
    checksum: Text
    # Version 1 has none of the rest.
    id: Annotated[StrictStr, Field(pattern=r"^[a-z0-9-]{8,40}$")] | None = None
    changes: Annotated[Number, Field(ge=0)] | None = None
    result: Summary | None = None
    log: list[Annotated[StrictStr, Field(min_length=0)] | None] = Field([], fail_fast=True)
    digests: list[Text | None] = Field([], fail_fast=True)
    # Only version 3 has the rest.
    struck: list[Text] = Field([], fail_fast=True)
    seed: Text = ""


def export_match(match: Match[Any], now: float) -> bytes:
    """For a program, which may be showing the file to the players."""
    if match.keeps_secrets:
        raise FoodCourtError(
            "This game’s moves would give its secrets away. Export it once it is over."
        )
    return export_game(GameRows.of(SavedGame("", 0, match, (), False, now, now, False)))


def export_game(rows: GameRows) -> bytes:
    """Needs no replay, so even a game that is read-only can be exported."""
    head, played, summary = rows.head, rows.played, rows.summary
    entries = [_entry(row) for row in rows.entries]
    later = {"struck": str(head["struck"]).split(), "seed": head["secret"] and head["seed"]}
    later = {name: value for name, value in later.items() if value}
    data = {
        "format": FORMAT,
        # A file that needs nothing of version 3 still opens in a pocket that is not yet updated.
        "version": VERSION if later else 2,
        "id": None if head["identity"] == UNSURE else head["identity"],
        "game": head["game"],
        "rules_version": head["rules_version"],
        "started": _time(head["started"]),
        "updated": _time(head["updated"]),
        "guided": bool(head["guided"]),
        "changes": rows.whole("changes"),
        "result": summary and summary.model_dump(),
        **_object(head["setup"]),
        "entries": entries[: len(played)],
        "undone": entries[len(played) :],
        "log": [row.said for row in played],
        "digests": [row.digest for row in played],
        **later,
        "content": _object(rows.tables),
    }
    # Whatever a damaged cell holds is written as text.
    data = json.loads(json.dumps(data, default=str))
    data["checksum"] = _checksum(data)
    lines = (f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in data.items())
    file = ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")
    if len(file) > MOST_BYTES or sum(map(len, entries)) > MOST_MOVES:
        why = Message(
            "An exported game holds {n:,} moves and {size} MB at most, and this one is larger. "
            "A backup will hold it."
        )
        raise FoodCourtError(why.having(n=MOST_MOVES, size=MOST_BYTES // 10**6))
    return file


def export_name(rows: GameRows) -> str:
    game = rows.head["game"] if rows.head["game"] in PACKAGES else "game"
    started = datetime.fromisoformat(_time(rows.head["started"])).astimezone()
    return f"{game}-{started:%Y-%m-%d-%H%M}.json"


def read_export(raw: bytes) -> GameRows:
    """A sound file's game, even if it no longer replays. Raises `BadFileError` with the cause."""
    with _refusing():
        data = read_json(raw)
        rows = _rows(_validated(data))
        if data["checksum"] != _checksum(data):
            _judge(rows)  # Where the edit breaks a rule, that is the more useful thing to say.
            raise BadFileError(
                Message("It has been edited since it was exported: its checksum is wrong.")
            )
        with suppress(FoodCourtError):
            return rows.changed(**standing(_judge(rows)))
        return rows


def import_game(raw: bytes) -> SavedGame:
    """An exported game, with every move judged again. Raises `BadFileError` with the cause."""
    rows = read_export(raw)
    with _refusing():
        return _judge(rows)


def _judge(rows: GameRows) -> SavedGame:
    try:
        saved = rows.fold()
    except ReadOnlyError as error:
        raise BadFileError(error.cause) from error
    saved.match.replay(saved.undone)
    return saved


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except FoodCourtError as error:
        # The cause may quote the file, and may be printed to a terminal.
        cause = "".join(c if c.isprintable() else " " for c in str(error)[:400])
        raise BadFileError(sentences(_REFUSED, cause)) from error
    except Exception as error:  # Tables that pass every check may still trip the rules.
        cause = _("Its game cannot be played through.")
        raise BadFileError(sentences(_REFUSED, cause)) from error


def _validated(data: object) -> _File:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadFileError(Message("It is not a Food Court game."))
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        raise BadFileError(Message("It was exported by a newer Food Court. Update to open it."))
    try:
        file = _File.model_validate(data)
    except ValidationError as error:
        field, *rest = error.errors()[0]["loc"] or ("file",)
        name = f"{field!s:.40}".encode(errors="replace").decode()
        why = Message("It is not valid at “{field}”: {cause}.", field=name)
        if field == "entries" and rest:
            why = Message("It is not valid at entry {n}: {cause}.", n=int(rest[0]) + 1)
        raise BadFileError(why.having(cause=error.errors()[0]["msg"])) from error
    if sum(map(len, (*file.entries, *file.undone))) > MOST_MOVES:
        raise BadFileError(Message("It holds more than {n:,} moves.", n=MOST_MOVES))
    return file


def _rows(file: _File) -> GameRows:
    game = rules_for(file.game, file.rules_version)
    content = imported_content(game, file.content)
    check_playable(game, file.setup(game, content, file.rules_version))
    tables, played = content.model_dump_json(), len(file.entries)
    said, digests = (dict(enumerate(cells[:played], 1)) for cells in (file.log, file.digests))
    head = {
        "id": new_id(),
        "identity": file.id or UNSURE,
        "game": file.game,
        "rules_version": file.rules_version,
        "setup": SetupData(players=file.players, house_rules=file.house_rules).model_dump_json(),
        "content": digest(tables),
        "guided": file.guided,
        "started": file.started.timestamp(),
        "updated": file.updated.timestamp(),
        "deleted": 0,
        "set_aside": False,
        "undecided": False,
        "seed": file.seed or new_secret(),
        "struck": " ".join(file.struck),
        "revision": 1,
        "changes": played + 2 * len(file.undone) if file.changes is None else file.changes,
        "played": played,
        "finished": bool(file.result and file.result.ending),
        "secret": False,
        "summary": file.result.model_dump_json() if file.result else "",
    }
    entries = [
        EntryRow(number, json.dumps(moves), None, said.get(number), digests.get(number))
        for number, moves in enumerate((*file.entries, *file.undone), 1)
    ]
    return GameRows(head, tables, entries)


def _entry(row: EntryRow) -> list[list[int | str]]:
    entry = row.entry
    return entry_data(entry) if entry else [["unreadable", str(row.moves)[:2000]]]


def _object(text: Any) -> dict[str, Any]:
    with suppress(ValueError, TypeError, RecursionError):
        return dict(json.loads(text))
    return {}


def _time(seconds: object) -> str:
    seconds = seconds if isinstance(seconds, int | float) and 0 <= seconds <= LATEST else 0
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _checksum(data: dict[str, Any]) -> str:
    rest = {name: value for name, value in data.items() if name != "checksum"}
    text = json.dumps(rest, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()
