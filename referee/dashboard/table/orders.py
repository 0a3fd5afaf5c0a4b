"""What to do with the printed kit, and what should be where."""

from itertools import accumulate

import htpy as h
from htpy import Node

from referee.dashboard.parts.parts import button, dialog
from referee.dashboard.parts.taps import act
from referee.play.orders import are_saved_up, told
from referee.play.participant import Participant
from referee.text import _

_LETTERS = 150
"""As many as the box holds."""


def new_orders(who: Participant) -> tuple[str, ...]:
    """Those that the game's latest change has brought."""
    latest = told(who)
    is_new = latest.revision == who.saved.revision and who.match is who.saved.match
    return latest.texts if is_new else ()


def orders_box(who: Participant) -> Node:
    """They stay, greyed, until there are others: nobody has to obey them before the next tap."""
    orders = told(who).texts if who.match is who.saved.match else ()
    if not orders:
        return None
    fit = sum(letters <= _LETTERS for letters in accumulate(map(len, orders)))
    shown, is_new = orders if who.is_on_tv else orders[:fit], bool(new_orders(who))
    label = _("All {n} orders", n=len(orders)) if orders[1:] else _("Read the order")
    return h.p(class_=["orders-box", {"old": not is_new}])[
        shown != orders and button(label, act("open", "orders")),
        h.small[_("On the table") if is_new else _("Earlier")],
        " ",
        " ".join(shown),
    ]


def orders_dialog(who: Participant) -> Node:
    return dialog(_("On the table"), h.ol(".steps")[[h.li[order] for order in told(who).texts]])


def check_dialog(who: Participant) -> Node:
    places = [
        h.section[
            h.h3[place],
            h.ul[[h.li[piece] for piece in pieces]] if pieces else h.p(".soft")[_("Nothing")],
        ]
        for place, pieces in who.game.whereabouts(who.scene.state)
    ]
    return dialog(
        _("Check the table"),
        are_saved_up(who)
        and h.p[h.b[_("This has the turn so far, whose orders come at its end.")]],
        h.div(".whereabouts")[places],
        h.p(".soft")[
            _("If the table is right and this is wrong, the host can fix it from the menu.")
        ],
    )
