"""Finished games as the league sees them: who came where."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from referee.core.earned import ranks
from referee.store.history import History, Listing
from referee.store.merges import People
from referee.store.paper import PaperResult
from referee.store.summary import Summary


class Entrant(NamedTuple):
    """A person, or a computer player at one level. Those are never the same, whatever the name."""

    key: str
    level: str = ""


class Placing(NamedTuple):
    name: str
    place: int
    won: bool
    level: str = ""
    left: bool = False
    score: int | None = None
    side: str = ""

    @property
    def who(self) -> Entrant:
        return Entrant(self.name.casefold(), self.level)


class Result(NamedTuple):
    id: str
    game: str
    finished: float
    placings: tuple[Placing, ...]
    """The first place first."""
    summary: Summary | None = None
    """None for a game on paper."""

    @property
    def with_bots(self) -> bool:
        return bool(self.summary and self.summary.with_bots)

    @property
    def counts(self) -> bool:
        is_earned = not (self.summary and (self.summary.assisted or self.summary.called_off))
        return is_earned and len(self.placings) > 1


def results(history: History) -> list[Result]:
    """Every game that counts, the earliest first, with merged names as one."""
    people = history.merges.people()
    return [_merged(result, people) for result in as_saved(history) if result.counts]


def as_saved(history: History) -> list[Result]:
    """Every finished game, the earliest first."""
    papers = history.paper.all()
    replaced = {game.id for paper in papers if (game := history.find(paper.id))}
    found = [
        _on_screen(game, summary) for game, summary in history.results() if game.id not in replaced
    ]
    found += map(_on_paper, papers)
    return sorted(found, key=lambda result: (result.finished, result.id))


def _on_screen(game: Listing, summary: Summary) -> Result:
    summary = summary if summary.is_placed else summary.placed_by_score()
    return Result(game.id, game.game, game.updated, _in_order([*_placings(summary)]), summary)


def _placings(summary: Summary) -> Iterator[Placing]:
    for p in summary.players:
        won = p.won and not summary.called_off
        yield Placing(p.name, p.place, won, p.level, p.left, p.score, p.side)
        if p.walked_out:
            yield Placing(p.name, len(summary.players) + 1, False, left=True, side=p.side)


def _on_paper(paper: PaperResult) -> Result:
    placings = [Placing(p.name, p.place, p.place == 1, score=p.score) for p in paper.players]
    return Result(paper.id, paper.game, paper.finished, _in_order(placings))


def _in_order(placings: Sequence[Placing]) -> tuple[Placing, ...]:
    places = zip(placings, ranks([placing.place for placing in placings]), strict=True)
    return (*sorted((each._replace(place=n) for each, n in places), key=lambda each: each.place),)


def _merged(result: Result, people: People) -> Result:
    persons = iter(people.at_one_table([each.name for each in result.placings if not each.level]))
    placings = (p if p.level else p._replace(name=next(persons)) for p in result.placings)
    return result._replace(placings=(*placings,))


def names(games: Iterable[Result]) -> dict[Entrant, str]:
    """As each was last spelt."""
    return {placing.who: placing.name for game in games for placing in game.placings}
