"""What the editor needs beside its markup: styles, and a script for typing."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files

import htpy as h
import streamlit as st
from markupsafe import Markup

from referee.dashboard.frame.taps import act

_HERE = files("printables.editor")
STYLE = h.style[Markup((_HERE / "editor.css").read_text("utf-8"))]
TYPING = h.div(hidden=True)[h.input(name="typed"), h.button(".typist", act("type"))]
"""editor.js puts what was typed in the one, and taps the other when the typing pauses."""


def run_script() -> None:
    _script()(key="editor-script")


@cache
def _script() -> Callable[..., object]:
    script = (_HERE / "editor.js").read_text("utf-8")
    return st.components.v2.component("food_court_editor", js=script, isolate_styles=False)
