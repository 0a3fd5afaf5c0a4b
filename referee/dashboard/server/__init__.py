"""The web server around Streamlit: who may come in, files, and live updates."""
