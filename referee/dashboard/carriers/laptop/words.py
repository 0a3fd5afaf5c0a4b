"""Our own text among Streamlit's elements, whose headings would read a name as Markdown."""

import htpy as h
import streamlit as st


def say(*nodes: h.Node) -> None:
    st.html(str(h.div(".fc-words.stack")[nodes]))
