"""The buttons that several questions share: players, cards and foils."""

from collections.abc import Iterable
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.moves import Move
from referee.dashboard.frame.parts import button, colours
from referee.dashboard.frame.taps import Action, pick, play
from referee.dashboard.lunch_rush.pieces import LunchScene, art, foil_picture, in_view, signed
from referee.games.lunch_rush.foils import foiled
from referee.games.lunch_rush.scoring import points

BACK = button("Back", pick(), "quiet")


def grid(css: str, *children: Node) -> Node:
    return h.div(class_=f"keys {css}")[children]


def player_button(scene: LunchScene, move: Move, doing: str = "") -> Node:
    player = scene.standings[int(move.args[0])]
    return _player(player.name, player.colour, art(player.symbol, scene.content), doing, move)


@lru_cache(maxsize=512)
def _player(name: str, colour: str, symbol: Markup, doing: str, move: Move) -> Markup:
    return Markup(
        h.button(".btn.rival", play(move), style=colours(colour))[
            symbol, h.span[h.span(".clip")[name], doing and h.small[f" {doing}"]]
        ]
    )


def card_button(corner: str, face: Node, foot: str, name: str, action: Action | None) -> Node:
    """It looks like the card. One that cannot be played keeps its place, so nothing shifts."""
    return h.button(".playing-card", action or {}, disabled=action is None, aria_label=name)[
        h.b[corner], face, h.small[foot]
    ]


def foil_buttons(scene: LunchScene, moves: Iterable[Move]) -> list[Node]:
    return [_foil(scene, move) for move in moves if move.kind == "foil"]


def _foil(scene: LunchScene, move: Move) -> Node:
    state, rules = scene.state, scene.state.rules
    # Only the Full referee is told who plays it.
    foil_id, *way = move.args[rules.full :]
    card = rules.card_ids.index(foil_id)
    foil, customer = rules.foils[card], in_view(state)
    what = foil.what
    if foil.moment == "joker":
        changed = foiled(rules, customer, card, *way)
        what = f"scores {signed(points(rules, changed))}"
        if changed.hunger != customer.hunger:
            what = f"hunger {changed.hunger}, {what}"
        what = what.capitalize()
    if rules.full and foil.moment in ("steal", "joker"):
        what = f"{state.names[int(move.args[0])]}: {what[0].lower()}{what[1:]}"
    label = h.span[h.span(".clip")[foil.name], h.small[what]]
    return button([foil_picture(rules.content, foil), label], play(move), "foil")
