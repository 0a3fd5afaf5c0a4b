"""The Streamlit app, for `streamlit run`. `referee serve` starts the same one."""

import streamlit as st

from referee.dashboard.carriers.laptop.app import for_streamlit_run

app = st.App(**for_streamlit_run())
