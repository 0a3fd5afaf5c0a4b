"""The league in Streamlit's own widgets, charts and tables.

Its labels read Markdown and its charts read field names as paths, so a player's name is only ever
an option, a cell, a value in a chart's data, or escaped HTML.
"""
