"""What every page and every game's screen is built from."""
