"""The floor for every tap benchmark: a Streamlit app with one button that counts."""

import streamlit as st

if st.button("Tap"):
    st.session_state["taps"] = st.session_state.get("taps", 0) + 1
st.container(key="count").text(f"Taps: {st.session_state.get('taps', 0)}")
