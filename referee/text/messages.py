"""The kinds of message."""

from collections.abc import Iterator
from html import escape
from typing import Any, TypeAlias, overload

from referee.text.wording import TABLES, looked_up, worded


class Message:
    """`str` gives its words. A `context` tells two meanings of the same English apart."""

    __slots__ = ("context", "template", "values")

    def __init__(self, template: str, context: str = "", /, **values: Any) -> None:
        self.template, self.context, self.values = template, context, values

    def __str__(self) -> str:
        return worded(self.template, self.context, self.values)

    def __html__(self) -> str:
        return escape(str(self))

    def iter_chunks(self, _context: object = None) -> Iterator[str]:
        """htpy looks for this first, and for `__html__` only by a slow check."""
        yield self.__html__()

    def having(self, **values: Any) -> "Message":
        made = object.__new__(Message)  # The rules do this at most moves, and it is twice as quick.
        made.template, made.context, made.values = self.template, self.context, self.values | values
        return made

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self._facts == other._facts

    def __hash__(self) -> int:
        return hash(self.template)

    def __repr__(self) -> str:
        return f"Message{self._facts!r}"

    @property
    def _facts(self) -> tuple[object, ...]:
        return self.template, self.context, self.values


Text: TypeAlias = Message | str
"""A plain string is shown as it is: nothing at all, a figure, or a user's own words."""


def _(template: str, context: str = "", /, **values: Any) -> str:
    """The words now. What the rules keep, or a module holds, has to be a `Message`."""
    return worded(template, context, values)


class _Term(Message):
    __slots__ = ()

    def __str__(self) -> str:
        return looked_up(self.template, TABLES)


def term(cell: str) -> Message:
    """A cell of a game's tables, such as a card's name. Only the built-in ones are translated."""
    return _Term(cell, TABLES)


class _Sentences(Message):
    __slots__ = ()

    def __str__(self) -> str:
        return " ".join(map(str, self.values["parts"]))

    def having(self, **values: Any) -> Message:
        parts = self.values["parts"]
        return _Sentences(
            "", parts=[p if isinstance(p, str) else p.having(**values) for p in parts]
        )


@overload
def sentences(first: Text, last: Message, /) -> Message: ...
@overload
def sentences(*parts: Text) -> Text: ...
def sentences(*parts: Text) -> Text:
    """One after another, less any that are empty."""
    said = [*filter(None, parts)]
    if len(said) < 2:
        return said[0] if said else ""
    made = object.__new__(_Sentences)
    made.template, made.context, made.values = "", "", {"parts": said}
    return made
