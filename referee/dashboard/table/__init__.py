"""The play screen that all games share."""
