"""Remakes the experts' models from simulated games: `python -m tools.fitting GAME`."""
