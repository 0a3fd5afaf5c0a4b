"""A saved game as a line in a list."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import htpy as h
from htpy import Node

from referee.core.earned import CALLED_OFF
from referee.core.game import Game
from referee.dashboard.parts.parts import button, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import act
from referee.dashboard.parts.visit import Visit
from referee.games import PACKAGES, get_game
from referee.store.history import Listing
from referee.store.summary import Summary
from referee.text import Message, _
from referee.text.dates import day_and_time
from referee.text.figures import number

_ENDINGS = {
    ending.template: ending
    for ending in (
        Message("called early", "an ending"),
        Message("called off", "an ending"),
        Message("conceded", "an ending"),
        Message("deck ran out", "an ending"),
        Message("draw", "an ending"),
        Message("Europe", "an ending"),
        Message("home", "an ending"),
        Message("last army", "an ending"),
        Message("last chain left", "an ending"),
        Message("last customer", "an ending"),
        Message("last one left", "an ending"),
        Message("last one open", "an ending"),
        Message("points", "an ending"),
        Message("round limit", "an ending"),
        Message("three places", "an ending"),
    )
}
"""By `Outcome.ending`, which is stored. Any other is shown as it is."""


def saved_games(lines: Iterable[tuple[Listing, Node]]) -> Node:
    return h.ul(".saved")[[saved_game(listing, buttons) for listing, buttons in lines]]


def with_undo(visit: Visit, lines: list[Node], words: str) -> list[Node]:
    """In the deleted one's own place, so that the next Delete does not slide under the finger."""
    if not (deleted := visit.params.get("deleted")):
        return lines
    at, undo = visit.number("line") or 0, button(_("Undo"), act("bring-back", deleted))
    return [*lines[:at], h.li(".card.binned")[undo, h.p(role="status")[words]], *lines[at:]]


def saved_game(listing: Listing, buttons: Node, more: Node = None) -> Node:
    game = get_game(listing.game) if listing.game in PACKAGES else None
    summary, when = listing.summary, day_and_time(datetime.fromtimestamp(listing.updated))
    if game is None or summary is None:
        about = h.div[h.b[_("A game that cannot be read")], h.p(".soft")[when]]
        return h.li(".card")[picture("leftovers/secret"), about, row(buttons)]
    title = _("{game}, guided example", game=game.title) if listing.guided else game.title
    facts = filter(
        None, (title, str(when), _stage(game, summary), _("assisted") * summary.assisted)
    )
    return h.li(".card")[
        picture(game.picture),
        h.div[
            scores(summary),
            h.p(".soft")[
                listing.set_aside and h.b[_("Another version of a game"), " · "], " · ".join(facts)
            ],
            more,
        ],
        row(buttons),
    ]


def _stage(game: Game[Any, Any], summary: Summary) -> str:
    if summary.called_off:
        return str(_ENDINGS[CALLED_OFF.ending])
    if not summary.ending:
        length = game.length_in_words(summary.length)
        return _("{length} so far", length=length) if summary.length else ""
    ending = _ENDINGS.get(summary.ending, summary.ending)
    if winners := [player.name for player in summary.players if player.won]:
        return _("{winners} won: {ending}", winners=winners, ending=ending)
    return _("A draw: {ending}", ending=ending)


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
        is_computer and picture("symbols/computer", alt=_("The computer, as")),
        h.bdi[name],
        score is not None and [" ", h.b[number(score)]],
    ]
