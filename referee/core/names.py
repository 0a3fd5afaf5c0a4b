"""Names that people type."""

import unicodedata
from collections.abc import Sequence

from referee.core.errors import FoodCourtError

LONGEST_NAME = 80
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(name: str, error: type[FoodCourtError]) -> str:
    """The name as typed, less stray spaces. Raises `error` if it could not be shown."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name:
        raise error("A name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise error(f"“{name[:20]}…” has {len(name)} characters; a name can have {LONGEST_NAME}.")
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_OVERRIDES for c in name):
        raise error("A name cannot hold control characters.")
    return name


def check_different(names: Sequence[str], error: type[FoodCourtError]) -> None:
    folded = [name.casefold() for name in names]
    for name in names:
        if folded.count(name.casefold()) > 1:
            raise error(f"Two players are called “{name}”. Give each a name of their own.")
