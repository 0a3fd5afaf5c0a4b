"""The tables, able to say what is wrong with them."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from referee.core.content import SPARE_SYMBOLS, Belongings, Problem
from referee.games.lunch_rush.problems import problems
from referee.games.lunch_rush.tables import Tables


class LunchRushContent(Tables):
    belongings: ClassVar[Mapping[str, Belongings]] = {
        "restaurants": Belongings(("cards", "foils"), {"symbol": SPARE_SYMBOLS}, roles=("suit",))
    }

    def problems(self) -> Iterator[Problem]:
        return problems(self)
