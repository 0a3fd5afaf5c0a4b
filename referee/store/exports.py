"""One game as a JSON file."""

import hashlib
import json
import re
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AwareDatetime, Field, StrictBool, ValidationError

from referee.core.errors import FoodCourtError
from referee.core.match import Entry, Match
from referee.editions.stored import stored_content
from referee.store.encoding import (
    LATEST,
    EntryData,
    Number,
    SetupData,
    Text,
    entry_data,
    entry_from,
    rules_for,
)
from referee.store.errors import BadFileError

FORMAT, VERSION = "food-court-game", 1
MOST_BYTES = 50_000_000
MOST_DEPTH = 12
MOST_MOVES = 50_000
_MOST_BRACKETS = 4 * MOST_MOVES
# The closing quote is optional, so that an unclosed string is scanned once, not once a quote.
_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]', re.DOTALL)
_MOST_TOKENS = 20 * MOST_MOVES


class Exported(NamedTuple):
    match: Match[Any]
    undone: tuple[Entry, ...]
    started: float
    updated: float = 0
    guided: bool = False


_Moment = Annotated[
    AwareDatetime, Field(ge=datetime.fromtimestamp(0, UTC), le=datetime.fromtimestamp(LATEST, UTC))
]


class _File(SetupData):
    format: Literal["food-court-game"]
    version: Literal[1]
    game: Text
    rules_version: Number
    started: _Moment
    updated: _Moment
    guided: StrictBool
    content: dict[str, Any]
    entries: list[EntryData] = Field(fail_fast=True)
    undone: list[EntryData] = Field(fail_fast=True)
    checksum: Text


def export_game(exported: Exported) -> bytes:
    match = exported.match
    if match.keeps_secrets:
        raise FoodCourtError(
            "This game’s moves would give its secrets away. Export it once it is over."
        )
    data = {
        "format": FORMAT,
        "version": VERSION,
        "game": match.game.id,
        "rules_version": match.game.rules_version,
        "started": _moment(exported.started),
        "updated": _moment(exported.updated or exported.started),
        "guided": exported.guided,
        **SetupData.of(match.setup).model_dump(),
        "entries": [entry_data(entry) for entry in match.entries()],
        "undone": [entry_data(entry) for entry in exported.undone],
        "content": match.setup.content.model_dump(mode="json"),
    }
    data["checksum"] = _checksum(data)
    lines = (f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in data.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def import_game(raw: bytes) -> Exported:
    """Read an exported game and judge every move again. Raises `BadFileError` with the cause."""
    try:
        return _judge(_parse(raw))
    except FoodCourtError as error:
        # The cause may quote the file, and may be printed to a terminal.
        cause = "".join(c if c.isprintable() else " " for c in str(error)[:400])
        raise BadFileError(f"This file is refused. {cause}") from error
    except Exception as error:  # Tables that pass every check may still trip the rules.
        raise BadFileError("This file is refused. Its game cannot be played through.") from error


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _parse(raw: bytes) -> dict[str, Any]:
    if len(raw) > MOST_BYTES:
        raise BadFileError(f"It is larger than {MOST_BYTES // 1_000_000} MB.")
    if raw.startswith(b"PK\x03\x04"):
        raise BadFileError("It is a zip file, not a game. If it is a backup, restore it instead.")
    if not raw.strip():
        raise BadFileError("It is empty.")
    try:
        text = raw.decode(json.detect_encoding(raw))
        _check_shape(text.encode())
        data = json.loads(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise BadFileError("It is not a Food Court game: it is not JSON.") from error
        cause = "is not valid JSON" if text.rstrip().endswith("\n}") else "is cut short or damaged"
        raise BadFileError(f"It {cause}, at line {error.lineno}, column {error.colno}.") from error
    except ValueError as error:
        raise BadFileError("It is not a Food Court game, or it is cut short or damaged.") from error
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadFileError("It is not a Food Court game.")
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        raise BadFileError("It was exported by a newer Food Court. Update to open it.")
    return data


def _check_shape(raw: bytes) -> None:
    """Refuse absurd nesting or length before a parser builds it."""
    depth = brackets = 0
    for tokens, token in enumerate(_TOKEN.finditer(raw)):
        first = raw[token.start()]
        depth += (first in b"[{") - (first in b"]}")
        brackets += first in b"[{"
        if depth > MOST_DEPTH:
            raise BadFileError(f"It is nested more than {MOST_DEPTH} deep.")
        if brackets > _MOST_BRACKETS or tokens > _MOST_TOKENS:
            raise BadFileError(f"It holds more than {MOST_MOVES:,} moves’ worth of data.")


def _judge(data: dict[str, Any]) -> Exported:
    try:
        file = _File.model_validate(data)
    except ValidationError as error:
        field, *rest = error.errors()[0]["loc"] or ("file",)
        where = f"“{field!s:.40}”".encode(errors="replace").decode()
        if field == "entries" and rest:
            where = f"entry {int(rest[0]) + 1}"
        raise BadFileError(f"It is not valid at {where}: {error.errors()[0]['msg']}.") from error
    if sum(map(len, (*file.entries, *file.undone))) > MOST_MOVES:
        raise BadFileError(f"It holds more than {MOST_MOVES:,} moves.")
    game = rules_for(file.game, file.rules_version)
    start = file.begin(game, stored_content(game, file.content))
    match = start.replay(map(entry_from, file.entries))
    undone = tuple(map(entry_from, file.undone))
    match.replay(undone)
    if file.checksum != _checksum(data):
        raise BadFileError("It has been edited since it was exported: its checksum is wrong.")
    return Exported(match, undone, file.started.timestamp(), file.updated.timestamp(), file.guided)


def _checksum(data: dict[str, Any]) -> str:
    rest = {name: value for name, value in data.items() if name != "checksum"}
    text = json.dumps(rest, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()
