"""Choosing a picture, renaming, and the check of the whole edition."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from art.gallery import picture_names
from referee.core.moves import Value
from referee.dashboard.editor.changes import SETTINGS, rows_of, title_of
from referee.dashboard.editor.editor import Editor
from referee.dashboard.editor.fields import heading, shown_text, told
from referee.dashboard.editor.previews import all_warnings, preview_picture
from referee.dashboard.frame.parts import button, dialog, row, text_field, upload
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.taps import act
from referee.editions.faults import Fault
from referee.editions.limits import PICTURE_BYTES
from referee.editions.summary import changed_settings, changes

_OURS = "ours"


def open_dialog(editor: Editor, args: tuple[Value, ...], wake: Callable[[], None]) -> Node:
    match args:
        case ("picture", str(column), *folder) if (
            column in editor.columns and editor.row is not None
        ):
            return _gallery(editor, column, str(folder[0]) if folder else "")
        case ("preview",) if editor.row is not None:
            return dialog(editor.title, h.div(".enlarged")[preview_picture(editor)])
        case ("rename",):
            field = text_field("name", "Name", editor.name)
            return dialog("Rename", field, row(button("Save the name", act("rename"), "primary")))
        case ("check",):
            return _check(editor, wake)
    return None


def problem_line(editor: Editor, fault: Fault) -> Node:
    """With a way to the row that it is about."""
    table = fault.table or (SETTINGS if fault.column in editor.draft.settings else "")
    if table not in editor.tables:
        return h.li[h.p[str(fault)]]
    at = () if fault.line is None else (fault.line,)
    where = title_of(editor.draft, table, *at) if at else heading(table)
    return h.li[
        h.p[h.b[f"{where}: "], told(fault)],
        button("Show", act("show", table, *at), name=f"Show {where}"),
    ]


def _gallery(editor: Editor, name: str, folder: str) -> Node:
    column, content = editor.columns[name], editor.edition.draft
    now = shown_text(column, rows_of(editor.draft, editor.table)[editor.row or 0][name])
    folders: dict[str, list[str]] = {_OURS: list(content.pictures)} if content.pictures else {}
    # A look is only a layer, to go over a food.
    for each in sorted(name for name in picture_names() if not name.startswith("looks/")):
        folders.setdefault(each.partition("/")[0], []).append(each)
    folder = folder or next((f for f, names in folders.items() if now in names), "")
    folder = folder if folder in folders else next(iter(folders))
    return dialog(
        "Choose a picture",
        row(
            upload("Add your own…", act("add-picture", name), PICTURE_BYTES, "primary"),
            column.default == "" and button("Use the usual one", act("set", name, "")),
            h.small(".soft")["A photo or a drawing: JPEG, PNG or SVG."],
        ),
        h.div(".row.folders", role="group", aria_label="Sets of pictures")[
            [button(f, act("open", "picture", name, f), pressed=f == folder) for f in folders]
        ],
        h.div(".gallery")[
            [
                button(
                    picture(each, content), act("set", name, each), name=each, pressed=each == now
                )
                for each in folders[folder]
            ]
        ],
    )


def _check(editor: Editor, wake: Callable[[], None]) -> Node:
    edition = editor.edition
    if problems := edition.findings.problems:
        lines = [problem_line(editor, fault) for fault in problems]
        return dialog("Not playable yet", h.ul(".problems")[lines])
    unused = edition.files.keys() - edition.content.pictures.keys() - set(edition.sources.values())
    on_paper = all_warnings(edition, wake)
    in_files = [str(each) for each in edition.findings.warnings if each.file not in unused]
    changed = [
        f"{heading(name)}: {verb} {line}"
        for name in edition.tables
        for verb, lines in changes(edition, name)._asdict().items()
        for line in lines
    ]
    changed += [f"{heading(name)}: {value}" for name, value in changed_settings(edition).items()]
    return dialog(
        "Ready to play",
        h.div(".stack", aria_live="polite")[
            on_paper is None and h.p(".soft")["Checking how it will print…"],
            on_paper == [] and h.p["Every word fits, and every picture is sharp enough to print."],
            [h.p(".caution")[caution] for caution in (*(on_paper or ()), *in_files)],
        ],
        h.h3["What it changes"],
        h.ul(".changed")[[h.li[line] for line in changed or ["Nothing yet."]]],
    )
