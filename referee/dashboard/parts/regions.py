"""A frame is named regions, one inside another. Only those that a tab lacks are drawn and sent.

In its parent's markup, a region leaves a `<template>` with its name. regions.js puts it there.
"""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVarTuple

import htpy as h
from htpy import Node

from referee.core.right_of_way import give_way

Facts = TypeVarTuple("Facts")
_MOST_ABSENT = 30


@dataclass(frozen=True, slots=True)
class Region:
    name: str
    draw: Callable[..., Node]
    facts: tuple[Any, ...]
    is_inline: bool = False

    def __html__(self) -> str:
        parent = _parent.get()
        return parent.place(self) if parent else self.markup()

    def iter_chunks(self, _context: object = None) -> Iterator[str]:
        """htpy looks for this first, and for `__html__` only by a slow check."""
        yield self.__html__()

    def markup(self) -> str:
        return str(h.fragment[self.draw(*self.facts)])


def region(name: str, draw: Callable[[*Facts], Node], *facts: *Facts) -> Region:
    """One element, or none. It is redrawn only if its facts differ, so it must use no others."""
    return Region(name, draw, facts)


def part(name: str, element: Node) -> Region:
    """A region that is always drawn, and is sent only if it differs."""
    return Region(name, _as_it_is, (element,))


def piece(name: str, draw: Callable[[*Facts], Node], *facts: *Facts) -> Region:
    """Any markup. It is redrawn as a region is, but is sent as part of the region around it."""
    return Region(name, draw, facts, is_inline=True)


def _as_it_is(element: Node) -> Node:
    return element


class _Drawn(NamedTuple):
    region: Region | None
    markup: str
    inside: dict[str, "_Drawn"]


_NOTHING = _Drawn(None, "", {})


class Regions:
    """What one tab has been sent."""

    def __init__(self) -> None:
        self._whole = _NOTHING

    def changed(self, page: Node) -> dict[str, str]:
        """The markup of each that differs, by its path. The page's own path is empty."""
        changed: dict[str, str] = {}
        self._whole = _draw(part("", page), "", self._whole, changed)
        return changed


class _Parent(NamedTuple):
    """The region that is being drawn."""

    path: str
    before: dict[str, _Drawn]
    now: dict[str, _Drawn]
    changed: dict[str, str]

    def place(self, child: Region) -> str:
        name = child.name
        while name in self.now:
            name += "+"
        path, was = f"{self.path}/{name}", self.before.get(name, _NOTHING)
        self.now[name] = drawn = _draw(child, path, was, self.changed)
        if child.is_inline:
            return drawn.markup
        return drawn.markup and f'<template id="{path}"></template>'


_parent = ContextVar[_Parent | None]("parent", default=None)


def _draw(region: Region, path: str, was: _Drawn, changed: dict[str, str]) -> _Drawn:
    if region == was.region:
        return was
    give_way()
    token = _parent.set(parent := _Parent(path, was.inside, {}, changed))
    try:
        markup = region.markup()
    finally:
        _parent.reset(token)
    if markup and markup != was.markup and not region.is_inline:
        changed[path] = markup
    # Questions come round again, and the tab keeps all that it was sent.
    absent = [each for each in was.inside.items() if each[0] not in parent.now][-_MOST_ABSENT:]
    return _Drawn(region, markup, dict(absent) | parent.now)
