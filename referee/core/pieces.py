"""The real pieces on a table, and the difference between two positions of them."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.core.moves import Value
from referee.text import Text


class Piece(NamedTuple):
    """Every device is told of it, so it holds only what an onlooker may know."""

    kind: str
    id: Value
    where: tuple[Value, ...]


class Shift(NamedTuple):
    """A piece that is not as the table was last told. One that is off the table is nowhere: ()."""

    kind: str
    id: Value
    was: tuple[Value, ...]
    now: tuple[Value, ...]


class Whereabouts(NamedTuple):
    """What should be in one part of the real table."""

    place: Text
    pieces: tuple[Text, ...]


def shifts(told: Iterable[Piece], now: Iterable[Piece]) -> list[Shift]:
    before, after = ({piece[:2]: piece.where for piece in pieces} for pieces in (told, now))
    found = (Shift(*key, before.get(key, ()), after.get(key, ())) for key in after | before)
    return [shift for shift in found if shift.was != shift.now]
