"""Choosing a picture, moving a row, and renaming."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from art.gallery import picture_names
from referee.core.moves import Value
from referee.dashboard.pages.editor.changes import SETTINGS, rows_of, title_of
from referee.dashboard.pages.editor.downloads import downloads
from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.pages.editor.fields import shown_text
from referee.dashboard.pages.editor.ordering import number_column
from referee.dashboard.pages.editor.previews import preview_picture
from referee.dashboard.pages.editor.report import report
from referee.dashboard.pages.editor.rows import paged
from referee.dashboard.parts.parts import button, dialog, row, text_field, upload
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import act
from referee.editions.limits import PICTURE_BYTES

_OURS = "ours"


def open_dialog(editor: Editor, args: tuple[Value, ...], wake: Callable[[], None]) -> Node:
    match args:
        case ("picture", str(column), *folder) if (
            column in editor.columns and editor.row is not None
        ):
            return _gallery(editor, column, str(folder[0]) if folder else "")
        case ("preview",) if editor.row is not None:
            return dialog(editor.title, h.div(".enlarged")[preview_picture(editor)])
        case ("download",):
            return downloads(editor)
        case ("move",) if editor.row is not None and editor.table != SETTINGS:
            return _places(editor)
        case ("rename",):
            field = text_field("name", "Name", editor.name)
            return dialog("Rename", field, row(button("Save the name", act("rename"), "primary")))
        case ("check",):
            return report(editor, wake)
    return None


def _places(editor: Editor) -> Node:
    edited, table = editor.edited, editor.table
    number = number_column(edited, table)

    def label(at: int) -> str:
        title, place = title_of(edited, table, at), edited.tables[table][at].get(number, "")
        return place if number and title.endswith(place) else f"{place} {title}".strip()

    places = [
        button(label(at), act("move", at), pressed=at == editor.row) for at in paged(editor)[0]
    ]
    return dialog(
        f"Move {editor.title}",
        h.p["Tap the place that it should have. The rows between make room."],
        h.div(".row.folders")[places],
    )


def _gallery(editor: Editor, name: str, folder: str) -> Node:
    column, content = editor.columns[name], editor.edition.unchecked
    now = shown_text(column, rows_of(editor.edited, editor.table)[editor.row or 0][name])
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
            h.small(".soft")["A photo or a drawing: JPEG, HEIC, PNG, WebP, AVIF, GIF or SVG."],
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
