"""Bytes as text. Nothing is guessed: a file that is not Unicode needs its encoding named."""

from dataclasses import dataclass, field

from referee.editions.faults import UnreadableError
from referee.editions.tables.encodings import UTF8, Encoding, decoded, readings

_OTHER_FILES = {
    b"{\\rtf": "It is rich text. Save it as plain text.",
    b"\xd0\xcf\x11\xe0": "It is an old or locked Excel workbook. Save it as .xlsx or CSV.",
    b"%PDF": "It is a PDF, not text.",
}
_SAVE_AGAIN = "Save it again as UTF-8 (in Excel, “CSV UTF-8”)"
_NOT_TEXT = f"It is not text in UTF-8, nor in UTF-16 with a byte-order mark. {_SAVE_AGAIN}."
_PADDING = "\x1a\x00"


class UnnamedEncodingError(UnreadableError):
    """Only the user can say which encoding a file is in."""


@dataclass
class Decoder:
    """Reads one edition's text files, and remembers those that are not Unicode."""

    encoding: Encoding | None = None
    """The one that the edition names for them."""
    unmarked: dict[str, bytes] = field(default_factory=dict)
    is_unsure: bool = False
    """Whether the user has yet to name an encoding that fits them."""

    def text(self, name: str, data: bytes) -> str:
        """With every kind of line end as a newline."""
        for start, message in _OTHER_FILES.items():
            if data.startswith(start):
                raise UnreadableError(message)
        # The editor writes edition.toml as UTF-8, whichever encoding it names for the rest.
        if (text := decoded(data, UTF8)) is None:
            text = self._as_named(name, data)
        text = text.lstrip("\ufeff").rstrip(_PADDING)
        if "\x00" in text:
            raise UnreadableError(_NOT_TEXT)
        return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")

    def _as_named(self, name: str, data: bytes) -> str:
        row = len(data.decode(errors="replace").partition("\ufffd")[0].split("\n"))
        if not readings([data]):  # It has a byte-order mark, which no name overrules.
            raise UnreadableError(f"It is damaged, or mixes two encodings. {_SAVE_AGAIN}.", row)
        if b"\x00" in data.rstrip(_PADDING.encode()):
            raise UnreadableError(_NOT_TEXT)
        self.unmarked[name] = data
        if self.encoding and (text := decoded(data, self.encoding)) is not None:
            return text
        self.is_unsure = True
        cause = f"nor {self.encoding.name}" if self.encoding else "and does not say its encoding"
        raise UnnamedEncodingError(
            f"It is not UTF-8, {cause}. {_SAVE_AGAIN}, or name its encoding in edition.toml, "
            'such as encoding = "windows-1252" for Western European or "windows-1250" for Central '
            "European. `referee edition encoding`, or Editions in the dashboard, shows your words "
            "in each.",
            row,
        )
