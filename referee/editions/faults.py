"""What is wrong with an edition, and where."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.core.errors import FoodCourtError
from referee.core.words import count

MOST_SHOWN = 200


class Fault(NamedTuple):
    message: str
    file: str = ""
    row: int | None = None
    """As a spreadsheet numbers it; in the TOML file, the line."""
    column: str = ""
    table: str = ""
    line: int | None = None
    """An index into the table as the edition leaves it, for the editor."""

    def __str__(self) -> str:
        row, column = ("line", "setting") if ".toml" in self.file.lower() else ("row", "column")
        column = "setting" if self.file.lower().endswith("sheet “edition”") else column
        place = [self.file, self.row and f"{row} {self.row}"]
        place.append(self.column and f"{column} {quoted(self.column)}")
        where = ", ".join(part for part in place if part)
        text = f"{where}: {self.message}" if where else self.message
        # A file's name could otherwise send commands to a terminal.
        return re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", text.strip())


@dataclass
class Findings:
    problems: list[Fault] = field(default_factory=list)
    """Any one of these refuses the edition."""
    unprintable: list[Fault] = field(default_factory=list)
    """Pictures that stop the printing, but no game."""
    warnings: list[Fault] = field(default_factory=list)
    hints: list[Fault] = field(default_factory=list)
    """Likely causes, worth saying only if there are problems."""
    doubts: list[Fault] = field(default_factory=list)
    """The warnings that a table may not be read as its author meant. Every command says them."""

    def doubt(self, fault: Fault) -> None:
        self.doubts.append(fault)
        self.warnings.append(fault)


class UnreadableError(FoodCourtError):
    """A file or a cell cannot be read. Whoever catches it knows which."""

    def __init__(self, message: str, row: int | None = None) -> None:
        super().__init__(message)
        self.row = row


class EditionError(FoodCourtError):
    """Every problem at once, a line each."""

    def __init__(self, name: str, problems: Sequence[Fault], hints: Sequence[Fault] = ()) -> None:
        lines = [f"The edition {quoted(name)} has {count(len(problems), 'problem')}:"]
        lines += [f"  {problem}" for problem in problems[:MOST_SHOWN]]
        if len(problems) > MOST_SHOWN:
            lines.append(f"  … and {len(problems) - MOST_SHOWN:,} more.")
        super().__init__("\n".join([*lines, *map(str, hints)]))
        self.problems = tuple(problems)


def quoted(text: str) -> str:
    return f"“{text}”" if len(text) <= 60 else f"“{text[:56]}…”"
