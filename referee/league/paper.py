"""Checking a result that was played on paper."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, NamedTuple
from unicodedata import normalize

from referee.core.earned import ranks
from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.core.moves import MOST
from referee.core.names import check_different, clean_name
from referee.store.paper import PaperSeat
from referee.text import Message


class Written(NamedTuple):
    """One player's line, as it was typed."""

    name: str = ""
    score: str = ""
    place: int = 0


def seats(game: Game[Any, Any], lines: Sequence[Written]) -> tuple[PaperSeat, ...]:
    """Those with a place come first. The rest follow by score, or else share the next place."""
    lines = [line for line in lines if line.name.strip() or line.score.strip() or line.place]
    game.check_seats(len(lines))
    names = [clean_name(line.name, FoodCourtError) for line in lines]
    check_different(names, FoodCourtError)
    scores = [_score(name, line.score) for name, line in zip(names, lines, strict=True)]
    unplaced = [score for line, score in zip(lines, scores, strict=True) if not line.place]
    is_by_score = None not in unplaced
    if not is_by_score and (len(unplaced) == len(lines) or any(s is not None for s in unplaced)):
        raise FoodCourtError(
            Message("Give everyone a score, or tap the places, starting with the winner.")
        )
    if unplaced and len(unplaced) < len(lines) and all(line.place != 1 for line in lines):
        raise FoodCourtError(Message("Tap 1st for the winner too."))
    order = [
        (False, line.place) if line.place else (True, -(score or 0))
        for line, score in zip(lines, scores, strict=True)
    ]
    rows = zip(names, ranks(order), scores, strict=True)
    return tuple(PaperSeat(name=name, place=place, score=score) for name, place, score in rows)


def _score(name: str, typed: str) -> int | None:
    if not (text := normalize("NFKC", typed).strip().replace("−", "-")):
        return None
    if not text.removeprefix("-").isdecimal() or len(text) >= len(str(MOST)):
        raise FoodCourtError(
            Message(
                "{name}’s score, “{text}”, has to be a whole number.", name=name, text=text[:20]
            )
        )
    return int(text)


def finished(day: date, was: float = 0) -> float:
    """When in that day it counts as played. Ratings depend on the order, so an edit keeps it."""
    if day > date.today():
        raise FoodCourtError(Message("That day has not come yet."))
    if was and date.fromtimestamp(was) == day:
        return was
    # Results that are entered one after another keep their order.
    return datetime.combine(day, datetime.now().time()).timestamp()
