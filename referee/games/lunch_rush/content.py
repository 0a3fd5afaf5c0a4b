"""The tables, able to say what is wrong with them."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from referee.core.content import SPARE_SYMBOLS, Cells, LinkedRows, Problem
from referee.games.lunch_rush.effects import EFFECTS
from referee.games.lunch_rush.problems import problems
from referee.games.lunch_rush.tables import Tables


class LunchRushContent(Tables):
    linked: ClassVar[Mapping[str, LinkedRows]] = {
        "restaurants": LinkedRows(("cards", "foils"), {"symbol": SPARE_SYMBOLS}, roles=("suit",))
    }

    def problems(self) -> Iterator[Problem]:
        return problems(self)

    @classmethod
    def unused(cls, table: str, cells: Cells) -> Iterator[str]:
        if table == "cards" and cells["kind"] == "joker":
            yield "value"
        counted: list[str] = [name for name, effect in EFFECTS.items() if effect.takes_amount]
        if table == "foils" and cells["effect"] not in counted:
            yield "amount"
