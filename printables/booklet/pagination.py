"""Chooses where a rulebook's pages break, and how large to set it, so that every page is full."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from printables.booklet.bands import BETWEEN, Band, Column, Piece, piece, placed
from printables.booklet.flow import TOO_LONG, Placed, groups
from printables.drawing.geometry import Box, Size
from printables.errors import PrintError

_LARGEST, _STEP = 1.16, 0.04
_TRIES = 2
"""How many sizes that fit are compared."""
_FULL = 0.95
"""The share of its pages that a book can hope to fill, given where it may break."""
_SPLIT = 0.04
"""A split chapter is as bad as a fifth of a page empty. So is a stray passage."""


class Setting(NamedTuple):
    pages: list[Placed]
    scale: float
    """The boxes are for a page this much smaller, to be enlarged as it is drawn."""


class _Breaks(NamedTuple):
    badness: float
    pages: tuple[list[Piece], ...]


def typeset(
    bands: Callable[[float], Sequence[Band]], room: Size, grows: bool, even: bool = False
) -> Setting:
    """`bands` takes a width. The type grows to fill the fewest pages, or the fewest even number."""
    breaks = _Breaker(bands(room.width), room.height)
    fewest = breaks.fewest()
    count = len(fewest.pages) + (even and len(fewest.pages) % 2)
    used = sum(each.height - each.hole + BETWEEN for page in fewest.pages for each in page)
    scale = min(_LARGEST, sqrt(_FULL * count * room.height / used)) if grows else 1
    options = [(breaks.best(count) or fewest, 1.0)]
    while scale > 1 + _STEP / 2 and len(options) <= _TRIES:
        if way := _Breaker(bands(room.width / scale), room.height / scale).best(count):
            options.append((way, scale))
        scale -= _STEP
    way, scale = min(options, key=lambda option: option[0].badness - _SPLIT * option[1])
    box = Box(0, 0, room.width / scale, room.height / scale)
    return Setting([placed(page, box) for page in way.pages], scale)


def _groups(band: Band, height: float) -> Iterator[Column]:
    """What would stay together comes apart if no page could hold it."""
    for group in groups(band.blocks):
        if piece(band.head, [group], 1).height <= height:
            yield group
        else:
            yield from ([block] for block in group)


class _Breaker:
    """Weighs the places where pages might break. Only the pages that it must try are set."""

    def __init__(self, bands: Sequence[Band], height: float) -> None:
        self._bands, self._height = bands, height
        self._units = [
            (number, group) for number, band in enumerate(bands) for group in _groups(band, height)
        ]
        self._piece, self._page = cache(self._set_piece), cache(self._set_page)
        self.best = cache(self._best)

    def fewest(self) -> _Breaks:
        for count in range(1, len(self._units) + 1):
            if way := self.best(count):
                return way
        raise PrintError(TOO_LONG)

    def _best(self, count: int, start: int = 0) -> _Breaks | None:
        """For what follows this unit, on exactly so many pages."""
        if count == 1:
            return self._page(start, len(self._units))
        ways = []
        for stop in range(start + 1, len(self._units)):
            if not (page := self._page(start, stop)):
                break
            if rest := self.best(count - 1, stop):
                ways.append(_Breaks(page.badness + rest.badness, page.pages + rest.pages))
        return min(reversed(ways), key=lambda way: way.badness, default=None)

    def _set_page(self, start: int, stop: int) -> _Breaks | None:
        height, opens = self._height, self._opens
        runs = [list(run) for _, run in groupby(range(start, stop), lambda at: self._units[at][0])]
        page = [self._piece(run[0], run[-1] + 1) for run in runs]
        spare = height - sum(each.height + BETWEEN for each in page) + BETWEEN
        if spare < 0:
            return None
        empty = max(spare - sum(each.give for each in page), spare / 3)
        holes = sum((2 * each.hole / height) ** 2 for each in page)
        strays = sum(not (opens(at) and opens(at + 1)) for at, *more in runs if not more)
        splits = (not opens(stop)) + strays
        return _Breaks((empty / height) ** 2 + holes + _SPLIT * splits, (page,))

    def _set_piece(self, start: int, stop: int) -> Piece:
        band = self._bands[self._units[start][0]]
        head = band.head if self._opens(start) else None
        return piece(head, [group for _, group in self._units[start:stop]], band.columns)

    def _opens(self, at: int) -> bool:
        """Whether a band begins here."""
        return at in (0, len(self._units)) or self._units[at - 1][0] != self._units[at][0]
