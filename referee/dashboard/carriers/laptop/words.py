"""Our own text among Streamlit's elements, whose headings would read a name as Markdown."""

import htpy as h
import streamlit as st

from referee.dashboard.parts.direction import isolated_in


def say(*nodes: h.Node) -> None:
    st.html(isolated_in(str(h.div(".fc-words.stack")[nodes])))
