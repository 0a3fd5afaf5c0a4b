"""Bytes as text, however they were saved. Where the encoding is a guess, the user is told."""

import codecs
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from referee.core.words import listed
from referee.editions.faults import Fault, UnreadableError, quoted
from referee.editions.tables.encodings import WESTERN, Encoding, decoded, readings
from referee.editions.text import UTF8_AS_WESTERN

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_OTHER_FILES = {
    b"{\\rtf": "It is rich text. Save it as plain text.",
    b"\xd0\xcf\x11\xe0": "It is an old or locked Excel workbook. Save it as .xlsx or CSV.",
    b"%PDF": "It is a PDF, not text.",
}
_SAVE_AGAIN = "Save it again as UTF-8 (in Excel, “CSV UTF-8”)."
_NOT_TEXT = f"It is not a text file. {_SAVE_AGAIN}"
_MIXED = f"It mixes UTF-8 with another encoding. Retype this row. {_SAVE_AGAIN}"
# Any bytes pass for Windows-1252. These are what other alphabets and old Macs look like in it.
_NOT_WESTERN = re.compile(
    r"[À-ÖØ-öø-ÿ]{4}|[a-z][À-ÖØ-ÞŠŒŽŸ]|\b[ÒÔ][A-Z][a-z]|[A-Za-z][‚ƒ„†‡ˆ‰˜¡-¬¯±³µ¶¸¹¼-¿][a-z]"
    r"|[a-z][‚ƒˆ˜]|[ƒˆ˜¤¦¨¬¯¸][^\x00-\x7f]|[^\x00-\x7f]{6}"
)
# A line in another encoding can be valid UTF-8 by chance, but it then looks like none of these.
_SURELY_UTF8 = re.compile("[A-Za-z][À-ž’]|[À-ž“][A-Za-z]|[^\x00-\x7f]{5}")
_ALTERNATIVES = 3


@dataclass
class Decoder:
    """Reads one edition's text files, and remembers those that do not say their encoding."""

    encoding: Encoding | None = None
    """The one that the edition names for them."""
    unmarked: dict[str, bytes] = field(default_factory=dict)
    is_unsure: bool = False
    """Whether the user has yet to name an encoding that fits them."""
    is_stuck: bool = False
    """Whether one of them could not be read even by a guess."""

    def text(self, name: str, data: bytes) -> str:
        """With every kind of line end as a newline."""
        for start, message in _OTHER_FILES.items():
            if data.startswith(start):
                raise UnreadableError(message)
        text = as_unicode(data)
        text = self._unmarked(name, data) if text is None else text
        text = text.lstrip("\ufeff").rstrip("\x1a\x00")
        if "\x00" in text:
            raise UnreadableError(_NOT_TEXT)
        return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")

    def guess(self) -> Fault | None:
        """The warning, if the files were read by a guess."""
        if self.encoding or not (sample := self.sample()):
            return None
        others = _others(self.unmarked.values(), WESTERN)
        return Fault(
            f"This is not UTF-8, so its letters are a guess: {quoted(sample)}. If that is right, "
            f'put encoding = "{WESTERN.name}" in edition.toml. If not, name another:{others}',
            listed(list(self.unmarked)),
        )

    def sample(self) -> str:
        """A telling cell of those files, as it is read. Empty if they cannot be."""
        if not self.unmarked or self.is_stuck:
            return ""
        used = self.encoding or WESTERN
        return next(r.samples[0] for r in readings(self.unmarked.values()) if used in r.encodings)

    def _unmarked(self, name: str, data: bytes) -> str:
        if b"\x00" in data.rstrip(b"\x1a\x00"):
            raise UnreadableError(_NOT_TEXT)
        if any(map(_is_utf8, data.splitlines())):
            raise UnreadableError(_MIXED, _first_row_not_utf8(data))
        self.unmarked[name] = data
        if self.encoding and (text := decoded(data, self.encoding)) is not None:
            return text
        self.is_unsure = True
        text = data.decode(WESTERN.name, "replace")
        odd = re.search("\ufffd", text) or _NOT_WESTERN.search(text) or UTF8_AS_WESTERN.search(text)
        if not self.encoding and not odd:
            return text
        self.is_stuck = True
        raise UnreadableError(
            f"It is not UTF-8{f', nor {self.encoding.name}' if self.encoding else ''}. Name its "
            f"encoding in edition.toml:{_others([data], self.encoding)}",
            _first_row_not_utf8(data),
        )


def as_unicode(data: bytes) -> str | None:
    """None if it is in one of the encodings that a file cannot tell of itself."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    start = data[:200]
    if encoding is None and start.count(0) > len(start) / 4:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding is None:
            return None
        message = _MIXED if encoding == "utf-8" else f"It is damaged or cut short. {_SAVE_AGAIN}"
        raise UnreadableError(message, data.count(b"\n", 0, error.start) + 1) from error


def _is_utf8(line: bytes) -> bool:
    with suppress(UnicodeDecodeError):
        return not line.isascii() and bool(_SURELY_UTF8.search(line.decode()))
    return False


def _first_row_not_utf8(data: bytes) -> int:
    lines = enumerate(data.splitlines(), 1)
    return next(row for row, line in lines if line.decode(errors="ignore").encode() != line)


def _others(files: Iterable[bytes], tried: Encoding | None) -> str:
    """Sentences that show the likeliest other readings."""
    found = readings(files)
    shown = {each.samples[0] for each in found if tried in each.encodings}
    options = []
    for (sample, *_), (encoding, *_) in found:
        if sample not in shown:
            shown.add(sample)
            setting = f'encoding = "{encoding.name}"'
            options.append(f"{setting} ({encoding.title}) reads {quoted(sample)}")
    likeliest = "; ".join(options[:_ALTERNATIVES])
    return f" {likeliest or 'none fits'}. `referee edition encoding` shows every choice."
