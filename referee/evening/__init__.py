"""An evening for a whole room: who sits where, each round's games, and the standings."""
