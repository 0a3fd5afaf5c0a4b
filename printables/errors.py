"""What stops a print job."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from referee.core.errors import FoodCourtError
from referee.text import Message, Text


class PrintError(FoodCourtError):
    """The kit cannot be made as asked. Nothing has been written."""

    def __init__(self, message: Text, *, words: str = "", character: str = "") -> None:
        super().__init__(message)
        self.words = words
        """The text that could not be set, if any."""
        self.character = character
        """The one in it that the fonts lack, if that is why."""


@contextmanager
def naming(what: Text, words: str = "") -> Iterator[None]:
    """Say which card, sheet or words an error is about."""
    try:
        yield
    except PrintError as error:
        error.args = (Message("{what}: {trouble}", what=what, trouble=error.args[0]),)
        error.words = error.words or words
        raise


def naming_card(name: Text) -> AbstractContextManager[None]:
    return naming(Message("The card “{name}”", name=name))


def excerpt(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:36]}…"
