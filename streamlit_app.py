"""Navigation only: joins the referee's pages and the print pages. `referee` runs this."""

# The lab's worker processes import this file too, and should not wait for Streamlit.
if __name__ == "__main__":
    from referee.dashboard.navigation import REFEREE_PAGES, navigate

    navigate(
        {
            **REFEREE_PAGES,
            "print": "printables.dashboard:print_page",
            "editions": "printables.editor:editions_page",
        }
    )
