"""Bytes as text, however they were saved."""

import codecs
import re
import unicodedata

from referee.editions.faults import UnreadableError, quoted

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
# Any bytes pass for Windows-1252. These are what other alphabets and old Macs look like in it.
_NOT_WESTERN = re.compile(
    r"[À-ÖØ-öø-ÿ]{4}|[a-z][À-ÖØ-ÞŠŒŽŸ]|\b[ÒÔ][A-Z][a-z]|[A-Za-z][‚ƒ„†‡ˆ‰˜¡-¬¯±³µ¶¸¹¼-¿][a-z]"
    r"|[a-z][‚ƒˆ˜]|[ƒˆ˜¤¦¨¬¯¸][^\x00-\x7f]|[^\x00-\x7f]{6}"
)
_UTF8_AS_WESTERN = re.compile("â€.|Ã[¡-¿‰‡œ–Ÿ]|Â[£©®°«»]|‚Ä[ôúùìî]")
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def decode(data: bytes) -> str:
    """The text, with every kind of line end as a newline."""
    for start, message in _OTHER_FILES.items():
        if data.startswith(start):
            raise UnreadableError(message)
    text = _decoded(data).lstrip("\ufeff").rstrip("\x1a\x00")
    if "\x00" in text:
        raise UnreadableError(f"It is not a text file. {_SAVE_AGAIN}")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    start = data[:200]
    if encoding is None and start.count(0) > len(start) / 4:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        row = data.count(b"\n", 0, error.start) + 1
        if encoding not in (None, "utf-8"):
            raise UnreadableError(f"It is damaged or cut short. {_SAVE_AGAIN}", row) from error
        if encoding or _UTF8_AS_WESTERN.search(data.decode("cp1252", "replace")):
            message = f"It mixes UTF-8 with another encoding. Retype this row. {_SAVE_AGAIN}"
            raise UnreadableError(message, row) from error
    text = data.decode("cp1252", "replace")
    if odd := re.search("\ufffd", text) or _NOT_WESTERN.search(text):
        sample = " ".join(text[max(0, odd.start() - 8) : odd.end() + 8].split())
        raise UnreadableError(
            f"It is not UTF-8, and as Windows-1252 it reads {quoted(sample)}. {_SAVE_AGAIN}",
            len(re.findall("\r\n?|\n", text[: odd.start()])) + 1,
        )
    return text


def tidy(text: str) -> str:
    """Without stray spaces, line breaks and invisible marks."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    return " ".join(text.split())


def check_intact(text: str) -> None:
    if _CONTROL.search(text):
        raise UnreadableError("It holds a control character. Retype it.")
    if "\ufffd" in text or _UTF8_AS_WESTERN.search(text):
        raise UnreadableError(
            f"{quoted(text)} has letters that were garbled when the file was opened in the wrong "
            "encoding. Retype them."
        )


def folded(text: str) -> str:
    """For comparing names, whatever their case and quotation marks."""
    return tidy(text).casefold().translate(_STRAIGHT)


def label(text: str) -> str:
    """For comparing headers and keywords: “Short Name” is short_name, and “Color” is colour."""
    word = re.sub(r"[\W_]+", "", folded(unicodedata.normalize("NFKC", text)))
    for american, ours in (("color", "colour"), ("flavor", "flavour"), ("fense", "fence")):
        word = word.replace(american, ours)
    return word
