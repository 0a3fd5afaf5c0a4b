"""A colour as people type it, or copy it from a drawing program."""

import re

import webcolors  # type: ignore[import-untyped]

_HEX = re.compile("#?([0-9a-f]{6})|#([0-9a-f]{6})ff|#([0-9a-f]{3})")
_PART = r"(\d{1,3}(?:\.\d{1,9})?%?)"
_GAP = "(?: ?[,;] ?| )"
_RGB = re.compile(
    rf"rgba? ?\( ?{_PART}{_GAP}{_PART}{_GAP}{_PART}(?: ?[,;/] ?(?:1|1\.0+|100%))? ?\)"
)


def from_hex(text: str) -> str | None:
    if not (found := _HEX.fullmatch(text.lower())):
        return None
    return "#" + (found[1] or found[2] or "".join(digit * 2 for digit in found[3]))


def colour_of(text: str) -> str | None:
    """As #rrggbb. A see-through colour is none, since ink cannot print it."""
    return from_hex(text) or _from_rgb(text) or _from_word(text)


def colour_words() -> list[str]:
    return list(webcolors.names())


def _from_rgb(text: str) -> str | None:
    if not (found := _RGB.fullmatch(text.lower())):
        return None
    parts = [
        round(float(part[:-1]) * 255 / 100 if part.endswith("%") else float(part))
        for part in found.groups()
    ]
    return f"#{bytes(parts).hex()}" if max(parts) <= 255 else None


def _from_word(text: str) -> str | None:
    try:
        return str(webcolors.name_to_hex(re.sub("[ _-]", "", text)))
    except ValueError:
        return None
