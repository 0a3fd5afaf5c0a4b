"""An upload of one table: which edition it is for, how its letters read, and what it changes."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.core.recent import Recent
from referee.core.words import count
from referee.dashboard.pages import letters
from referee.dashboard.pages.editor.changes import with_rows
from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.pages.editor.fields import heading
from referee.dashboard.parts.parts import button, dialog, row
from referee.dashboard.parts.taps import Tap, act
from referee.dashboard.parts.visit import Visit
from referee.editions.faults import MOST_SHOWN, EditionError, Fault, UnreadableError
from referee.editions.limits import TABLE_BYTES
from referee.editions.reader import Edition
from referee.editions.tables.columns import schema_of
from referee.editions.tables.decoding import Decoder, UnnamedEncodingError
from referee.editions.tables.encodings import encoding_called, readings
from referee.editions.tables.lone_table import Laid, LoneTable
from referee.games import all_games

ACTIONS = ("upload-table", "encoding", "put-table")
_DIALOG = "table"
_ANY_BYTES = "mac-roman"
"""Serves to read a header, whose names are in plain letters."""


class _Held(NamedTuple):
    """An upload, while its dialog asks what to do with it."""

    name: str = ""
    data: bytes = b""
    encoding: str = ""

    def table(self, encoding: str) -> LoneTable:
        if not self.name:
            raise UnreadableError("The file is no longer here. Upload it again.")
        return LoneTable(self.name, self.data, Decoder(encoding_called(encoding)))


_uploads = Recent[str, _Held](8)
"""By the tap that brought each, which its dialog names."""


def is_open(visit: Visit) -> bool:
    return visit.dialog[:1] == (_DIALOG,) and len(visit.dialog) == 2


def _held(visit: Visit) -> _Held:
    return (is_open(visit) and _uploads.get(str(visit.dialog[1]))) or _Held()


def hold(visit: Visit, tap: Tap) -> None:
    _uploads.put(tap.id, _Held(tap.upload.name, tap.upload.read(TABLE_BYTES)))
    visit.dialog = (_DIALOG, tap.id)


def is_one(file_name: str) -> bool:
    return file_name.lower().endswith((".csv", ".tsv", ".txt"))


def which_edition(visit: Visit, editions: dict[str, Edition]) -> Node:
    """Those of the game whose table it is likeliest to be, or a new one."""
    held = _held(visit)
    try:
        lone = held.table(_ANY_BYTES)
        fits = {g.id: max(map(lone.fit, schema_of(g.id).tables.values())) for g in all_games()}
        if not (best := max(fits.values()))[0]:
            raise UnreadableError("Its first row does not name the columns of any game’s table.")
    except UnreadableError as error:
        return _refusal(str(Fault(str(error), held.name, error.row)))
    options = []
    for game in (game for game in all_games() if fits[game.id] == best):
        names = [name for name, each in editions.items() if each.game.id == game.id]
        options += [button(name, act("table-into", game.id, name)) for name in names]
        options.append(button(f"A new edition of {game.title}", act("table-into", game.id, "")))
    words = f"“{held.name}” is one table. Which edition should it go into?"
    return dialog("Upload a table", h.p[words], row(options))


def what_it_changes(visit: Visit, editor: Editor) -> Node:
    held = _held(visit)
    try:
        laid = _laid(held, editor)
    except UnnamedEncodingError:
        return dialog(
            "Which of these reads right?",
            h.p[f"“{held.name}” does not say how its letters were saved. Tap your own words."],
            h.div(".readings")[[letters.choice(*each) for each in readings([held.data]).items()]],
        )
    except UnreadableError as error:
        return _refusal(str(Fault(str(error), held.name, error.row)))
    except EditionError as error:
        return _refusal(*map(str, error.problems[:MOST_SHOWN]))
    left_out, table = len(laid.among_others) - len(laid.alone), heading(laid.table)
    return dialog(
        "Upload a table",
        h.p[f"“{held.name}” has {count(len(laid.alone), 'row')} for ", h.b[table], "."],
        left_out > 0 and h.p[f"It leaves out {count(left_out, 'row')} of this edition’s."],
        [h.p(".caution")[str(caution)] for caution in laid.cautions[:MOST_SHOWN]],
        row(
            button("Keep those too" if left_out else "Put it in", act("put-table"), "primary"),
            left_out > 0 and button("Delete those", act("put-table", "alone"), "danger"),
        ),
    )


def take(visit: Visit, editor: Editor, tap: Tap) -> None:
    if tap.action == "upload-table":
        hold(visit, tap)
    elif tap.action == "encoding" and is_open(visit):
        _uploads.put(str(visit.dialog[1]), _held(visit)._replace(encoding=tap.text()))
    elif tap.action == "put-table":
        with editor.library.lock:
            editor.read()
            _put(_held(visit), editor, is_alone=tap.text() == "alone")
        visit.dialog = ()


def _put(held: _Held, editor: Editor, is_alone: bool) -> None:
    try:
        laid = _laid(held, editor)
    except UnreadableError as error:
        raise FoodCourtError(str(error)) from error
    is_whole = is_alone or len(laid.alone) == len(laid.among_others)
    after = with_rows(editor.edited, laid.table, laid.alone if is_whole else laid.among_others)
    editor.show(laid.table)
    editor.change(f"uploading {held.name}", after, None)


def _laid(held: _Held, editor: Editor) -> Laid:
    lone, tables = held.table(held.encoding or editor.edited.encoding), editor.edited.schema.tables
    table = max(tables.values(), key=lambda each: (lone.fit(each), each.name == editor.table))
    return lone.over(table, editor.edited.tables[table.name])


def _refusal(*lines: str) -> Node:
    return dialog("Not uploaded", h.ul(".problems.report")[[h.li[h.p[line]] for line in lines]])
