"""What to tap for each question. The frame adds the dice."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.moves import Move
from referee.dashboard.games.lunch_rush import bids, endings, hand, meals
from referee.dashboard.games.lunch_rush.buttons import (
    back,
    foil_buttons,
    grid,
    on_a_phone,
    player_button,
)
from referee.dashboard.games.lunch_rush.pieces import (
    LunchScene,
    is_tablet,
    own_moves,
    speaks_for_all,
)
from referee.dashboard.parts.parts import button, dice_pad
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import part, region
from referee.dashboard.parts.taps import pick, play
from referee.games.lunch_rush import scorekeeper
from referee.games.lunch_rush.chances import NOBODY, PASS
from referee.text import _, per_language

_FOILS = "foils"
_FEW_FOILS = 3


@per_language
def _foil_key() -> Markup:
    return Markup(button([picture("symbols/foil"), _("Foil…")], pick(_FOILS)))


@per_language
def _walked_out() -> Markup:
    label: Node = [_("Walked out"), " ", h.small[_("nobody bid")]]
    return Markup(button(label, play(scorekeeper.WALKED_OUT), "quiet"))


@per_language
def _hunger() -> Markup:
    on_screen = button(_("Roll on screen"), play(scorekeeper.ROLL), "quiet")
    return Markup(h.div(".stack")[dice_pad(_("The hunger"), scorekeeper.ROLL), on_screen])


def controls(scene: LunchScene) -> Node:
    if scene.prompt and scene.prompt.private:
        return hand.controls(scene, scene.moves)
    draw = _CONTROLS.get(scene.prompt.kind) if scene.prompt and scene.moves else None
    return [draw and draw(scene, own_moves(scene)), hand.hand(scene)]


def choosing_a_foil(scene: LunchScene) -> bool:
    return scene.pick[:1] == (_FOILS,)


def _first(scene: LunchScene, moves: Sequence[Move]) -> Node:
    return grid("seats", [player_button(scene, move) for move in moves])


def _players(scene: LunchScene, moves: Sequence[Move], kind: str, doing: str = "") -> Node:
    """On the tablet, one who is on a phone keeps their place, with the reason."""
    assert scene.prompt is not None
    away = scene.away.intersection(scene.prompt.seats) if is_tablet(scene) else ()
    keys = {
        int(move.args[0]): player_button(scene, move, doing) for move in moves if move.kind == kind
    }
    keys |= {seat: on_a_phone(scene, seat) for seat in away}
    return grid("seats", [keys[seat] for seat in scene.prompt.seats if seat in keys])


def _server(scene: LunchScene, moves: Sequence[Move]) -> Node:
    if choosing_a_foil(scene) and (foils := foil_buttons(scene, moves)):
        return grid("list foil-menu", foils, back())
    if scene.state.phase == "closing":
        return [endings.closing(scene, moves), _afterthoughts(scene, moves)]
    if scene.state.customer.hunger:
        ask: Node = [_servers(scene, moves), scorekeeper.WALKED_OUT in moves and _walked_out()]
    else:
        ask = [
            scorekeeper.ROLL in moves and part("hunger", _hunger()),
            _afterthoughts(scene, moves),
        ]
    return [ask, is_tablet(scene) and endings.endings(scene, moves)]


def _servers(scene: LunchScene, moves: Sequence[Move]) -> Node:
    """A name is one tap for a perfect meal. Any other meal is asked for next."""
    state, rows = scene.state, list[Node]()
    perfect = Move("serve", (state.customer.hunger,))
    for seat in state.playing:
        if (served := Move("served", (seat,))) in moves:
            other = button(
                _("Other", "another meal"),
                play(served),
                name=_("{name} serves another meal", name=state.names[seat]),
            )
            rows.append(h.div[player_button(scene, served, _("just right"), perfect), other])
        elif seat in scene.away and is_tablet(scene):
            rows.append(h.div[on_a_phone(scene, seat)])
    return grid("servers", rows)


def _afterthoughts(scene: LunchScene, moves: Sequence[Move]) -> Node:
    """Jokers and foils, on the customer who has just been scored."""
    joker, foils = scorekeeper.PLAY_JOKER in moves, any(move.kind == "foil" for move in moves)
    if not foils and not joker:
        return None
    return region(
        "played",
        _played_on,
        scene.state.names[scene.state.visits[-1].customer.holder or 0],
        joker,
        foils,
    )


def _played_on(name: str, joker: bool, foils: bool) -> Node:
    label = _("Played on {name}’s customer", name=name)
    return h.div(".afterthoughts", role="group", aria_label=label)[
        h.span(".label", aria_hidden="true")[label],
        joker and button([picture("symbols/joker"), _("Joker")], play(scorekeeper.PLAY_JOKER)),
        foils and _foil_key(),
    ]


def _chance(scene: LunchScene, moves: Sequence[Move]) -> Node:
    phase = scene.state.phase
    foils = [move for move in moves if move.kind == "foil"]
    if foils and choosing_a_foil(scene):
        return _foil_menu(scene, foils)
    doing = _("steals") if phase == "steal" else _("plays a joker")
    return [
        _decline(scene, moves),
        _players(scene, moves, phase, doing),
        grid("list", _foil_key() if len(foils) > _FEW_FOILS else foil_buttons(scene, foils)),
    ]


def _foil_menu(scene: LunchScene, foils: Sequence[Move]) -> Node:
    """A restaurant's foil says who played it. A neutral one could be anyone's."""
    state, seats = scene.state, dict.fromkeys(int(move.args[0]) for move in foils)
    if not state.rules.classic or len(seats) == 1:
        return grid("list foil-menu", foil_buttons(scene, foils), back())
    if own := [move for move in foils if move.args[:1] == scene.pick[1:]]:
        return grid("list foil-menu", foil_buttons(scene, own), back())
    whose = [button(_("{name}’s", name=state.names[s]), pick(_FOILS, s)) for s in seats]
    return grid("seats", whose, back())


def _decline(scene: LunchScene, moves: Sequence[Move]) -> Node:
    state = scene.state
    if speaks_for_all(scene):
        label = _("Nobody steals") if state.phase == "steal" else _("No jokers: score it")
        return button(label, play(NOBODY[state.phase]), "primary tall")
    if PASS in moves:
        return button(_("Pass"), play(PASS), "primary tall")
    return h.p(".soft")[_("{name} has the first chance.", name=state.names[state.waiting[0]])]


_CONTROLS: dict[str, Callable[[LunchScene, Sequence[Move]], Node]] = {
    "first": _first,
    "server": _server,
    "closing": _server,
    "bid": bids.controls,
    "steal": _chance,
    "serve": meals.serve,
    "joker": _chance,
}
