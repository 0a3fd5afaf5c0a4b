"""Taking a file from the host. A `FoodCourtError` from using it becomes a notice."""

from collections.abc import Callable

import streamlit as st

from referee.core.errors import FoodCourtError
from referee.dashboard.frame.visit import Visit


def uploader(visit: Visit, label: str, most_mb: int, use: Callable[[str, bytes], None]) -> None:
    """`use` is given the file's name and its bytes."""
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

    st.file_uploader(label, key=key, on_change=uploaded, max_upload_size=most_mb)
