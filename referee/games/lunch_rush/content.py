"""The tables, able to say what is wrong with them."""

from collections.abc import Iterator

from referee.core.content import Problem
from referee.games.lunch_rush.problems import problems
from referee.games.lunch_rush.tables import Tables


class LunchRushContent(Tables):
    def problems(self) -> Iterator[Problem]:
        return problems(self)
