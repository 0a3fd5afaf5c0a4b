"""Twenty situations a game. A model ruled on them from each translated rulebook alone."""

from tests.text.situations import leftovers, lunch_rush, takeover

LANGUAGES = ("es", "de")
SITUATIONS = {
    "leftovers": leftovers.SITUATIONS,
    "lunch-rush": lunch_rush.SITUATIONS,
    "takeover": takeover.SITUATIONS,
}
