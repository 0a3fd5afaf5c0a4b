"""Chooses where a rulebook's pages break, and how large to set it, so that every page is full."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from printables.booklet.bands import BETWEEN, Band, Column, Piece, piece, placed
from printables.booklet.flow import Placed, groups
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
    ways = _ways(bands(room.width), room.height)
    if not ways:
        raise PrintError("a passage is too long to fit on a page. Shorten it.")
    fewest = min(ways)
    count = fewest + (even and fewest % 2)
    used = sum(each.height - each.hole + BETWEEN for page in ways[fewest].pages for each in page)
    scale = min(_LARGEST, sqrt(_FULL * count * room.height / used)) if grows else 1
    options = [(ways.get(count, ways[fewest]), 1.0)]
    while scale > 1 + _STEP / 2 and len(options) <= _TRIES:
        if way := _ways(bands(room.width / scale), room.height / scale).get(count):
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


def _ways(bands: Sequence[Band], height: float) -> dict[int, _Breaks]:
    """The best breaks for the least number of pages, and for one more."""
    units = [
        (number, group) for number, band in enumerate(bands) for group in _groups(band, height)
    ]

    def opens(at: int) -> bool:
        return at in (0, len(units)) or units[at - 1][0] != units[at][0]

    @cache
    def part(start: int, stop: int) -> Piece:
        band = bands[units[start][0]]
        head = band.head if opens(start) else None
        return piece(head, [group for _, group in units[start:stop]], band.columns)

    def pages_from(start: int) -> Iterator[tuple[int, list[Piece], float]]:
        for stop in range(start + 1, len(units) + 1):
            runs = [list(run) for _, run in groupby(range(start, stop), lambda at: units[at][0])]
            page = [part(run[0], run[-1] + 1) for run in runs]
            spare = height - sum(each.height + BETWEEN for each in page) + BETWEEN
            if spare < 0:
                return
            empty = max(spare - sum(each.give for each in page), spare / 3)
            holes = sum((2 * each.hole / height) ** 2 for each in page)
            strays = sum(not (opens(at) and opens(at + 1)) for at, *more in runs if not more)
            splits = (not opens(stop)) + strays
            yield stop, page, (empty / height) ** 2 + holes + _SPLIT * splits

    best: list[dict[int, _Breaks]] = [{0: _Breaks(0, ())}, *({} for _ in units)]
    for start, so_far in enumerate(best):
        useful = [so_far[count] for count in sorted(so_far)[:2]]
        for stop, page, badness in pages_from(start) if useful else ():
            for before in useful:
                way = _Breaks(before.badness + badness, (*before.pages, page))
                if way.badness <= best[stop].get(len(way.pages), way).badness:
                    best[stop][len(way.pages)] = way
    return best[-1]
