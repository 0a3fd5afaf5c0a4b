"""Where a game was won: the chances as they moved, the decisions, and the dice."""
