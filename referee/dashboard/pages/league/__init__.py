"""The league: its choices and words, and the page as a browser without Streamlit gets it."""
