"""The pages around a game: home, set-up, history and the rest."""
