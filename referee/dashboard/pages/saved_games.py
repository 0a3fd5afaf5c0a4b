"""A saved game as a line in a list."""

from collections.abc import Iterable
from datetime import datetime

import htpy as h
from htpy import Node

from referee.core.words import listed, number
from referee.dashboard.frame.parts import row
from referee.dashboard.frame.pictures import picture
from referee.games import PACKAGES, get_game
from referee.store.history import Listing


def moment(when: datetime) -> str:
    return f"{when.day} {when:%b %Y, %H:%M}"


def saved_games(lines: Iterable[tuple[Listing, Node]]) -> Node:
    return h.ul(".saved")[[_line(listing, buttons) for listing, buttons in lines]]


def _line(listing: Listing, buttons: Node) -> Node:
    game = get_game(listing.game) if listing.game in PACKAGES else None
    summary, when = listing.summary, datetime.fromtimestamp(listing.updated)
    if game is None or summary is None:
        return h.li(".card")[h.div[h.b["A game that cannot be read"]], row(buttons)]
    winners = [player.name for player in summary.players if player.won]
    result = f"{listed(winners)} won" if winners else "A draw"
    facts = [
        f"{game.title}, guided example" if listing.guided else game.title,
        moment(when),
        *([f"{result}: {summary.ending}"] if summary.ending else []),
    ]
    return h.li(".card")[
        picture(game.picture),
        h.div[
            h.b[" · ".join(f"{p.name} {number(p.score)}" for p in summary.players)],
            h.p(".soft")[" · ".join(facts)],
        ],
        row(buttons),
    ]
