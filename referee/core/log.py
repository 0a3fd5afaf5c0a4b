"""The game so far, in words."""

from typing import Any

from referee.core.match import Match
from referee.core.moves import Ruling


def said(match: Match[Any], viewer: int | None, guided: bool = False) -> list[Ruling]:
    """The last entry's rulings, as a table reads them."""
    lessons = match.game.guided_game().lessons[match.number - 1 : match.number] if guided else ()
    told = [Ruling(lesson.told_as) for lesson in lessons if lesson.told_as]
    return told or match.rulings_for(viewer)


def entry_text(match: Match[Any], viewer: int | None, guided: bool = False) -> str:
    """What the last entry did. Only a die speaks for itself: other moves may hold secrets."""
    if rulings := said(match, viewer, guided):
        return " ".join(ruling.text for ruling in rulings)
    asked = match.previous.prompt if match.previous else None
    if asked and not asked.unseen and match.entry[0].kind == "die":
        return f"{match.standings[asked.seats[0]].name} rolls {match.entry[0].args[0]}."
    return "A choice was made."
