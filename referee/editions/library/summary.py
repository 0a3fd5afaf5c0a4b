"""What an edition changes, in words."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import chain
from typing import NamedTuple, TypeAlias

from referee.core.words import count
from referee.editions.faults import quoted
from referee.editions.reader import Edition
from referee.editions.tables.cells import written
from referee.editions.tables.columns import Table, Value
from referee.editions.tables.encodings import readings
from referee.editions.tables.overlay import key_of, key_text

Rows: TypeAlias = Sequence[Mapping[str, Value]]


class Changes(NamedTuple):
    """To one table: a line for each row."""

    added: list[str]
    changed: list[str]
    removed: list[str]
    moved: list[str]

    def __str__(self) -> str:
        counts = [f"{len(rows)} {verb}" for verb, rows in self._asdict().items() if rows]
        return ", ".join(counts)


def changes(edition: Edition, name: str) -> Changes:
    table = edition.schema.tables[name]
    old, new = ([entry.values for entry in each.tables[name]] for each in (edition.base, edition))
    if old == new:
        return Changes([], [], [], [])
    places = {key_of(table, row): at for at, row in enumerate(old)}
    by_key = {
        at: places[key] for at, row in enumerate(new) if (key := key_of(table, row)) in places
    }
    if len(table.key) > 1 or table.columns[table.key[0]].kind != "number":
        return _changes(table, old, new, by_key)._replace(moved=_reordered(table, new, by_key))
    # One square less renumbers all those after it, and that is one change.
    readings = [_changes(table, old, new, pairs) for pairs in (by_key, _alike(table, old, new))]
    return min(readings, key=lambda found: sum(map(len, found)))


def _changes(table: Table, old: Rows, new: Rows, pairs: Mapping[int, int]) -> Changes:
    """`pairs` gives the old row that each new one is, by their places."""
    found, kept = Changes([], [], [], []), set(pairs.values())
    for at, row in enumerate(new):
        if at not in pairs:
            found.added.append(key_text(table, row))
        elif cells := _differences(table, old[pairs[at]], row):
            found.changed.append(f"{key_text(table, row)}: {cells}")
    found.removed.extend(key_text(table, row) for at, row in enumerate(old) if at not in kept)
    found.moved.extend(
        f"{key_text(table, old[pairs[at]])} to {key_text(table, new[at])}"
        for at in _out_of_turn(pairs)
        if key_of(table, old[pairs[at]]) != key_of(table, new[at])
    )
    return found


def _differences(table: Table, old: Mapping[str, Value], new: Mapping[str, Value]) -> str:
    return "; ".join(
        f"{column} {quoted(written(value))} to {quoted(written(new.get(column, '')))}"
        for column, value in old.items()
        if new.get(column) != value and not (column in table.key and isinstance(value, int))
    )


def _alike(table: Table, old: Rows, new: Rows) -> dict[int, int]:
    """Pairs rows by all but their numbers: in runs, then any that moved, then those edited."""
    was, now = (
        [tuple(row.get(c) for c in table.columns if c not in table.key) for row in rows]
        for rows in (old, new)
    )
    edits = SequenceMatcher(None, now, was, autojunk=False).get_opcodes()
    runs = [(kind, zip(range(a, b), range(c, d), strict=False)) for kind, a, b, c, d in edits]
    pairs = {at: place for kind, run in runs if kind == "equal" for at, place in run}
    spare = [place for place in range(len(old)) if place not in pairs.values()]
    moves = ((at, place) for at in range(len(new)) for place in spare if now[at] == was[place])
    for at, place in chain(moves, *(run for kind, run in runs if kind == "replace")):
        if at not in pairs and place not in pairs.values():
            pairs[at] = place
    return dict(sorted(pairs.items()))


def _reordered(table: Table, new: Rows, pairs: Mapping[int, int]) -> list[str]:
    return [key_text(table, new[at]) for at in _out_of_turn(pairs)]


def _out_of_turn(pairs: Mapping[int, int]) -> list[int]:
    """The new rows that are not in their old order."""
    places, rows = list(pairs.values()), list(pairs)
    edits = SequenceMatcher(None, places, sorted(places), autojunk=False).get_opcodes()
    return [at for kind, start, end, *_ in edits if kind != "equal" for at in rows[start:end]]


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
    if (encoding := edition.decoder.encoding) and (files := edition.decoder.unmarked.values()):
        sample = readings(files, [encoding])[encoding][0]
        yield f"  encoding: {encoding.name} ({encoding.title}), which reads {quoted(sample)}"
    if content.pictures:
        yield f"  pictures: {', '.join(content.pictures)}"
