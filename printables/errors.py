"""What stops a print job."""

from collections.abc import Iterator
from contextlib import contextmanager

from referee.core.errors import FoodCourtError


class PrintError(FoodCourtError):
    """The kit cannot be made as asked. Nothing has been written."""


@contextmanager
def naming(what: str) -> Iterator[None]:
    """Say which card or sheet an error is about."""
    try:
        yield
    except PrintError as error:
        raise PrintError(f"{what}: {error}") from None


def excerpt(text: str) -> str:
    return f"“{text}”" if len(text) <= 40 else f"“{text[:36]}…”"
