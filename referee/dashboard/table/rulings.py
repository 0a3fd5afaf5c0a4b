"""What just happened, and what that means for the real pieces."""

from itertools import islice

import htpy as h
from htpy import Node

from referee.core.errors import IllegalMoveError
from referee.core.log import said
from referee.dashboard.parts.parts import dialog, rule_links
from referee.dashboard.parts.regions import part, piece, region
from referee.play.computers import reason, redone
from referee.play.participant import Participant

# Far enough back to pass the dice of the longest roll.
_LOOK_BACK = 40
_SHOWN = 6


def rulings(who: Participant) -> Node:
    steps = islice(who.match.backwards(), _LOOK_BACK)
    spoken = list(islice((s for s in steps if s.events or s.rulings_for(who.viewer)), _SHOWN))
    told = [said(step, who.viewer, who.saved.guided) for step in spoken] or [[]]
    orders = _taken_back(who)
    label = "Undone. Reverse this" if orders else "On the table"
    orders = orders or chores(who) or (spoken[0].chores if spoken else "")
    if not (spoken or orders):
        return None
    latest, *earlier = (" ".join(ruling.text for ruling in each) for each in told)
    why = reason(spoken[0]) if spoken else ""
    cited = (rule for ruling in told[0] for rule in ruling.rules)
    ruling = h.section(".ruling.card", aria_label="Latest ruling", tabindex=0)[
        h.p(".chore")[orders and [h.small[label], " ", orders]],
        h.p(".said")[not who.is_on_tv and rule_links(cited), why and h.b(".reason")[why], latest],
    ]
    lines = [(step.number, text) for step, text in zip(spoken[1:], earlier, strict=True) if text]
    return h.div(".rulings")[part("ruling", ruling), region("earlier", _earlier, lines)]


def _earlier(lines: list[tuple[int, str]]) -> Node:
    """Only fills spare room, and may be cut off: the log has it all."""
    return h.div(".earlier", aria_hidden="true")[[piece(str(n), _line, n, t) for n, t in lines]]


def _line(number: int, text: str) -> Node:
    return h.p(data_key=number)[text]


def chores(who: Participant) -> str:
    """For all that the last change brought, so that a Skip ahead leaves no piece behind."""
    return " ".join(who.game.chores(who.match.state, who.events))


def _taken_back(who: Participant) -> str:
    """Straight after an undo, what the undone entries had asked for."""
    if who.match is not who.saved.match or not who.saved.undone:
        return ""
    try:
        return " ".join(filter(None, (s.chores for s in redone(who.match, who.saved.undone))))
    except IllegalMoveError:
        return ""


def check_dialog(who: Participant) -> Node:
    places = [
        h.section[
            h.h3[place],
            h.ul[[h.li[piece] for piece in pieces]] if pieces else h.p(".soft")["Nothing"],
        ]
        for place, pieces in who.game.whereabouts(who.scene.state)
    ]
    return dialog(
        "Check the table",
        h.div(".whereabouts")[places],
        h.p(".soft")["If the table is right and this is wrong, the host can fix it from the menu."],
    )
