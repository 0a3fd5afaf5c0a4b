"""The game so far, in words."""

from typing import Any

from referee.core.match import Match


def entry_text(match: Match[Any], viewer: int | None) -> str:
    """What the last entry did. Only a die speaks for itself: other moves may hold secrets."""
    if rulings := match.rulings_for(viewer):
        return " ".join(ruling.text for ruling in rulings)
    asked = match.previous.prompt if match.previous else None
    if asked and not asked.unseen and match.entry[0].kind == "die":
        return f"{match.standings[asked.seats[0]].name} rolls {match.entry[0].args[0]}."
    return "A choice was made."
