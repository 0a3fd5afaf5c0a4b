"""Who is reading just now: their language, and what the players are called today."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, NamedTuple, ParamSpec, Self, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    translations: Mapping[tuple[str, str], str] = field(default_factory=dict, repr=False)
    """By the English, and its context."""
    plural: Callable[[int], int] = lambda n: int(n != 1)
    """Which of a word's forms goes with a number."""


ENGLISH = Language("en")


class Name(str):
    """A player's. In a message, it follows a change of name.

    It equals the plain text, so a cache that takes one is `typed`, and takes the seat too.
    """

    seat: int

    def __new__(cls, name: str, seat: int = 0) -> Self:
        made = super().__new__(cls, name)
        made.seat = seat
        return made


class Reader(NamedTuple):
    language: Language = ENGLISH
    is_on_screen: bool = False
    """A browser needs right-to-left names isolated. A file, a terminal or paper does not."""
    names: Sequence[str] = ()


READER = ContextVar("reader", default=Reader())  # noqa: B039


def language() -> Language:
    return READER.get().language


@contextmanager
def speaking(language: Language, on_screen: bool = False) -> Iterator[None]:
    token = READER.set(Reader(language, on_screen))
    try:
        yield
    finally:
        READER.reset(token)


def call_them(names: Sequence[str]) -> None:
    """The players, by seat, until this `speaking` ends."""
    READER.set(READER.get()._replace(names=names))


def per_language(make: Callable[P, T]) -> Callable[P, T]:
    """A cache, for what has words in it. Those must name no player."""

    @lru_cache(maxsize=256)
    def cached(_language: Language, *args: Any, **named: Any) -> T:
        return make(*args, **named)

    @wraps(make)
    def in_this_language(*args: P.args, **named: P.kwargs) -> T:
        return cast(Callable[..., T], cached)(READER.get().language, *args, **named)

    return in_this_language
