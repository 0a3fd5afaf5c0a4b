"""A saved game as a line in a list."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import htpy as h
from htpy import Node

from referee.core.earned import CALLED_OFF
from referee.core.game import Game
from referee.core.words import listed, number
from referee.dashboard.parts.parts import row
from referee.dashboard.parts.pictures import picture
from referee.games import PACKAGES, get_game
from referee.store.history import Listing
from referee.store.summary import Summary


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
    title = f"{game.title}, guided example" if listing.guided else game.title
    facts = filter(None, (title, when, _stage(game, summary), "assisted" * summary.assisted))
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


def _stage(game: Game[Any, Any], summary: Summary) -> str:
    if summary.called_off:
        return CALLED_OFF.ending
    if not summary.ending:
        return f"{game.length_in_words(summary.length)} so far" if summary.length else ""
    winners = [player.name for player in summary.players if player.won]
    return f"{f'{listed(winners)} won' if winners else 'A draw'}: {summary.ending}"


def scores(summary: Summary) -> Node:
    chips = (
        score_chip(
            p.name,
            p.score,
            p.won and not summary.called_off,
            bool(p.level) if p.place else p.computer,
        )
        for p in summary.players
    )
    return h.div(".scores")[chips]


def score_chip(name: str, score: int | None, won: bool, is_computer: bool = False) -> Node:
    return h.span(class_={"won": won})[
        won and picture("common/trophy"),
        is_computer and picture("symbols/computer", alt="The computer, as"),
        h.bdi[name],
        score is not None and [" ", h.b[number(score)]],
    ]
