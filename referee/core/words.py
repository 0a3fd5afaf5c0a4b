"""Small pieces of English, for the workshop and the commands. Players read messages."""

from collections.abc import Sequence


def count(number: int, one: str, many: str = "") -> str:
    """ "1 die", "2 dice"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """ "Ann, Bo and Cy"."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"
