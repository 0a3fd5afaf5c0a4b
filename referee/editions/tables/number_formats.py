"""A workbook's number as its cell shows it. Excel keeps a typed “100%” as 1, with a format."""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from referee.editions.tables.grids import Shown
from referee.editions.text import tidy

_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]'
    r"|(?P<padding>_.)|(?P<unseen>\*.|\[[A-Za-z]+ ?\d*\])|(?P<general>General|@)"
    r"|(?P<fraction>(?:[#0]+\\? )?[#?]+/(?:[#?]+|[1-9]\d{0,3}))"
    r"|(?P<digits>[#0?][#0?,]*(?:\.[#0?]*)?(?:E[+-]0+)?)|(?P<other>.)",
    re.I | re.S,
)
_LONGEST_FORMAT = 255
_LARGEST = 1e15


def shown(value: float, number_format: str) -> Shown:
    """A file does not say which decimal mark its author saw, so one that is needed is a guess."""
    plain = f"{value:.15g}"
    if len(number_format) > _LONGEST_FORMAT or not abs(value) < _LARGEST:
        return Shown(plain, is_sure=False)
    sections: list[list[tuple[str, str]]] = [[]]
    for token in _TOKEN.finditer(number_format or "General"):
        kind = token.lastgroup or ""
        if token[0] == ";":
            sections.append([])
        else:
            sections[-1].append((kind, token[kind]))
    at = 1 if value < 0 else 2 if value == 0 else 0
    at = at if at < len(sections) else 0
    tokens = sections[at]
    numbers = [(kind, text) for kind, text in tokens if kind in _NUMBERS]
    if len(numbers) > 1 or "[" in (text for kind, text in tokens if kind == "other"):
        return Shown(plain, is_sure=False)  # A telephone number, say, or a condition.
    size = Decimal(plain).copy_abs() * (100 if ("other", "%") in tokens else 1)
    number = "".join(_NUMBERS[kind](size, text) for kind, text in numbers)
    blanks = {"padding": " ", "unseen": ""}
    parts = (number if kind in _NUMBERS else blanks.get(kind, text) for kind, text in tokens)
    text = ("-" if value < 0 and at == 0 else "") + tidy("".join(parts))
    is_english = text.lstrip("-(").startswith(("$", "£"))
    return Shown(text or plain, is_english or not re.search("[.,]", number))


def _general(size: Decimal, _pattern: str) -> str:
    return f"{float(size):.15g}"


def _digits(size: Decimal, pattern: str) -> str:
    pattern, _, exponent = pattern.upper().partition("E")
    before, point, after = pattern.partition(".")
    if exponent:
        return f"{float(size):.{len(after)}E}"
    # Each comma after the last digit stands for a thousand.
    size = size.scaleb(-3 * (len(before) - len(before.rstrip(","))))
    rounded = size.scaleb(len(after)).to_integral_value(ROUND_HALF_UP)
    whole, part = divmod(int(rounded), 10 ** len(after))
    digits = f"{whole:,}" if "," in before.rstrip(",") else str(whole)
    digits = digits.lstrip("0").rjust(before.count("0"), "0")
    decimals = str(part).zfill(len(after)).rstrip("0").ljust(after.count("0"), "0")
    return digits + point + decimals


def _fraction(size: Decimal, pattern: str) -> str:
    below = pattern.rpartition("/")[2]
    if below.isdecimal():
        parts, each = round(size * int(below)), int(below)
    else:
        parts, each = Fraction(size).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if " " not in pattern:
        return f"{parts}/{each}"
    whole, parts = divmod(parts, each)
    return f"{whole or ''} {parts}/{each}".strip() if parts else str(whole)


_NUMBERS = {"general": _general, "digits": _digits, "fraction": _fraction}
