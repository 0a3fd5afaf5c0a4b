"""What the editor needs beside its markup: styles, a script for typing, and a way to upload."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files

import htpy as h
import streamlit as st
from markupsafe import Markup

from referee.core.errors import FoodCourtError
from referee.dashboard.frame.taps import act
from referee.dashboard.frame.visit import Visit
from referee.editions.limits import MB, ZIP_BYTES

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


def uploader(visit: Visit, label: str, use: Callable[[str, bytes], None]) -> None:
    # A new key after each upload empties the widget, so the same file can be tried again.
    key = f"{label} {st.session_state.get('uploads', 0)}"

    def uploaded() -> None:
        file = st.session_state[key]
        st.session_state["uploads"] = st.session_state.get("uploads", 0) + 1
        try:
            if file is not None:
                use(file.name, file.getvalue())
        except FoodCourtError as error:
            visit.say(str(error))

    st.file_uploader(label, key=key, on_change=uploaded, max_upload_size=ZIP_BYTES // MB)
