"""The control for one cell, by its kind of column."""

import re

import htpy as h
from htpy import Node

from referee.dashboard.pages.editor.changes import names_in
from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.parts.parts import REPEATS, button, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import act
from referee.editions.faults import Fault
from referee.editions.tables.cells import fits, written
from referee.editions.tables.columns import Column

LONG_TEXT = 60
_FEW_CHOICES = 3


def heading(name: str) -> str:
    return name.replace("_", " ").capitalize()


def told(fault: Fault) -> str:
    """The editor shows no row numbers."""
    return re.sub(r": also in row \d+", "", fault.message)


def shown_text(column: Column, text: str) -> str:
    """An empty cell stands for its column's default."""
    return text or ("" if column.default is None else written(column.default))


def thumbnail(editor: Editor, column: Column, text: str) -> Node:
    name, content = shown_text(column, text), editor.edition.unchecked
    if column.kind == "colour":
        return fits(column, name) and h.i(".swatch", style=f"background:#{name.lstrip('#')}")
    known = name in content.pictures or re.fullmatch("[a-z0-9-]+/[a-z0-9-]+", name)
    return picture(name, content) if known else None


def field(editor: Editor, column: Column, text: str, faults: list[str]) -> Node:
    options = _options(editor, column)
    wide = len(options) > _FEW_CHOICES or (column.kind == "text" and column.most > LONG_TEXT)
    label = heading(column.name)
    control = _choices(column, text, options) if options else _control(editor, column, text, faults)
    return h.div(class_=["cell", wide and "wide"], role="group", aria_label=label)[
        h.span(".label", aria_hidden="true")[label],
        control,
        h.div(role="status")[[h.p(".fault")[fault] for fault in faults]],
        h.small(".soft")[column.description],
    ]


def _options(editor: Editor, column: Column) -> dict[str, str]:
    """With their labels."""
    if column.refers:
        return ({"": ""} if column.default == "" else {}) | names_in(editor.edited, column.refers)
    return {each: each for each in (("yes", "no") if column.kind == "flag" else column.choices)}


def _choices(column: Column, text: str, options: dict[str, str]) -> Node:
    chosen = shown_text(column, text)
    return row(
        [
            button(label or "none", act("set", column.name, option), pressed=option == chosen)
            for option, label in options.items()
        ]
    )


def _control(editor: Editor, column: Column, text: str, faults: list[str]) -> Node:
    name, label = column.name, heading(column.name)
    if column.kind == "picture":
        shown = h.span(".clip")[shown_text(column, text).rpartition("/")[2] or "The usual"]
        choose = act("open", "picture", name)
        return button(
            [thumbnail(editor, column, text), shown], choose, "pick", name=f"Choose {label}"
        )

    def box(kind: str, value: str, suffix: str = "") -> Node:
        # editor.js fills it from data-value, so that an answer never overwrites later typing.
        return h.input(
            type=kind,
            data_cell=f"{editor.table} {editor.row} {name}",
            data_value=value,
            aria_label=label + suffix,
            aria_invalid="true" if faults else None,
            autocomplete="off",
            autocapitalize="off" if column.pattern else None,
            inputmode="numeric" if column.kind == "number" else None,
        )

    value = shown_text(column, text)
    if column.kind == "number":
        return h.div(".joined.count", REPEATS)[
            button("−", act("step", name, -1), name=f"{label}: less"),
            box("text", value),
            button("+", act("step", name, 1), name=f"{label}: more"),
        ]
    if column.kind == "colour":
        swatch = box("color", value if fits(column, value) else "#000000", " picker")
        return h.div(".joined")[swatch, box("text", value)]
    return h.div(".joined")[box("text", value)]
