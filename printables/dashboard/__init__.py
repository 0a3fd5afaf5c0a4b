"""The Print page."""

from printables.dashboard.page import print_page

__all__ = ["print_page"]
