"""A font for each character. ReportLab would print a missing one as a box, without a word."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import Literal

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from art.fonts import BODY, DISPLAY, FALLBACKS
from printables.errors import PrintError
from printables.lock import PDF_LOCK
from referee.text import Message

Font = Literal["display", "regular", "bold", "italic"]

_CHOICES: dict[Font, tuple[Path, ...]] = {
    "display": (DISPLAY, BODY["Bold"], *FALLBACKS),
    "regular": (BODY["Regular"], *FALLBACKS),
    "bold": (BODY["Bold"], *FALLBACKS),
    "italic": (BODY["Italic"], *FALLBACKS),
}
# Noto Sans has these letters, but they would come out unjoined and in the wrong order.
_DEVANAGARI = range(0x900, 0x980)


@cache
def _loaded(path: Path) -> TTFont:
    font = TTFont(path.stem, str(path))
    registerFont(font)
    return font


def typeface(path: Path) -> TTFont:
    with PDF_LOCK:
        return _loaded(path)


def body_font_name() -> str:
    return typeface(BODY["Regular"]).fontName


@cache
def glyph(character: str, font: Font) -> tuple[str, float]:
    """The name of the first typeface that has this character, and its width in ems."""
    code = ord(character)
    for path in () if code in _DEVANAGARI else _CHOICES[font]:
        face = typeface(path)
        if face.face.charToGlyph.get(code):
            return face.fontName, face.stringWidth(character, 1)
    name = unicodedata.name(character, "unnamed").lower()
    raise PrintError(
        Message(
            "the character “{character}” ({code}) cannot be printed. "
            "The fonts cover Latin, Greek, Cyrillic, Chinese, Japanese and Korean.",
            character=character,
            code=f"U+{code:04X}, {name}",
        ),
        character=character,
    )


def visible(text: str) -> str:
    """With accents composed, and without joiners and other marks that have no shape."""
    if text.isascii():
        return text
    composed = unicodedata.normalize("NFC", text)
    return "".join(
        c for c in composed if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f"
    )
