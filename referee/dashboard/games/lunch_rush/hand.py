"""A dealt hand, as its own player sees it. The cards that can be played are the buttons."""

from collections.abc import Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.moves import Move
from referee.dashboard.games.lunch_rush.buttons import card_button, foil_buttons, grid
from referee.dashboard.games.lunch_rush.pieces import LunchScene, card_picture, foil_picture, signed
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.suggestions import suggest_button
from referee.dashboard.parts.taps import play
from referee.games.lunch_rush.chances import PASS
from referee.games.lunch_rush.corners import corner
from referee.games.lunch_rush.decks import KINDS, rank
from referee.games.lunch_rush.hands import card_name
from referee.games.lunch_rush.scoring import plate, points
from referee.games.lunch_rush.serving import NO_FOOD
from referee.games.lunch_rush.tables import BIDS, FOODS, JOKER, STEAL
from referee.text import _, term

_KINDS = (
    dict.fromkeys(FOODS, "food") | dict.fromkeys(BIDS, "bid") | {STEAL: "steal", JOKER: "joker"}
)


def hand(scene: LunchScene) -> Node:
    seat = scene.viewer
    if seat is None or not scene.state.hands or not any(scene.state.hands[seat]):
        return None
    held = [card for card, copies in enumerate(scene.state.hands[seat]) for _ in range(copies)]
    cards = [_card(scene, seat, card) for card in sorted(held, key=lambda c: (c not in FOODS, c))]
    return h.div(".keys.cards.dealt", role="group", aria_label=_("Your hand"))[cards]


def controls(scene: LunchScene, moves: Sequence[Move]) -> Node:
    """The hand, and then whatever takes more than one card, a choice of ways, or no card."""
    meals = [move for move in moves if move.kind == "serve" and len(move.args) > 1]
    meals.sort(key=lambda move: (-_points(scene, move), len(move.args)))
    sums = [
        button(
            [plate(move.numbers(len(move.args))), h.small[signed(_points(scene, move))]], play(move)
        )
        for move in meals
    ]
    return [
        hand(scene),
        foils_held(scene),
        grid("sums", sums),
        grid("list", foil_buttons(scene, moves)),
        h.div(".row.answers")[
            NO_FOOD in moves and button(_("No food"), play(NO_FOOD), "primary"),
            PASS in moves and button(_("Pass"), play(PASS), "primary"),
            suggest_button(scene),
        ],
    ]


def _points(scene: LunchScene, serve: Move) -> int:
    meal = serve.numbers(len(serve.args))
    return points(scene.state.rules, scene.state.customer._replace(meal=meal))


def _card(scene: LunchScene, seat: int, card: int) -> Node:
    rules = scene.state.rules
    kind = _KINDS.get(card, "foil")
    uses = {
        Move("discard", (rules.card_ids[card],)): _("discard", "use a card"),
        Move("bid", (card,)): _("bid", "use a card"),
        Move("serve", (card,)): _("serve", "use a card"),
        Move(kind, (seat,)) if card in (STEAL, JOKER) else None: _("play", "use a card"),
    }
    foils = [m for m in scene.moves if m.kind == "foil" and m.args[1] == rules.card_ids[card]]
    # One that can be played either way has a button for each.
    uses |= {foils[0]: _("play", "use a card")} if len(foils) == 1 else {}
    move = next((move for move in uses if move in scene.moves), None)
    use = uses[move] if move else str(KINDS[kind])
    foot = signed(_points(scene, move)) if move and move.kind == "serve" else use
    if foil := rules.foils.get(card):
        sign, word = corner(foil)
        face = foil_picture(rules.content, foil)
        index: str = Markup(h.span(".effect")[sign, h.i[word]])
    else:
        face, index = card_picture(rules, seat, card), "★" if card == JOKER else rank(card)
    return card_button(
        index, face, foot, f"{card_name(rules, card)}: {use}", play(move) if move else None
    )


def foils_held(scene: LunchScene) -> Node:
    """What each does, since a small card has no room to say."""
    state, seat = scene.state, scene.viewer
    if seat is None or not state.hands:
        return None
    offered = {move.args[1] for move in scene.moves if move.kind == "foil"}
    foils = [f for card, f in state.rules.foils.items() if state.hands[seat][card]]
    waiting = (foil for foil in foils if foil.id not in offered)
    return [h.p(".held")[h.b[term(foil.name)], f" · {foil.rule}"] for foil in waiting]
