"""What just happened."""

from itertools import islice

import htpy as h
from htpy import Node

from referee.core.log import said
from referee.core.moves import Ruling
from referee.dashboard.parts.parts import rule_links
from referee.dashboard.parts.regions import Region, part, piece, region
from referee.dashboard.table.banter import banter
from referee.dashboard.table.orders import orders_box
from referee.play.participant import Participant
from referee.text import _

# Far enough back to pass the dice of the longest roll.
_LOOK_BACK = 40
_SHOWN = 6


def rulings(who: Participant) -> Node:
    steps = islice(who.match.backwards(), _LOOK_BACK)
    spoken = list(islice((s for s in steps if s.rulings_for(who.viewer)), _SHOWN))
    told = [said(step, who.viewer, who.saved.guided) for step in spoken] or [[]]
    orders = orders_box(who)
    if not (spoken or orders):
        return None
    chat = banter(spoken[0]) if spoken else ""
    cited = (rule for ruling in told[0] for rule in ruling.rules)
    ruling = h.section(".ruling.card", aria_label=_("Latest ruling"), tabindex=0)[
        orders,
        h.p(".said")[
            not who.is_on_tv and rule_links(cited), chat and h.b(".banter")[chat], _text(told[0])
        ],
    ]
    names = [player.name for player in who.saved.match.standings]
    lines = [
        piece(str(step.number), _line, step.number, each, names)
        for step, each in zip(spoken[1:], told[1:], strict=True)
    ]
    return h.div(".rulings")[part("ruling", ruling), region("earlier", _earlier, lines)]


def _earlier(lines: list[Region]) -> Node:
    """Only fills spare room, and may be cut off: the log has it all."""
    return h.div(".earlier", aria_hidden="true")[lines]


def _line(number: int, told: list[Ruling], _names: list[str]) -> Node:
    """It is put into words again only if someone's name changes."""
    return h.p(data_key=number)[_text(told)]


def _text(told: list[Ruling]) -> str:
    return " ".join(ruling.text for ruling in told)
