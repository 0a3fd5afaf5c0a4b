"""A record that grows with the game, for a state to hold."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar, overload

T = TypeVar("T")


class Trail(Sequence[T]):
    """Like a tuple, but a longer one shares the items before its last.

    A `Match` keeps every state, so a tuple that gained an item a move would be copied for each.
    The length and the last item are quick; anything else walks back from the end.
    """

    __slots__ = ("_length", "_links")

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._length = 0
        self._links: tuple[Any, ...] = ()
        """The last item, and the links before it."""
        for item in items:
            self._length, self._links = self._length + 1, (item, self._links)

    def plus(self, item: T) -> "Trail[T]":
        return self._linked(self._length + 1, (item, self._links))

    def with_last(self, item: T) -> "Trail[T]":
        """With this in place of the last item."""
        return self._linked(self._length, (item, self._links[1]))

    def _linked(self, length: int, links: tuple[Any, ...]) -> "Trail[T]":
        trail: Trail[T] = Trail()
        trail._length, trail._links = length, links
        return trail

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[T]:
        links = self._links
        while links:
            item, links = links
            yield item

    def __iter__(self) -> Iterator[T]:
        return reversed([*reversed(self)])

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...
    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        if isinstance(index, slice):
            return tuple(self)[index]
        back = range(self._length - 1, -1, -1)[index]
        return next(islice(reversed(self), back, None))

    # Python's own versions of these would recurse once for each link.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trail) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"Trail({list(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Trail, (tuple(self),)
