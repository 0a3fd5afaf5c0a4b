"""Reading JSON that may be anything, within limits."""

import json
import re
from typing import Any

from referee.store.errors import BadFileError

MOST_BYTES = 50_000_000
MOST_DEPTH = 12
MOST_MOVES = 50_000
_MOST_BRACKETS = 4 * MOST_MOVES
# The closing quote is optional, so that an unclosed string is scanned once, not once a quote.
_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]', re.DOTALL)
_MOST_TOKENS = 25 * MOST_MOVES


def read_json(raw: bytes) -> Any:
    if len(raw) > MOST_BYTES:
        raise BadFileError(f"It is larger than {MOST_BYTES // 1_000_000} MB.")
    if raw.startswith(b"PK\x03\x04"):
        raise BadFileError("It is a zip file, not a game. If it is a backup, restore it instead.")
    if not raw.strip():
        raise BadFileError("It is empty.")
    try:
        text = raw.decode(json.detect_encoding(raw))
        _check_shape(text.encode())
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise BadFileError("It is not a Food Court game: it is not JSON.") from error
        cause = "is not valid JSON" if text.rstrip().endswith("\n}") else "is cut short or damaged"
        raise BadFileError(f"It {cause}, at line {error.lineno}, column {error.colno}.") from error
    except ValueError as error:
        raise BadFileError("It is not a Food Court game, or it is cut short or damaged.") from error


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
