"""The tables, able to say what is wrong with them."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Self

from referee.core.content import LinkedRows, Problem
from referee.games.leftovers.problems import left_out, problems
from referee.games.leftovers.tables import Tables

_MASCOTS = "pie macaroni curry tuna cabbage muffin onion melon bacon cake lemon egg"


class LeftoversContent(Tables):
    linked: ClassVar[Mapping[str, LinkedRows]] = {
        "armies": LinkedRows(
            ("recruits",), {"picture": [f"foods/{food}-spoiled" for food in _MASCOTS.split()]}
        ),
        "groups": LinkedRows(("names",), roles=("roll",)),
    }

    def problems(self) -> Iterator[Problem]:
        return problems(self)

    def warnings(self, usual: Self) -> Iterator[Problem]:
        return left_out(self, usual)
