"""What an edition changes, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.core.words import count
from referee.editions.cells import written
from referee.editions.faults import quoted
from referee.editions.overlay import key_of, key_text
from referee.editions.reader import Edition


class Changes(NamedTuple):
    """To one table: a line for each row."""

    added: list[str]
    changed: list[str]
    removed: list[str]

    def __str__(self) -> str:
        counts = [f"{len(rows)} {verb}" for verb, rows in self._asdict().items() if rows]
        return ", ".join(counts)


def changes(edition: Edition, name: str) -> Changes:
    table = edition.schema.tables[name]
    old = {key_of(table, e.values): e.values for e in edition.base.tables[name]}
    new = {key_of(table, e.values): e.values for e in edition.tables[name]}
    changed = [
        f"{key_text(table, row)}: "
        + "; ".join(
            f"{column} {quoted(written(value))} to {quoted(written(row.get(column, '')))}"
            for column, value in old[key].items()
            if row.get(column) != value
        )
        for key, row in new.items()
        if key in old and row != old[key]
    ]
    added = [key_text(table, row) for key, row in new.items() if key not in old]
    removed = [key_text(table, row) for key, row in old.items() if key not in new]
    return Changes(added, changed, removed)


def changed_settings(edition: Edition) -> dict[str, str]:
    usual = edition.base.settings
    return {k: v for k, v in edition.settings.items() if k != "name" and v != usual[k]}


def summary(edition: Edition) -> Iterator[str]:
    content = edition.content
    yield f"{quoted(content.name)} is an edition of {edition.game.title}, and can be played."
    for name, entries in edition.tables.items():
        found = changes(edition, name)
        source = f", from {edition.sources[name]}" if name in edition.sources else ""
        yield f"  {name}: {count(len(entries), 'row')}{source} ({str(found) or 'as built in'})"
        for verb, rows in found._asdict().items():
            yield from (f"    {verb} {row}" for row in rows)
    usual = edition.base.settings
    for name, value in changed_settings(edition).items():
        yield f"  {name}: {value} (built in: {usual[name]})"
    if content.pictures:
        yield f"  pictures: {', '.join(content.pictures)}"
