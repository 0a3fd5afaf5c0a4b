"""Small pieces of the rulings' English."""

from collections.abc import Sequence


def count(number: int, one: str, many: str = "") -> str:
    """ "1 die", "2 dice"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """ "Ann, Bo and Cy"."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10)
    return f"{place}{ending or 'th'}"


def number(value: int) -> str:
    """With a real minus sign."""
    return str(value) if value >= 0 else f"−{-value}"
