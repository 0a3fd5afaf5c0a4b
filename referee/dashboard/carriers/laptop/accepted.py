"""The language for an answer that is no frame."""

from contextlib import AbstractContextManager

from starlette.requests import Request

from referee.text import speaking
from referee.text.catalogues import best_for


def speaking_to(request: Request) -> AbstractContextManager[None]:
    """A browser lists its languages in the order that it prefers them."""
    accepted = request.headers.get("accept-language", "").split(",")
    return speaking(best_for(*(each.partition(";")[0].strip() for each in accepted)))
