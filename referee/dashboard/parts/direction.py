"""Keeps a name in a right-to-left script from turning round the words and numbers beside it."""

import re

_LETTER = (
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# Words of one name stay together. A comma or a Latin word between two names parts them.
_RUN = re.compile(f"{_LETTER}+(?:(?:[-.’'\u200c\u200d]|&#39;)? ?{_LETTER}+)*")
_ASCII = bytes(range(128))
_BETWEEN_TAGS = re.compile(">[^<]+")


def isolated(text: str) -> str:
    return _RUN.sub("\u2068\\g<0>\u2069", text)


def isolated_in(markup: str) -> str:
    """Only its text, since an input's value would come back with the marks in it."""
    # Searching all of every frame would be a tenth of the cost of drawing it.
    if not _RUN.search(markup.encode(errors="ignore").translate(None, _ASCII).decode()):
        return markup
    return _BETWEEN_TAGS.sub(lambda text: isolated(text[0]), markup)
