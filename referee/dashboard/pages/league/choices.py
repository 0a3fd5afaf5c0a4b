"""Which games a device's league is made of."""

from collections.abc import Iterable
from datetime import date, timedelta

from referee.core.errors import FoodCourtError
from referee.dashboard.parts.taps import Tap
from referee.games import all_games
from referee.league.results import Result
from referee.play.drafts import Draft
from referee.text import Message, Text

SUBJECT = "league"
"""Of the draft, and the topic that is told of a merge."""
EVERY_GAME = "all"
GAMES: dict[str, Text] = {
    EVERY_GAME: Message("All games"),
    **{game.id: game.title for game in all_games()},
}
SPANS = {
    "all": Message("All time"),
    "year": Message("This year"),
    "month": Message("Last 30 days"),
    "today": Message("Today"),
    "dates": Message("Choose dates"),
}
VIEWS = {
    "standings": Message("Standings"),
    "rivals": Message("Head to head"),
    "games": Message("Games"),
    "names": Message("Names"),
}
_EARLIEST, _LATEST = date(1971, 1, 1), date(2199, 12, 31)


def day_in(tap: Tap, field: str) -> date | None:
    if not (text := tap.fields.get(field, "").strip()):
        return None
    try:
        day = date.fromisoformat(text)
    except ValueError as error:
        why = Message("“{text}” is not a date. Write it as 2026-12-31.", text=text[:20])
        raise FoodCourtError(why) from error
    if not _EARLIEST <= day <= _LATEST:
        raise FoodCourtError(
            Message(
                "Choose a day between {first} and {last}.", first=_EARLIEST.year, last=_LATEST.year
            )
        )
    return day


class Choices(Draft):
    game: str = EVERY_GAME
    span: str = "all"
    first: date | None = None
    last: date | None = None
    bots: bool = True

    def days(self, today: date) -> tuple[date, date]:
        """The first and the last that count."""
        if self.span == "dates":
            return self.first or date.min, self.last or date.max
        starts = {"year": date(today.year, 1, 1), "month": today - timedelta(29), "today": today}
        return (starts[self.span], today) if self.span in starts else (date.min, date.max)

    def among(self, games: Iterable[Result]) -> tuple[Result, ...]:
        first, last = self.days(date.today())
        return tuple(
            game
            for game in games
            if self.game in (EVERY_GAME, game.game)
            and (self.bots or not game.with_bots)
            and first <= date.fromtimestamp(game.finished) <= last
        )
