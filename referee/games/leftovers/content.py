"""The tables, able to say what is wrong with them."""

from collections.abc import Iterator

from referee.core.content import Problem
from referee.games.leftovers.problems import problems
from referee.games.leftovers.tables import Tables


class LeftoversContent(Tables):
    def problems(self) -> Iterator[Problem]:
        return problems(self)
