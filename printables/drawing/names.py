"""Names from a game in progress. An emoji in one must not cost a table its sheets."""

from collections.abc import Iterable

from printables.drawing.fonts import glyph, visible
from printables.errors import PrintError
from referee.text import Message, Text

_MOST_NAMED = 6


def printable(name: Text) -> str:
    return "".join(c if _has_glyph(c) else "?" for c in visible(str(name)))


def replacements(names: Iterable[Text]) -> str:
    """A sentence that says what `printable` replaced, if anything."""
    lost = sorted({c for name in names for c in visible(str(name)) if not _has_glyph(c)})
    codes = [f"U+{ord(c):04X}" for c in lost[:_MOST_NAMED]] + ["…"] * (len(lost) > _MOST_NAMED)
    note = Message(
        "A “?” in a name stands for a character that cannot be printed ({codes}).",
        codes=", ".join(codes),
    )
    return str(note) if lost else ""


def _has_glyph(character: str) -> bool:
    try:
        glyph(character, "regular")
    except PrintError:
        return False
    return True
