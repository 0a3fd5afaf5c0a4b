"""The tables, able to say what is wrong with them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from referee.core.content import SPARE_SYMBOLS, Cells, LinkedRows, Problem
from referee.games.takeover import refitting
from referee.games.takeover.layout import square_name
from referee.games.takeover.problems import problems
from referee.games.takeover.tables import COLOURED, KEPT, MOVING, Tables
from referee.text import Message

_UNCOUNTED = ("to-europe", "to-home", *KEPT)
_MASCOTS = ("pretzel", "sausage", "pancake", "pie", "bagel", "muffin", "curry", "steak")
_LOOKS = {
    "emblem": SPARE_SYMBOLS,
    "mascot": [f"foods/{food}-fresh" for food in _MASCOTS],
    "region": ("CO", "WA", "MN", "FL", "AZ", "MT", "KS", "VA"),
    "slogan": ("",),
}


class TakeoverContent(Tables):
    linked: ClassVar[Mapping[str, LinkedRows]] = {"chains": LinkedRows(("track",), _LOOKS)}

    @cached_property
    def called(self) -> tuple[Message, ...]:
        """Each square, as a ruling names it."""
        return tuple(map(square_name, self.squares))

    def problems(self) -> Iterator[Problem]:
        return problems(self)

    @classmethod
    def unused(cls, table: str, cells: Cells) -> Iterator[str]:
        if table == "track":
            yield from () if cells["kind"] == "europe" else ("name",)
            yield from () if cells["kind"] in COLOURED else ("chain",)
        elif table == "cards":
            yield from ("amount",) if cells["effect"] in _UNCOUNTED else ()
            yield from () if cells["effect"] in MOVING else ("acts",)

    @classmethod
    def copied(cls, table: str, cells: Cells) -> Cells:
        return refitting.copied(cells) if table == "track" else cells

    @classmethod
    def refitted(
        cls, table: str, before: Sequence[Cells], kept: Sequence[Cells], added: Sequence[Cells]
    ) -> list[Cells]:
        return refitting.refitted(before, kept, added)
