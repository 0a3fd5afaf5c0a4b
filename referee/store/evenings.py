"""An evening: who is here, and a list of ordinary games. All else is worked out from those."""

import time

from pydantic import Field

from referee.core.setup import Setting
from referee.core.tabletop import Tabletop
from referee.store.encoding import LATEST
from referee.store.records import Frozen, Record
from referee.text import Message

CUP = Message("The Food Court Cup")


class Table(Frozen):
    people: tuple[str, ...]
    """By seat."""
    identity: str = ""
    """Of its game, once the round has started."""


class Round(Frozen):
    game: str
    edition: str = ""
    house_rules: dict[str, Setting] = {}  # noqa: RUF012
    """Those that were tapped."""
    minutes: int = 0
    tables: tuple[Table, ...] = ()
    ends: float = 0
    """When its clock runs out, if one is running."""

    @property
    def seconds_left(self) -> float | None:
        return max(0, self.ends - time.time()) if self.ends else None

    @property
    def has_started(self) -> bool:
        return any(table.identity for table in self.tables)


class Evening(Record):
    name: str = CUP.template
    planned: float = Field(ge=0, le=LATEST)
    here: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = Field(min_length=1)
    tabletop: Tabletop = Tabletop.DICE

    @property
    def title(self) -> str:
        """Until it is renamed, that is in the reader's language."""
        return str(CUP) if self.name == CUP.template else self.name

    @property
    def number(self) -> int:
        """Of the latest round to be seated, from 1; or 0."""
        return sum(bool(each.tables) for each in self.rounds)

    @property
    def round(self) -> Round:
        """That round, or else the first."""
        return self.rounds[max(0, self.number - 1)]

    def with_round(self, number: int, **fields: object) -> "Evening":
        rounds = (r.changed(**fields) if n == number else r for n, r in enumerate(self.rounds, 1))
        return self.changed(rounds=(*rounds,))
