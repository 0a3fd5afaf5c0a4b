"""The encodings that spreadsheets save in, and how a user's own words read in each."""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from referee.editions.text import label, tidy


class Encoding(NamedTuple):
    name: str
    """As edition.toml gives it, and as Python knows it."""
    title: str
    languages: str = ""


ENCODINGS = (
    Encoding("windows-1252", "Western European", "English, French, German, Spanish, Nordic"),
    Encoding("windows-1250", "Central European", "Czech, Slovak, Polish, Hungarian, Croatian"),
    Encoding("windows-1254", "Turkish"),
    Encoding("windows-1257", "Baltic", "Lithuanian, Latvian, Estonian"),
    Encoding("windows-1251", "Cyrillic", "Russian, Ukrainian, Bulgarian, Serbian"),
    Encoding("windows-1253", "Greek"),
    Encoding("cp932", "Japanese"),
    Encoding("gb18030", "Simplified Chinese"),
    Encoding("cp950", "Traditional Chinese"),
    Encoding("cp949", "Korean"),
    Encoding("windows-1255", "Hebrew"),
    Encoding("windows-1256", "Arabic", "Arabic, Persian, Urdu"),
    Encoding("windows-1258", "Vietnamese"),
    Encoding("cp874", "Thai"),
    Encoding("mac-roman", "Western European (Mac)"),
    Encoding("mac-latin2", "Central European (Mac)"),
    Encoding("mac-cyrillic", "Cyrillic (Mac)"),
    Encoding("iso-8859-15", "Western European (ISO)"),
    Encoding("iso-8859-2", "Central European (ISO)"),
    Encoding("iso-8859-7", "Greek (ISO)"),
    Encoding("koi8-u", "Cyrillic (KOI8)"),
    Encoding("euc-jp", "Japanese (EUC)"),
    Encoding("cp850", "Western European (DOS)"),
    Encoding("cp852", "Central European (DOS)"),
    Encoding("cp866", "Cyrillic (DOS)"),
)
WESTERN = ENCODINGS[0]
# Each of these is within a wider one above.
_WITHIN = {
    **dict.fromkeys(("gbk", "gb2312"), "gb18030"),
    **{"iso8859-1": "cp1252", "iso8859-9": "cp1254", "iso8859-13": "cp1257", "koi8-r": "koi8-u"},
    **{"shift_jis": "cp932", "big5": "cp950", "euc_kr": "cp949", "tis-620": "cp874"},
}
# None of these bytes is ever half of a Japanese, Chinese or Korean letter.
_CELL = re.compile(rb'(?:[^,;="\t\r\n]+|,(?= ))+')
_ASCII = frozenset(range(128))
_FEWEST_SAMPLES, _MOST_SAMPLES, _LONGEST_SAMPLE = 3, 5, 160
_PUNCTUATION = "’‘“”„«»…–—¿¡€£\xa0、。・「」！？，"
_ACCENTS = re.compile("[À-ɏ]{4,}")
_JAPANESE = {"HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC"}


class Reading(NamedTuple):
    samples: tuple[str, ...]
    """The same cells in every reading, those that best tell the readings apart."""
    encodings: list[Encoding]
    """All that read the files so."""


def encoding_called(name: str) -> Encoding | None:
    """By its name, its title, one of its languages, or another name that Python has for it."""
    for each in ENCODINGS:
        names = (each.name, each.title, *filter(None, each.languages.split(",")))
        if label(name) in map(label, names):
            return each
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(re.sub("(?i)^windows", "cp", name).replace("cp-", "cp")).name
        codec = _WITHIN.get(codec, codec)
        return next((each for each in ENCODINGS if codecs.lookup(each.name).name == codec), None)
    return None


def decoded(data: bytes, encoding: Encoding) -> str | None:
    """None if the file cannot be in that encoding."""
    try:
        text = data.decode(encoding.name)
    except UnicodeDecodeError:
        return None
    return None if re.search("[\x80-\x9f]", text) else text


def readings(files: Iterable[bytes]) -> list[Reading]:
    """Each different way to read the files, with those that look like words first."""
    data = b"\n".join(files)
    cells = _telling_cells(data)
    found: dict[tuple[str, ...], list[Encoding]] = {}
    for each in ENCODINGS:
        if decoded(data, each) is not None:
            texts = (cell.decode(each.name, "ignore")[:_LONGEST_SAMPLE] for cell in cells)
            found.setdefault(tuple(tidy(text) or text for text in texts), []).append(each)
    ranked = sorted(found, key=lambda texts: sum(map(_oddness, texts)))
    shown = _most_telling(ranked)
    return [Reading(tuple(texts[at] for at in shown), found[texts]) for texts in ranked]


def _telling_cells(data: bytes) -> list[bytes]:
    """Enough of them to hold every byte that encodings disagree on."""
    cells, seen = list[bytes](), set(_ASCII)
    for cell in dict.fromkeys(_CELL.findall(data)):
        if not cell.isascii() and (len(cells) < _FEWEST_SAMPLES or not seen.issuperset(cell)):
            cells.append(cell)
            seen.update(cell)
    return cells


def _most_telling(ways: Sequence[tuple[str, ...]]) -> list[int]:
    """The places of a few cells that read differently in as many ways as can be, then the first."""

    def told_apart(places: list[int]) -> int:
        return len({tuple(texts[at] for at in places) for texts in ways})

    shown, rest = list[int](), list(range(len(ways[0]) if ways else 0))
    while rest and len(shown) < _MOST_SAMPLES and (not shown or told_apart(shown) < len(ways)):
        best = max(rest, key=lambda at: (told_apart([*shown, at]), -len(ways[0][at])))
        shown.append(best)
        rest.remove(best)
    return shown + rest[: max(0, _FEWEST_SAMPLES - len(shown))]


def _oddness(text: str) -> int:
    """How unlike words it is. This only orders the readings: the user chooses."""
    signs = sum(
        not each.isascii() and each not in _PUNCTUATION and _script(each) in ("", "HALFWIDTH")
        for each in text
    )
    breaks = sum(
        (first.islower() and second.isupper()) or _script(first) != _script(second)
        for first, second in pairwise(text)
        if first.isalpha() and second.isalpha() and not (first + second).isascii()
    )
    return 2 * signs + breaks + sum(map(len, _ACCENTS.findall(text)))


def _script(letter: str) -> str:
    if unicodedata.category(letter)[0] not in "LM":
        return ""
    script = unicodedata.name(letter, "").partition(" ")[0]
    return "CJK" if script in _JAPANESE else script
