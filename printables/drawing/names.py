"""Names from a game in progress. An emoji in one must not cost a table its sheets."""

from collections.abc import Iterable

from printables.drawing.fonts import glyph, visible
from printables.errors import PrintError

_MOST_NAMED = 6


def printable(name: str) -> str:
    return "".join(c if _has_glyph(c) else "?" for c in visible(name))


def replacements(names: Iterable[str]) -> str:
    """A sentence that says what `printable` replaced, if anything."""
    lost = sorted({c for name in names for c in visible(name) if not _has_glyph(c)})
    codes = [f"U+{ord(c):04X}" for c in lost[:_MOST_NAMED]] + ["…"] * (len(lost) > _MOST_NAMED)
    note = f"A “?” in a name stands for a character that cannot be printed ({', '.join(codes)})."
    return note if lost else ""


def _has_glyph(character: str) -> bool:
    try:
        glyph(character, "regular")
    except PrintError:
        return False
    return True
