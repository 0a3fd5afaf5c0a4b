"""The Editions page."""

from printables.editor.page import editions_page

__all__ = ["editions_page"]
