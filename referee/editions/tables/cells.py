"""A cell's text as the value that its column wants, and back."""

import re
from collections.abc import Callable

from referee.core.errors import nearest
from referee.editions.faults import UnreadableError, quoted
from referee.editions.tables.colour_cells import colour_of, colour_words
from referee.editions.tables.columns import Column, Value
from referee.editions.text import check_intact, label
from referee.text.figures import number

# Spreadsheets write TRUE and FALSE in their own language.
_YES = {"yes", "y", "true", "t", "on", "x", "✓", "wahr", "vrai", "verdadero", "vero", "waar"}
_NO = {"no", "n", "false", "f", "off", "falsch", "faux", "falso", "onwaar"}
_WHOLE = re.compile(r"'?([+\-−–]?) ?(\d{1,12})(?:[.,](0*))?")
_FAILED_FORMULA = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|SPILL!|ERROR!)|#{4,}")
UNCALCULATED, DATE = "\x00formula", "\x00date "
"""What a workbook's cell holds in place of text; a date follows the second."""


def parse(column: Column, text: str) -> Value:
    """`text` is tidy. A picture's name is checked later, against the edition's files."""
    if not text:
        if column.default is None:
            raise UnreadableError(f"It is empty, and needs {expected(column)}.")
        return column.default
    if text == UNCALCULATED:
        raise UnreadableError("It is a formula with no saved result. Open and save the workbook.")
    if text.startswith(DATE):
        raise UnreadableError(
            f"The spreadsheet has made it a date or time, {text.removeprefix(DATE)}. "
            "Format the cell as text, and retype it."
        )
    if _FAILED_FORMULA.fullmatch(text):
        raise UnreadableError(f"{quoted(text)} is a spreadsheet’s error. Retype the cell.")
    check_intact(text)
    return _READERS.get(column.kind, _text)(column, text)


def expected(column: Column) -> str:
    if column.kind == "number":
        return f"a whole number from {number(column.least)} to {number(column.most)}"
    if column.kind == "choice":
        return f"one of {', '.join(filter(None, column.choices))}"
    if column.kind == "colour":
        return "a colour such as #2b62ad, crimson or rgb(20, 120, 60)"
    kinds = {"flag": "yes or no", "picture": "a picture"}
    return kinds.get(column.kind, "some text")


def fits(column: Column, text: str) -> bool:
    try:
        parse(column, text)
    except UnreadableError:
        return False
    return True


def stand_in(column: Column, text: str) -> Value | None:
    """What a faulty cell probably meant, so that the other checks can go on."""
    if column.kind == "choice":
        return nearest(text, column.choices, 0.6)
    return text if column.kind == "text" and text else None


def storable(text: str) -> str:
    """A workbook's date or bare formula must stay a fault once it is in a CSV file."""
    return "#VALUE!" if text.startswith((DATE, UNCALCULATED)) else text


def written(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _number(column: Column, text: str) -> int:
    scientific = re.fullmatch(r"-?\d([.,]\d{1,20})?e[+-]?0*\d", text, re.I)
    found = _WHOLE.fullmatch(repr(float(text.replace(",", "."))) if scientific else text)
    if not found:
        raise UnreadableError(f"{quoted(text)} is not {expected(column)}.")
    sign, digits, zeros = found.groups()
    value = int(digits) if sign in ("", "+") else -int(digits)
    if zeros == "000" and value:
        raise UnreadableError(
            f"{quoted(text)} could be {value} or {value}000. Type it without the separator."
        )
    if value < column.least:
        least = number(column.least) if column.least else "zero"
        raise UnreadableError(f"{number(value)} is below {least}. It must be {expected(column)}.")
    if value > column.most:
        raise UnreadableError(f"{value} is too high. It must be {expected(column)}.")
    return value


def _flag(column: Column, text: str) -> bool:
    word = re.sub(r"[.,]0+$", "", text.casefold())
    if word not in {*_YES, *_NO, "1", "0"}:
        raise UnreadableError(f"{quoted(text)} is not {expected(column)}.")
    return word in _YES or word == "1"


def _choice(column: Column, text: str) -> str:
    choices = [choice for choice in column.choices if choice]
    for choice in choices:
        if choice == text or label(choice) == label(text):
            return choice
    close = nearest(text, choices, 0.6)
    hint = f"Did you mean “{close}”?" if close else f"It must be {expected(column)}."
    raise UnreadableError(f"There is no {column.name} {quoted(text)}. {hint}")


def _colour(column: Column, text: str) -> str:
    if colour := colour_of(text):
        return colour
    close = nearest(text, colour_words(), 0.8)
    hint = f" Did you mean “{close}”?" if close else ""
    raise UnreadableError(f"{quoted(text)} is not {expected(column)}.{hint}")


def _text(column: Column, text: str) -> str:
    if len(text) > column.most:
        raise UnreadableError(f"It has {len(text)} characters, and may have {column.most}.")
    if not column.pattern or re.search(column.pattern, text):
        return text
    if re.search(column.pattern, text.lower()):
        return text.lower()
    plain = re.sub("[^a-z0-9]+", "-", text.lower()).strip("-")
    hint = f"Did you mean “{plain}”?" if re.search(column.pattern, plain) else column.description
    raise UnreadableError(f"{quoted(text)} has characters that this column cannot hold. {hint}")


_READERS: dict[str, Callable[[Column, str], Value]] = {
    "number": _number,
    "flag": _flag,
    "choice": _choice,
    "colour": _colour,
}
