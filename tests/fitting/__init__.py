"""Remakes the experts' models from simulated games: `python -m tests.fitting GAME`."""
