"""The buttons that several questions share: players, cards and foils."""

from collections.abc import Iterable

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.corrections import Standing
from referee.core.moves import Move
from referee.dashboard.games.lunch_rush.pieces import LunchScene, art, foil_picture, in_view, signed
from referee.dashboard.parts.parts import button, colours
from referee.dashboard.parts.pictures import small
from referee.dashboard.parts.regions import piece
from referee.dashboard.parts.taps import Action, pick, play
from referee.games.lunch_rush.foils import foiled
from referee.games.lunch_rush.hands import playable
from referee.games.lunch_rush.scoring import points
from referee.games.lunch_rush.state import State
from referee.text import Text, _, per_language, term


@per_language
def back() -> Markup:
    return Markup(button(_("Back"), pick(), "quiet"))


def grid(css: str, *children: Node) -> Node:
    return h.div(class_=f"keys {css}")[children]


def player_button(scene: LunchScene, move: Move, doing: str = "", *then: Move) -> Node:
    return _player(scene, int(move.args[0]), doing, play(move, *then))


def on_a_phone(scene: LunchScene, seat: int) -> Node:
    return _player(scene, seat, _("taps on their phone"), {"disabled": ""})


def _player(scene: LunchScene, seat: int, doing: str, action: Action) -> Node:
    player = scene.standings[seat]
    return piece("rival", _rival, player, art(player.symbol, scene.content), doing, action)


def _rival(player: Standing, symbol: Markup, doing: str, action: Action) -> Node:
    return h.button(".btn.rival", action, style=colours(player.colour))[
        small(symbol), h.b[player.name], doing and h.small[f" {doing}"]
    ]


def card_button(corner: str, face: Markup, foot: str, name: str, action: Action | None) -> Node:
    """It looks like the card. One that cannot be played keeps its place, so nothing shifts."""
    return piece("card", _card, corner, face, foot, name, action)


def _card(corner: str, face: Markup, foot: str, name: str, action: Action | None) -> Node:
    return h.button(".playing-card", action or {}, disabled=not action, aria_label=name)[
        h.b[corner], small(face), h.small[foot]
    ]


def why_not(state: State, seat: int, card: int) -> str:
    """For the foot of a card that cannot be played."""
    rules = state.rules
    if not rules.decks[rules.deck_of[seat]][card]:
        return _("not in deck")
    if not state.unseen[rules.deck_of[seat]][card]:
        return _("none left")
    return _("no more") if playable(state, seat)[card] else _("not held")


def foil_buttons(scene: LunchScene, moves: Iterable[Move]) -> list[Node]:
    return [_foil(scene, move) for move in moves if move.kind == "foil"]


def _foil(scene: LunchScene, move: Move) -> Node:
    state, rules = scene.state, scene.state.rules
    # Only the Full referee is told who plays it.
    foil_id, *way = move.args[rules.full :]
    card = rules.card_ids.index(foil_id)
    foil, customer = rules.foils[card], in_view(state)
    what = foil.what
    if foil.timing == "joker":
        changed = foiled(rules, customer, card, *way)
        worth = signed(points(rules, changed))
        if changed.hunger == customer.hunger:
            what = _("Scores {points}", points=worth)
        else:
            what = _("Hunger {hunger}, scores {points}", hunger=changed.hunger, points=worth)
    if rules.full and foil.timing in ("steal", "joker"):
        what = _("{name}: {what}", name=state.names[int(move.args[0])], what=what)
    return _foil_button(foil_picture(rules.content, foil), term(foil.name), what, move)


def _foil_button(face: Markup, name: Text, what: str, move: Move) -> Node:
    return button([small(face), h.span[name, " ", h.small[what]]], play(move), "foil")
