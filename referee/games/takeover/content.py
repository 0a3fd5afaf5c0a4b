"""The tables, able to say what is wrong with them."""

from collections.abc import Iterator

from referee.core.content import Problem
from referee.games.takeover.problems import problems
from referee.games.takeover.tables import Tables


class TakeoverContent(Tables):
    def problems(self) -> Iterator[Problem]:
        return problems(self)
