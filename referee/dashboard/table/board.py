"""The game's board, or the ending that takes its place."""

from htpy import Node

from referee.core.earned import is_called_off
from referee.dashboard.games import get_screen
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.taps import pick
from referee.play.participant import Participant
from referee.text import _

_BOARD = "board"
"""The pick that looks behind an ending. Any other that is made there does too."""


def board(who: Participant) -> Node:
    screen = get_screen(who.game.id)
    ending = _has_ending(who) and not who.pick and screen.ending(who.scene)
    return ending or screen.board(who.scene)


def ending_switch(who: Participant) -> Node:
    title = get_screen(who.game.id).ending_title
    label, action = (title, pick()) if who.pick else (_("See the board"), pick(_BOARD))
    return _has_ending(who) and button(label, action, "quiet")


def _has_ending(who: Participant) -> bool:
    is_over = who.match.outcome is not None and who.match is who.saved.match
    has_title = bool(get_screen(who.game.id).ending_title)
    return is_over and has_title and not is_called_off(who.match)
