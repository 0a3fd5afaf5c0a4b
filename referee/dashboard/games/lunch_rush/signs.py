"""The strip under the hall: which customer this is, and what is left in the decks."""

import htpy as h
from htpy import Node

from referee.dashboard.games.lunch_rush.pieces import is_between
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import region
from referee.games.lunch_rush.state import State
from referee.games.lunch_rush.tables import JOKER, STEAL


def signs(state: State) -> Node:
    gone = is_between(state) and bool(state.visits)
    title, warning = f"Customer {len(state.visits) + (not gone)}", ""
    if most := state.rules.most_customers:
        title += f" of {most}"
    if state.outcome:
        title = "Lunch is over"
    elif state.is_last:
        warning = "Last customer" + " next" * (gone and state.phase != "closing")
    if not state.rules.full:
        return region("signs", _signs, title, warning, ())
    decks = {state.rules.deck_of[seat] for seat in state.playing}
    steals, jokers = (sum(state.unseen[deck][card] for deck in decks) for card in (STEAL, JOKER))
    counts = (
        ("", "Deck" if len(decks) == 1 else "Lowest deck", min(state.left[deck] for deck in decks)),
        ("symbols/steal", "Steals unseen", steals),
        ("symbols/joker", "Jokers unseen", jokers),
    )
    return region("signs", _signs, title, warning, counts)


def _signs(title: str, warning: str, counts: tuple[tuple[str, str, int], ...]) -> Node:
    return h.div(".signs")[
        h.p[h.b[title], warning and h.b(".last")[warning]],
        [h.span[picture(symbol), label, h.b[number]] for symbol, label, number in counts],
    ]
