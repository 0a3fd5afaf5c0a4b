"""What to tap for each question. The frame adds the dice."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.dashboard.frame.parts import button
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.taps import pick, play
from referee.dashboard.lunch_rush import endings, meals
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
from referee.games.lunch_rush.decks import rank, rank_name
from referee.games.lunch_rush.hands import playable
from referee.games.lunch_rush.tables import BIDS

_FOILS = "foils"
_FOIL_MENU = button([picture("symbols/foil"), "Foil…"], pick(_FOILS))
_FEW_FOILS = 3
_OTHER_NEWS = ((scorekeeper.WALKED_OUT, "Walked out"), (scorekeeper.ROLL, "Hunger first"))


def controls(scene: LunchScene) -> Node:
    draw = _CONTROLS.get(scene.prompt.kind) if scene.prompt and scene.moves else None
    return draw(scene, own_moves(scene)) if draw else None


def choosing_a_foil(scene: LunchScene) -> bool:
    return scene.pick[:1] == (_FOILS,)


def _first(scene: LunchScene, moves: Sequence[Move]) -> Node:
    return grid("seats", [player_button(scene, move) for move in moves])


def _server(scene: LunchScene, moves: Sequence[Move]) -> Node:
    if choosing_a_foil(scene) and (foils := foil_buttons(scene, moves)):
        return grid("list", foils, BACK)
    if scene.state.phase == "closing":
        return [endings.closing(scene, moves), _afterthoughts(scene, moves)]
    news = _OTHER_NEWS if scene.seats else ()
    return [
        grid("seats", [player_button(scene, move) for move in moves if move.kind == "served"]),
        _afterthoughts(scene, moves),
        grid(
            "news",
            [button(label, play(m) if m in moves else None, "quiet") for m, label in news],
        ),
        is_tablet(scene) and endings.endings(scene, moves),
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
        foils and _FOIL_MENU,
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
        art = card_picture(state.rules, seat, value)
        return card_button(rank(value), art, foot, name, play(move) if move in moves else None)

    all_pass = scene.prompt is not None and scene.prompt.open_ended and _speaks_for_all(scene)
    return [
        grid("cards", [card(value) for value in BIDS]),
        grid(
            "list",
            PASS in moves and button("Pass", play(PASS), "primary"),
            all_pass
            and button("The rest pass" if state.bids else "Everyone passes", play(NOBODY["bid"])),
            DISCARD in moves and button("Discard and draw", play(DISCARD)),
            foil_buttons(scene, moves),
        ),
    ]


def _chance(scene: LunchScene, moves: Sequence[Move]) -> Node:
    phase = scene.state.phase
    foils = [move for move in moves if move.kind == "foil"]
    if foils and choosing_a_foil(scene):
        return _foil_menu(scene, foils)
    doing = "steals" if phase == "steal" else "plays a joker"
    return [
        _decline(scene, moves),
        grid("seats", [player_button(scene, move, doing) for move in moves if move.kind == phase]),
        grid("list", _FOIL_MENU if len(foils) > _FEW_FOILS else foil_buttons(scene, foils)),
    ]


def _foil_menu(scene: LunchScene, foils: Sequence[Move]) -> Node:
    """A restaurant's foil says who played it. A neutral one could be anyone's."""
    state, seats = scene.state, dict.fromkeys(int(move.args[0]) for move in foils)
    if not state.rules.classic or len(seats) == 1:
        return grid("list", foil_buttons(scene, foils), BACK)
    if own := [move for move in foils if move.args[:1] == scene.pick[1:]]:
        return grid("list", foil_buttons(scene, own), BACK)
    whose = [button(h.span(".clip")[f"{state.names[s]}’s"], pick(_FOILS, s)) for s in seats]
    return grid("seats", whose, BACK)


def _speaks_for_all(scene: LunchScene) -> bool:
    """Whether this device may pass for everyone waiting. A lone player passes for themselves."""
    waiting = scene.state.waiting
    return is_tablet(scene) and (len(waiting) > 1 or waiting[0] in scene.seats)


def _decline(scene: LunchScene, moves: Sequence[Move]) -> Node:
    state = scene.state
    if _speaks_for_all(scene) and not state.rules.dealt:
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
