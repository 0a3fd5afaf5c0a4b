"""Computer players on the screen: their turn, and who plays each seat."""

import htpy as h
from htpy import Node

from referee.core.characters import CALLED
from referee.core.computers import LEVEL_NAMES, Computer, seating
from referee.core.tabletop import Tabletop
from referee.dashboard.games import get_screen
from referee.dashboard.parts.parts import button, choices, dialog
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import act, play
from referee.dashboard.table.orders import new_orders
from referee.play.computers import is_due, was_computers
from referee.play.participant import Participant
from referee.text import _

_FIRST_MS, _LEAST_MS, _MOST_MS = 700, 900, 6000
_READING_MS, _DOING_MS = 22, 45
"""For each letter of a ruling, and of what is to be done on the table."""


def pause(who: Participant) -> int:
    """How long this device waits before it asks for the computer's move; 0 if none is due."""
    match = who.match
    if not who.is_watching_a_computer:
        return 0
    # However long the orders are: the computer's own would take their place.
    doing = _DOING_MS * sum(map(len, new_orders(who)))
    if not was_computers(match):
        return _FIRST_MS + doing
    reading = _READING_MS * sum(len(ruling.text) for ruling in match.rulings)
    return min(_MOST_MS, _LEAST_MS + reading) + doing


def face(name: str, css: str = "", alt: str = "") -> Node:
    return picture(CALLED[name].picture if name in CALLED else "symbols/computer", css=css, alt=alt)


def their_turn(who: Participant) -> Node:
    assert who.prompt is not None and is_due(who.match)
    names = [who.standings[seat].name for seat in who.prompt.seats]
    return [
        h.h2(".now.thinking", tabindex=-1)[
            face(names[0]), _("{names} {names:is playing|are playing}", names=names)
        ],
        get_screen(who.game.id).under_way(who.scene),
        (who.is_tablet or who.seat is not None) and button(_("Skip ahead"), act("skip")),
    ]


def seats_dialog(who: Participant) -> Node:
    if why_not := who.match.no_computers:
        return dialog(_("Computer players"), h.p[why_not])
    playing = [seat for seat, player in enumerate(who.standings) if player.playing]
    return dialog(
        _("Computer players"),
        h.p(".soft")[
            _("The computer can take over from someone who leaves, and give a seat back.")
        ],
        [_seat(who, seat) for seat in playing],
    )


def _seat(who: Participant, seat: int) -> Node:
    now = who.match.computers.get(seat)
    real_dice = bool(now and now.real_dice)
    players = {_("A person"): None} | {
        _("{level!c}", level=name): Computer(level, real_dice)
        for level, name in LEVEL_NAMES.items()
    }
    options = [
        (label, act("open", "computers") if each == now else play(seating(seat, each)), each == now)
        for label, each in players.items()
    ]
    has_dice = who.match.tabletop is not Tabletop.SCREEN
    dice = has_dice and now and play(seating(seat, now._replace(real_dice=not real_dice)))
    return [
        choices(who.standings[seat].name, options),
        dice and button(_("We roll real dice for it"), dice, "switch", pressed=real_dice),
    ]
