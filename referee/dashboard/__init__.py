"""The Streamlit dashboard: a shared frame, and one folder a game."""
