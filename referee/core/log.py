"""The game so far, in words."""

from typing import Any

from referee.core.earned import CALLED_OFF, is_called_off
from referee.core.match import Match
from referee.core.moves import Move, Ruling
from referee.text import Message, Text, sentences


def said(match: Match[Any], viewer: int | None, guided: bool = False) -> list[Ruling]:
    """The last entry's rulings, as a table reads them."""
    if is_called_off(match) and not (match.previous and match.previous.outcome):
        return [Ruling(sentences(Message("The game is called off."), CALLED_OFF.words))]
    lessons = match.game.guided_game().lessons[match.number - 1 : match.number] if guided else ()
    told = [Ruling(lesson.told_as) for lesson in lessons if lesson.told_as]
    return told or match.rulings_for(viewer)


def entry_text(match: Match[Any], viewer: int | None, guided: bool = False) -> str:
    return str(entry_words(match, viewer, guided))


def entry_words(match: Match[Any], viewer: int | None, guided: bool = False) -> Text:
    """What the last entry did. Only a die or a pass speaks for itself: others may hold secrets."""
    if rulings := said(match, viewer, guided):
        return sentences(*(ruling.words for ruling in rulings))
    asked = match.previous.prompt if match.previous else None
    if match.previous is None or asked is None or asked.unseen:
        return Message("The referee carries on.")
    move = match.entry[0]
    name = match.standings[(*match.game.movers(match.previous.state, move), *asked.seats)[0]].name
    if move.kind == "die":
        return Message("{name} rolls {n}.", name=name, n=move.args[0])
    # A table sees a pass, since any card that is played instead is announced.
    if move == Move("pass"):
        return Message("{name} passes.", name=name)
    return Message("{name} makes a choice.", name=name)
