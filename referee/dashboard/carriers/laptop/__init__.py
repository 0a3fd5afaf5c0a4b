"""The laptop: Streamlit, behind our gate and beside our socket."""
