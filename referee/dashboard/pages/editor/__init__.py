"""The Editions page."""
