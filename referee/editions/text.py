"""Text as it is kept and compared."""

import re
import unicodedata

from referee.editions.faults import UnreadableError, quoted

_UTF8_AS_WESTERN = re.compile("â€.|Ã[¡-¿‰‡œ–Ÿ]|Â[£©®°«»]|‚Ä[ôúùìî]")
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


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


def list_items(cell: str) -> list[str]:
    """Of a cell such as "gritty, white"."""
    return [item for part in re.split("[,;]", cell) if (item := part.strip())]
