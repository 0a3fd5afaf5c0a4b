"""A saved game as a line in a list."""

from collections.abc import Iterable
from datetime import datetime

import htpy as h
from htpy import Node

from referee.core.words import count, listed, number
from referee.dashboard.parts.parts import row
from referee.dashboard.parts.pictures import picture
from referee.games import PACKAGES, get_game
from referee.store.history import Listing
from referee.store.summary import Seat, Summary


def day_and_time(when: datetime) -> str:
    return f"{when.day} {when:%b %Y, %H:%M}"


def saved_games(lines: Iterable[tuple[Listing, Node]]) -> Node:
    return h.ul(".saved")[[saved_game(listing, buttons) for listing, buttons in lines]]


def saved_game(listing: Listing, buttons: Node, more: Node = None) -> Node:
    game = get_game(listing.game) if listing.game in PACKAGES else None
    summary, when = listing.summary, day_and_time(datetime.fromtimestamp(listing.updated))
    if game is None or summary is None:
        about = h.div[h.b["A game that cannot be read"], h.p(".soft")[when]]
        return h.li(".card")[picture("leftovers/secret"), about, row(buttons)]
    winners = [player.name for player in summary.players if player.won]
    result = f"{listed(winners)} won" if winners else "A draw"
    facts = [
        f"{game.title}, guided example" if listing.guided else game.title,
        when,
        f"{result}: {summary.ending}"
        if summary.ending
        else count(listing.played, "entry", "entries"),
        *["assisted"] * summary.assisted,
    ]
    return h.li(".card")[
        picture(game.picture),
        h.div[
            scores(summary),
            h.p(".soft")[
                listing.set_aside and h.b["Another version of a game · "], " · ".join(facts)
            ],
            more,
        ],
        row(buttons),
    ]


def scores(summary: Summary) -> Node:
    return h.div(".scores")[map(_score, summary.players)]


def _score(player: Seat) -> Node:
    return h.span(class_={"won": player.won})[
        player.won and picture("common/trophy"),
        player.computer and picture("symbols/computer", alt="The computer, as"),
        h.bdi[player.name],
        " ",
        h.b[number(player.score)],
    ]
