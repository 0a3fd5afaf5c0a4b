"""The strip under the hall: which customer this is, and what is left in the decks."""

import htpy as h
from htpy import Node

from referee.dashboard.games.lunch_rush.pieces import is_between
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import region
from referee.games.lunch_rush.state import State
from referee.games.lunch_rush.tables import JOKER, STEAL
from referee.text import _


def signs(state: State) -> Node:
    gone = is_between(state) and bool(state.visits)
    number, most = len(state.visits) + (not gone), state.rules.most_customers
    title = (
        _("Customer {number} of {most}", number=number, most=most)
        if most
        else _("Customer {number}", number=number)
    )
    warning = ""
    if state.outcome:
        title = _("Lunch is over")
    elif state.is_last:
        warning = (
            _("Last customer next") if gone and state.phase != "closing" else _("Last customer")
        )
    if not state.rules.full:
        return region("signs", _signs, title, warning, ())
    decks = {state.rules.deck_of[seat] for seat in state.playing}
    steals, jokers = (sum(state.unseen[deck][card] for deck in decks) for card in (STEAL, JOKER))
    counts = (
        (
            "",
            _("Deck", "cards to draw") if len(decks) == 1 else _("Lowest deck"),
            min(state.left[deck] for deck in decks),
        ),
        ("symbols/steal", _("Steals unseen"), steals),
        ("symbols/joker", _("Jokers unseen"), jokers),
    )
    return region("signs", _signs, title, warning, counts)


def _signs(title: str, warning: str, counts: tuple[tuple[str, str, int], ...]) -> Node:
    return h.div(".signs")[
        h.p[h.b[title], warning and h.b(".last")[warning]],
        [h.span[picture(symbol), label, h.b[number]] for symbol, label, number in counts],
    ]
