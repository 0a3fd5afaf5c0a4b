"""Saved games in SQLite. A move is on disk before any screen shows it."""
