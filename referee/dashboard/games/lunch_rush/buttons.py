"""The buttons that several questions share: players, cards and foils."""

from collections.abc import Iterable
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.moves import Move
from referee.dashboard.games.lunch_rush.pieces import LunchScene, art, foil_picture, in_view, signed
from referee.dashboard.parts.parts import button, colours
from referee.dashboard.parts.screen import Pick
from referee.dashboard.parts.taps import pick, play
from referee.games.lunch_rush.foils import foiled
from referee.games.lunch_rush.hands import playable
from referee.games.lunch_rush.scoring import points
from referee.games.lunch_rush.state import State

BACK = Markup(button("Back", pick(), "quiet"))


def grid(css: str, *children: Node) -> Node:
    return h.div(class_=f"keys {css}")[children]


def player_button(scene: LunchScene, move: Move, doing: str = "") -> Markup:
    player = scene.standings[int(move.args[0])]
    return _player(player.name, player.colour, art(player.symbol, scene.content), doing, move)


@lru_cache(maxsize=512)
def _player(name: str, colour: str, symbol: Markup, doing: str, move: Move) -> Markup:
    return Markup(
        h.button(".btn.rival", play(move), style=colours(colour))[
            symbol, h.b[name], doing and h.small[f" {doing}"]
        ]
    )


@lru_cache(maxsize=1024)
def card_button(
    corner: str, face: Markup, foot: str, name: str, move: Move | None, picks: Pick = ()
) -> Markup:
    """It looks like the card. One that cannot be played keeps its place, so nothing shifts."""
    action = play(move) if move else pick(*picks) if picks else {}
    return Markup(
        h.button(".playing-card", action, disabled=not action, aria_label=name)[
            h.b[corner], face, h.small[foot]
        ]
    )


def why_not(state: State, seat: int, card: int) -> str:
    """For the foot of a card that cannot be played."""
    rules = state.rules
    if not rules.decks[rules.deck_of[seat]][card]:
        return "not in deck"
    if not state.unseen[rules.deck_of[seat]][card]:
        return "none left"
    return "no more" if playable(state, seat)[card] else "not held"


def foil_buttons(scene: LunchScene, moves: Iterable[Move]) -> list[Markup]:
    return [_foil(scene, move) for move in moves if move.kind == "foil"]


def _foil(scene: LunchScene, move: Move) -> Markup:
    state, rules = scene.state, scene.state.rules
    # Only the Full referee is told who plays it.
    foil_id, *way = move.args[rules.full :]
    card = rules.card_ids.index(foil_id)
    foil, customer = rules.foils[card], in_view(state)
    what = foil.what
    if foil.timing == "joker":
        changed = foiled(rules, customer, card, *way)
        what = f"scores {signed(points(rules, changed))}"
        if changed.hunger != customer.hunger:
            what = f"hunger {changed.hunger}, {what}"
        what = what.capitalize()
    if rules.full and foil.timing in ("steal", "joker"):
        what = f"{state.names[int(move.args[0])]}: {what[0].lower()}{what[1:]}"
    return _foil_button(foil_picture(rules.content, foil), foil.name, what, move)


@lru_cache(maxsize=512)
def _foil_button(face: Markup, name: str, what: str, move: Move) -> Markup:
    return Markup(button([face, h.span[name, " ", h.small[what]]], play(move), "foil"))
