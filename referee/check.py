"""What Check finds beyond reading an edition: how it prints, and how it plays."""

from collections.abc import Iterable

from printables import proofs
from referee.core.content import Problem
from referee.editions.faults import Fault
from referee.editions.reader import Edition
from referee.lab.trial import endless


def problems(edition: Edition) -> list[Fault]:
    """Those of the reader stop everything. Once it has none, these stop only the printing."""
    if edition.findings.problems:
        return [_at_its_row(edition, fault) for fault in edition.findings.problems]
    pictures = [_at_its_row(edition, fault) for fault in edition.findings.unprintable]
    return pictures + _placed(edition, proofs.clashes(edition.game.id, edition.content))


def quick_warnings(edition: Edition) -> list[Fault]:
    """The game's own, of an edition that can be played."""
    return _placed(edition, edition.content.warnings(edition.base.content))


def slow_warnings(edition: Edition) -> list[Fault]:
    """From playing a few games, and laying out the whole kit."""
    game, content = edition.game, edition.content
    played = [Fault(message)] if (message := endless(game, content)) else []
    return played + _placed(edition, proofs.warnings(game.id, content))


def _placed(edition: Edition, found: Iterable[Problem]) -> list[Fault]:
    faults = []
    for message, table, row, column in found:
        line = None if row is None else edition.tables[table][row].line
        file, number = (line.file, line.number) if line else (edition.sources.get(table, ""), None)
        faults.append(Fault(message, file, number, column, table, row))
    return faults


def _at_its_row(edition: Edition, fault: Fault) -> Fault:
    """A picture that cannot be read is put right in a row that names it."""
    if fault.table or fault.file not in edition.files:
        return fault
    for name, table in edition.schema.tables.items():
        columns = [column.name for column in table.columns.values() if column.kind == "picture"]
        for at, entry in enumerate(edition.tables[name]):
            for column in columns:
                if entry.values.get(column) == fault.file:
                    message = f"“{fault.file}” cannot be used. {fault.message}"
                    line = entry.line
                    return Fault(message, line.file, line.number, column, name, at)
    return fault
