"""What Check says: problems, warnings and changes, each with a way to its row."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

import htpy as h
from htpy import Node

from referee import check
from referee.core.words import count
from referee.dashboard.pages.editor.changes import SETTINGS, title_of
from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.pages.editor.fields import heading, told
from referee.dashboard.pages.editor.previews import stamp
from referee.dashboard.parts.parts import button, dialog
from referee.dashboard.parts.taps import act
from referee.editions.faults import MOST_SHOWN, Fault
from referee.editions.library.summary import changed_settings, changes
from referee.editions.reader import Edition

_CHECKER = ThreadPoolExecutor(1)
_MOST_NAMED = 10
_ALL_CLEAR = "Every word fits, every picture is sharp enough to print, and simulated games end."


def report(editor: Editor, wake: Callable[[], None]) -> Node:
    edition = editor.edition
    if editor.problems:
        title = "Not playable yet" if edition.findings.problems else "Not ready to print"
        return dialog(title, _listed(editor, editor.problems, ".problems"))
    used = {edition.manifest, *edition.content.pictures, *edition.sources.values()}
    # Undo leaves pictures unused, and keeps them for when they are wanted again.
    in_files = [
        w for w in edition.findings.warnings if w.file in used or w.file not in edition.files
    ]
    slow = _slow_warnings(edition, wake)
    # One about the whole game, that it never ends, must not be lost among those about cells.
    warnings = sorted([*in_files, *editor.warnings, *(slow or ())], key=lambda w: bool(w.file))
    title = f"Playable, with {count(len(warnings), 'warning')}" if warnings else "Ready to play"
    return dialog(
        "Checking…" if slow is None else title,
        slow is None and h.p(".soft")["Playing a few games, and laying out the kit."],
        slow == [] and not warnings and h.p[_ALL_CLEAR],
        bool(warnings) and _listed(editor, warnings, ".problems.cautions"),
        h.h3["What it changes"],
        h.ul(".changed")[[h.li[line] for line in _changed(edition) or ["Nothing yet."]]],
    )


def problem_line(editor: Editor, fault: Fault, with_file: bool = False) -> Node:
    """With a way to the row that it is about."""
    table = fault.table or (SETTINGS if fault.column in editor.edited.settings else "")
    if table not in editor.tables:
        return h.li[h.p[str(fault)]]
    at = () if fault.line is None else (fault.line,)
    where = title_of(editor.edited, table, *at) if at else heading(table)
    place = with_file and fault.row and str(fault._replace(message="")).rstrip(":")
    text = told(fault)
    rest = text.removeprefix(where) if text.startswith(f"{where} ") else f": {text}"
    return h.li[
        h.p[h.b[where], rest, h.small(".soft")[place] if place else None],
        button("Show", act("show", table, *at), name=f"Show {where}"),
    ]


def _listed(editor: Editor, faults: list[Fault], css: str) -> Node:
    more = len(faults) - MOST_SHOWN
    return h.ul(css)[
        [problem_line(editor, fault, with_file=True) for fault in faults[:MOST_SHOWN]],
        more > 0 and h.li[h.p[f"… and {more:,} more."]],
    ]


def _changed(edition: Edition) -> list[str]:
    lines = [
        f"{heading(name)}: {verb} {line}"
        for name in edition.tables
        for verb, rows in changes(edition, name)._asdict().items()
        for line in (rows if verb == "changed" else [_briefly(rows)])
        if line
    ]
    return lines + [f"{heading(key)}: {value}" for key, value in changed_settings(edition).items()]


def _briefly(rows: list[str]) -> str:
    """A new restaurant brings a row for every card."""
    if len(rows) > _MOST_NAMED:
        return f"{len(rows):,} rows, from {rows[0]} to {rows[-1]}"
    return ", ".join(rows)


@lru_cache(maxsize=8)
def _checking(key: str) -> list[Future[list[Fault]]]:
    return []


def _slow_warnings(edition: Edition, wake: Callable[[], None]) -> list[Fault] | None:
    """None until they have been found, which is too slow for a tap; then `wake`."""
    started = _checking(stamp(edition))
    if not started:
        started.append(_CHECKER.submit(check.slow_warnings, edition))
    if started[0].done():
        return started[0].result()
    started[0].add_done_callback(lambda _: wake())
    return None
