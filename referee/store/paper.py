"""The result of a game that was played without the referee."""

from pydantic import Field

from referee.store.encoding import LATEST
from referee.store.records import Frozen, Record


class PaperSeat(Frozen):
    name: str
    place: int = Field(ge=1)
    score: int | None = None


class PaperResult(Record):
    """At an evening, its id is the identity of the game whose place it takes."""

    game: str
    finished: float = Field(ge=0, le=LATEST)
    players: tuple[PaperSeat, ...]
