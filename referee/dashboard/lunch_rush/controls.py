"""What to tap for each question. The frame adds the dice."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.dashboard.frame.parts import button
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.taps import pick, play
from referee.dashboard.lunch_rush import meals
from referee.dashboard.lunch_rush.buttons import (
    BACK,
    card_button,
    foil_buttons,
    grid,
    player_button,
)
from referee.dashboard.lunch_rush.pieces import LunchScene, card_picture, is_tablet, own_moves
from referee.games.lunch_rush import scorekeeper
from referee.games.lunch_rush.bidding import DISCARD
from referee.games.lunch_rush.chances import NOBODY, PASS
from referee.games.lunch_rush.content import BIDS
from referee.games.lunch_rush.decks import rank, rank_name
from referee.games.lunch_rush.hands import playable

_FOILS = "foils"
_OTHER_NEWS = (
    (scorekeeper.WALKED_OUT, "Walked out"),
    (scorekeeper.ROLL, "Hunger first"),
    (scorekeeper.LAST, "Last customer"),
    (scorekeeper.END, "End lunch"),
)


def controls(scene: LunchScene) -> Node:
    draw = _CONTROLS.get(scene.prompt.kind) if scene.prompt and scene.moves else None
    return draw(scene, own_moves(scene)) if draw else None


def _first(scene: LunchScene, moves: Sequence[Move]) -> Node:
    return grid("seats", [player_button(scene, move) for move in moves])


def _server(scene: LunchScene, moves: Sequence[Move]) -> Node:
    if scene.pick == (_FOILS,) and (foils := foil_buttons(scene, moves)):
        return grid("list", foils, BACK)
    if scene.state.phase == "closing":
        return [button("End lunch", play(scorekeeper.END), "primary"), _afterthoughts(scene, moves)]
    return [
        grid("seats", [player_button(scene, move) for move in moves if move.kind == "served"]),
        _afterthoughts(scene, moves),
        grid(
            "news",
            [button(label, play(m) if m in moves else None, "quiet") for m, label in _OTHER_NEWS],
        ),
    ]


def _afterthoughts(scene: LunchScene, moves: Sequence[Move]) -> Node:
    """Jokers and foils, on the customer who has just been scored."""
    state, joker = scene.state, scorekeeper.PLAY_JOKER
    foils = any(move.kind == "foil" for move in moves)
    if not foils and joker not in moves:
        return None
    name = state.names[state.visits[-1].customer.holder or 0]
    return h.div(".afterthoughts", role="group", aria_label=f"Played on {name}’s customer")[
        h.span(".label.clip", aria_hidden="true")[f"Played on {name}’s customer"],
        joker in moves and button([picture("symbols/joker"), "Joker"], play(joker)),
        foils and button([picture("symbols/foil"), "Foil…"], pick(_FOILS)),
    ]


def _bid(scene: LunchScene, moves: Sequence[Move]) -> Node:
    state = scene.state
    seat = state.waiting[0]
    best, unseen = max((bid for _, bid in state.bids), default=0), playable(state, seat)

    def card(value: int) -> Node:
        move, name = Move("bid", (value,)), f"Bid {rank_name(value)}"
        foot = "" if not best else "leads" if value > best else "ties" if value == best else "loses"
        if move not in moves:
            foot = "" if unseen[value] else "none left"
        art = card_picture(state.table, seat, value)
        return card_button(rank(value), art, foot, name, play(move) if move in moves else None)

    all_pass = is_tablet(scene) and scene.prompt is not None and scene.prompt.open_ended
    return [
        grid("cards", [card(value) for value in BIDS]),
        grid(
            "list",
            button("Pass", play(PASS), "primary"),
            all_pass
            and button("The rest pass" if state.bids else "Everyone passes", play(NOBODY["bid"])),
            DISCARD in moves and button("Discard and draw", play(DISCARD)),
            foil_buttons(scene, moves),
        ),
    ]


def _chance(scene: LunchScene, moves: Sequence[Move]) -> Node:
    state, stealing = scene.state, scene.state.phase == "steal"
    foils = [move for move in moves if move.kind == "foil"]
    if scene.pick[:1] == (_FOILS,) and (own := [m for m in foils if m.args[:1] == scene.pick[1:]]):
        return grid("list", foil_buttons(scene, own), BACK)
    doing = "steals" if stealing else "plays a joker"
    holders = [] if stealing else list(dict.fromkeys(int(move.args[0]) for move in foils))
    return [
        _decline(scene, moves),
        grid("seats", [player_button(scene, m, doing) for m in moves if m.kind == state.phase]),
        stealing and bool(foils) and grid("list", foil_buttons(scene, foils)),
        bool(holders) and grid("news", [_foil_menu(state.names[seat], seat) for seat in holders]),
    ]


def _foil_menu(name: str, seat: int) -> Node:
    label = [picture("symbols/foil"), h.span(".clip")[name]]
    return button(label, pick(_FOILS, seat), name=f"{name} plays a foil")


def _decline(scene: LunchScene, moves: Sequence[Move]) -> Node:
    state = scene.state
    if is_tablet(scene) and not state.table.dealt:
        label = "Nobody steals" if state.phase == "steal" else "No jokers: score it"
        return button(label, play(NOBODY[state.phase]), "primary tall")
    if PASS in moves:
        return button("Pass", play(PASS), "primary tall")
    return h.p(".soft")[f"{state.names[state.waiting[0]]} has the first chance."]


_CONTROLS: dict[str, Callable[[LunchScene, Sequence[Move]], Node]] = {
    "first": _first,
    "server": _server,
    "closing": _server,
    "bid": _bid,
    "steal": _chance,
    "serve": meals.serve,
    "joker": _chance,
}
