"""Names that people type."""

import unicodedata
from collections.abc import Sequence

from referee.core.errors import FoodCourtError
from referee.text import Message

LONGEST_NAME = 80
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(name: str, error: type[FoodCourtError]) -> str:
    """The name as typed, less stray spaces. Raises `error` if it could not be shown."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name:
        raise error(Message("A name cannot be empty."))
    if len(name) > LONGEST_NAME:
        words = Message("“{start}…” has {n} characters; a name can have {most}.")
        raise error(words.having(start=name[:20], n=len(name), most=LONGEST_NAME))
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_OVERRIDES for c in name):
        raise error(Message("A name cannot hold control characters."))
    return name


def check_different(names: Sequence[str], error: type[FoodCourtError]) -> None:
    folded = [name.casefold() for name in names]
    for name in names:
        if folded.count(name.casefold()) > 1:
            words = Message("Two players are called “{name}”. Give each a name of their own.")
            raise error(words.having(name=str(name)))
