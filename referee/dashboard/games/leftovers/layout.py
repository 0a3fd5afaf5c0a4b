"""Where the fridge's slots go. All are one size, which changes only if a shuffle needs more."""

from functools import lru_cache
from typing import NamedTuple

_PHONE_COLUMNS = 6
_COLUMNS = range(6, 14)
"""On a tablet. One more would make a slot narrower than a finger."""
_WIDTH, _HEIGHT, _EDGE, _WORDS = 690, 590, 22, 44
"""About what a tablet has room for either way up, and what a label and a food's words take."""


class Layout(NamedTuple):
    columns: int
    rows: tuple[int, ...]
    """By place. The drawers stand side by side, so they have the same."""
    across: tuple[int, ...]


@lru_cache(maxsize=256)
def layouts(widths: tuple[int, ...], shelves: int) -> tuple[Layout, Layout]:
    """For a tablet, the one with the largest pictures; and for a phone."""
    slots = tuple(max(1, width) for width in widths)

    def picture(layout: Layout) -> float:
        height = (_HEIGHT - _EDGE * (shelves + 1)) / sum(layout.rows[: shelves + 1])
        return min(_WIDTH / layout.columns, height - _WORDS)

    tablet = max((_layout(slots, shelves, columns) for columns in _COLUMNS), key=picture)
    return tablet, _layout(slots, shelves, _PHONE_COLUMNS)


def _layout(slots: tuple[int, ...], shelves: int, columns: int) -> Layout:
    drawers, deep = slots[shelves:], 1
    while sum(-(-each // deep) for each in drawers) > columns:
        deep += 1
    rows = (*(-(-each // columns) for each in slots[:shelves]), *[deep] * len(drawers))
    return Layout(columns, rows, tuple(-(-n // down) for n, down in zip(slots, rows, strict=True)))
