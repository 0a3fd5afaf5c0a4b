"""Reading JSON that may be anything, within limits."""

import json
import re
from typing import Any

from referee.store.errors import BadFileError
from referee.text import Message

MOST_BYTES = 50_000_000
MOST_DEPTH = 12
MOST_MOVES = 50_000
_MOST_BRACKETS = 4 * MOST_MOVES
# The closing quote is optional, so that an unclosed string is scanned once, not once a quote.
_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]', re.DOTALL)
_MOST_TOKENS = 25 * MOST_MOVES


def read_json(raw: bytes) -> Any:
    if len(raw) > MOST_BYTES:
        raise BadFileError(Message("It is larger than {size} MB.", size=MOST_BYTES // 10**6))
    if raw.startswith(b"PK\x03\x04"):
        raise BadFileError(
            Message("It is a zip file, not a game. If it is a backup, restore it instead.")
        )
    if not raw.strip():
        raise BadFileError(Message("It is empty."))
    try:
        text = raw.decode(json.detect_encoding(raw))
        _check_shape(text.encode())
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise BadFileError(Message("It is not a Food Court game: it is not JSON.")) from error
        if text.rstrip().endswith("\n}"):
            why = Message("It is not valid JSON, at line {line}, column {column}.")
        else:
            why = Message("It is cut short or damaged, at line {line}, column {column}.")
        raise BadFileError(why.having(line=error.lineno, column=error.colno)) from error
    except ValueError as error:
        raise BadFileError(
            Message("It is not a Food Court game, or it is cut short or damaged.")
        ) from error


def _check_shape(raw: bytes) -> None:
    """Refuse absurd nesting or length before a parser builds it."""
    depth = brackets = 0
    for tokens, token in enumerate(_TOKEN.finditer(raw)):
        first = raw[token.start()]
        depth += (first in b"[{") - (first in b"]}")
        brackets += first in b"[{"
        if depth > MOST_DEPTH:
            raise BadFileError(Message("It is nested more than {n} deep.", n=MOST_DEPTH))
        if brackets > _MOST_BRACKETS or tokens > _MOST_TOKENS:
            raise BadFileError(
                Message("It holds more than {n:,} moves’ worth of data.", n=MOST_MOVES)
            )
