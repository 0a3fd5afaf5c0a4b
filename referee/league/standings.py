"""The league's table for some games: ratings, placings, and who finished ahead of whom."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from referee.core.computers import LEVEL_NAMES
from referee.league.results import Entrant, Result, names
from referee.text import _

START = 1000
_POINTS = 20
"""For each of openskill's own, which are too few to show as whole numbers."""


class Step(NamedTuple):
    """One player's game, and their rating after it."""

    finished: float
    place: int
    rating: int


class Meetings(NamedTuple):
    ahead: int
    level: int
    behind: int

    @property
    def share(self) -> float:
        """Finishing level counts as half."""
        return (self.ahead + self.level / 2) / sum(self)


@dataclass
class Line:
    who: Entrant
    name: str
    label: str = ""
    """Marks a computer, and is nobody else's."""
    rank: int | None = None
    """Among people. A computer has none."""
    won: Counter[str] = field(default_factory=Counter)
    """By game."""
    steps: list[Step] = field(default_factory=list)

    @property
    def wins(self) -> int:
        return self.won.total()

    @property
    def rating(self) -> int:
        return self.steps[-1].rating

    @property
    def change(self) -> int:
        """From their last game."""
        return self.rating - (self.steps[-2].rating if len(self.steps) > 1 else START)

    @property
    def places(self) -> Counter[int]:
        return Counter(step.place for step in self.steps)

    @property
    def average_place(self) -> float:
        return sum(step.place for step in self.steps) / len(self.steps)


class Standings(NamedTuple):
    games: Sequence[Result]
    lines: dict[Entrant, Line]
    """People by rating, and then computers."""
    meetings: dict[tuple[Entrant, Entrant], Meetings]

    def rivals(self, who: Entrant) -> list[tuple[Line, Meetings]]:
        """Those most often met first."""
        met = [(line, self.meetings.get((who, other))) for other, line in self.lines.items()]
        return sorted(((line, m) for line, m in met if m), key=lambda each: -sum(each[1]))


def standings(games: Sequence[Result]) -> Standings:
    """Everyone starts level at the first of these games."""
    lines = {who: Line(who, name) for who, name in names(games).items()}
    # Plackett-Luce, the library's usual model, gives third place as much as a shared win.
    model = BradleyTerryFull()
    skills = {who: model.rating() for who in lines}
    for game in games:
        teams = [[skills[placing.who]] for placing in game.placings]
        rated = model.rate(teams, ranks=[placing.place for placing in game.placings])
        for placing, (skill,) in zip(game.placings, rated, strict=True):
            skills[placing.who], line = skill, lines[placing.who]
            rating = round(START + _POINTS * skill.ordinal())
            line.steps.append(Step(game.finished, placing.place, rating))
            line.won[game.game] += placing.won
    return Standings(games, _ranked(list(lines.values())), _meetings(games))


def _ranked(lines: list[Line]) -> dict[Entrant, Line]:
    lines.sort(key=lambda line: (bool(line.who.level), -line.rating, -line.wins, line.who.key))
    ranks: dict[int, int] = {}
    labels: set[str] = set()
    for position, line in enumerate(lines, 1):
        line.label = line.name
        if not (level := line.who.level):
            line.rank = ranks.setdefault(line.rating, position)
        # A person may be called "Ann (computer)".
        while level and (line.label == line.name or line.label in labels):
            line.label = _as_computer(line.label, level)
        labels.add(line.label)
    return {line.who: line for line in lines}


def _as_computer(name: str, level: str) -> str:
    if level in LEVEL_NAMES:
        return _("{name} ({level} computer)", name=name, level=LEVEL_NAMES[level])
    return _("{name} (computer)", name=name)


def _meetings(games: Sequence[Result]) -> dict[tuple[Entrant, Entrant], Meetings]:
    counts: dict[tuple[Entrant, Entrant], list[int]] = {}
    for game in games:
        for one, other in permutations(game.placings, 2):
            outcome = (one.place >= other.place) + (one.place > other.place)
            counts.setdefault((one.who, other.who), [0, 0, 0])[outcome] += 1
    return {pair: Meetings(*each) for pair, each in counts.items()}
