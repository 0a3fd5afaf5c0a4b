"""Stores what a release wrote, for later releases to open."""
