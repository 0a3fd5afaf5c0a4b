"""What stops a print job."""

from collections.abc import Iterator
from contextlib import contextmanager

from referee.core.errors import FoodCourtError
from referee.text import Text


class PrintError(FoodCourtError):
    """The kit cannot be made as asked. Nothing has been written."""

    def __init__(self, message: str, *, words: str = "", character: str = "") -> None:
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
        error.args, error.words = (f"{what}: {error}",), error.words or words
        raise


def excerpt(text: str) -> str:
    return f"“{text}”" if len(text) <= 40 else f"“{text[:36]}…”"
