"""The table for a room to watch: the board, the scores and the moments, and nothing to press."""

import htpy as h
from htpy import Node

from referee.dashboard.games import get_screen
from referee.dashboard.parts.languages import language_switch
from referee.dashboard.parts.parts import SOUND_SWITCH, THEME_SWITCH, button, dialog
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import part
from referee.dashboard.parts.taps import Action, act, go
from referee.dashboard.parts.visit import Visit
from referee.dashboard.table.aloud import aloud_switch
from referee.dashboard.table.board import board
from referee.dashboard.table.moments import ending
from referee.dashboard.table.rulings import rulings
from referee.dashboard.table.scores import scores
from referee.play.participant import Participant
from referee.text import _


def show_on_tv(who: Participant) -> Action:
    return go("table", table=who.saved.id, tv="1")


def tv(visit: Visit, who: Participant) -> Node:
    """A tap anywhere brings up the way out."""
    is_covered = visit.dialog == ("menu",)
    return [
        h.main(act("open", "menu"), class_=f"table tv {who.game.id}", inert=is_covered, tabindex=0)[
            scores(who),
            part("board", h.section(".board", inert=True)[board(who)]),
            h.div(".panel")[h.section(".ask.card.stack")[_now(who)], rulings(who)],
        ],
        is_covered and _menu(who),
    ]


def _now(who: Participant) -> Node:
    if who.match.outcome:
        art, title, reason = ending(who.match)
        return h.div(".winner.stack")[picture(art), h.h2(".now")[title], h.p[reason]]
    return [
        h.h1[picture(who.game.picture), who.game.title],
        who.prompt and h.h2(".now")[who.prompt.text],
        get_screen(who.game.id).under_way(who.scene),
    ]


def _menu(who: Participant) -> Node:
    leave = button(_("Leave the TV view"), go("table", table=who.saved.id))
    items = SOUND_SWITCH, aloud_switch(), THEME_SWITCH, leave
    return dialog(_("TV view"), h.div(".menu")[items], language_switch())
