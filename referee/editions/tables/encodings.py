"""The encodings that spreadsheets save in, and how a user's own words read in each."""

import codecs
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import webencodings

from referee.editions.text import label, tidy


class Encoding(NamedTuple):
    name: str
    """As edition.toml gives it, and as Python knows it."""
    title: str
    languages: str = ""


UTF8 = Encoding("utf-8", "Unicode")
OFFERED = (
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
)
"""Those of Excel's plain “CSV”. The rest must be named."""
ENCODINGS = (
    *OFFERED,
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
# Each of these is within a wider one above.
_WITHIN = {
    **dict.fromkeys(("gbk", "gb2312"), "gb18030"),
    **{"iso8859-1": "cp1252", "iso8859-9": "cp1254", "iso8859-13": "cp1257", "koi8-r": "koi8-u"},
    **{"shift_jis": "cp932", "big5": "cp950", "euc_kr": "cp949", "tis-620": "cp874"},
}
# Up to four words of a cell. No byte that ends them is ever half of a Japanese or Chinese letter.
_PHRASE = re.compile(rb'(?:[^,;="\s]+ ){0,3}[^,;="\s]+')
_SAMPLES, _LONGEST_SAMPLE = 3, 40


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
    """By its byte-order mark, or else in that encoding. None if it cannot be."""
    # Not by the web's label, since the web lacks those of DOS and old Macs.
    codec = webencodings.Encoding(encoding.name, codecs.lookup(encoding.name))
    try:
        return str(webencodings.decode(data, codec, "strict")[0])
    except UnicodeDecodeError:
        return None


def readings(
    files: Iterable[bytes], encodings: Iterable[Encoding] = OFFERED
) -> dict[Encoding, list[str]]:
    """A few of the files' own words, in each encoding that they could be in."""
    data = b"\n".join(files)
    samples = _samples(data)
    return {
        each: [tidy(words.decode(each.name, "ignore"))[:_LONGEST_SAMPLE] for words in samples]
        for each in encodings
        if decoded(data, each) is not None
    }


def _samples(data: bytes) -> list[bytes]:
    """The phrases that between them hold most of the bytes that encodings disagree on."""
    phrases = {each: set(each) for each in _PHRASE.findall(data) if not each.isascii()}
    found, unseen = list[bytes](), set(range(128, 256))
    while phrases and len(found) < _SAMPLES:
        found.append(max(phrases, key=lambda each: len(phrases[each] & unseen)))
        unseen -= phrases.pop(found[-1])
    return found
