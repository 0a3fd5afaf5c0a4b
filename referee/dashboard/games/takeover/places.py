"""Buttons for where to plant, and what to take or give up. The map can be tapped as well."""

import htpy as h
from htpy import Node

from referee.core.match import Entry
from referee.core.moves import Move
from referee.dashboard.games.takeover.pieces import TakeoverScene
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import play
from referee.games.takeover.moving import move_and_plant
from referee.games.takeover.regions import REGION_OF, REGIONS, Region, leaders_of, spread, to_lead
from referee.games.takeover.state import State
from referee.games.takeover.states import STATES
from referee.games.takeover.turn import without
from referee.text import Text, _, term


def places(scene: TakeoverScene) -> Node:
    state, moves = scene.state, scene.moves
    if not moves:
        return None
    if state.rules.executive:
        return _to_plant(scene) if state.step.kind == "plant" else _to_remove(scene)
    if state.step.kind != "plant":
        return h.div(".options.places")[[_place(scene, move) for move in moves]]
    nearest = _("Nearest: {state}", state=STATES[str(moves[0].args[0])].name)
    by_name = sorted(moves, key=lambda move: str(STATES[str(move.args[0])].name))
    return [
        button(nearest, play(moves[0]), "wide"),
        h.details[
            h.summary[_("Pick from a list")],
            h.div(".options.places")[[_place(scene, move) for move in by_name]],
        ],
    ]


def _place(scene: TakeoverScene, move: Move) -> Node:
    place = move.args[0]
    if isinstance(place, int):
        corner = scene.content.squares[place - 1]
        return button([picture(corner.picture, scene.content), term(corner.name)], play(move))
    picked = not scene.state.rules.tap_map
    return button([STATES[place].name, picked and h.small[_("(US)")]], play(move))


def _to_plant(scene: TakeoverScene) -> Node:
    """A tap plants all that are due in that region."""
    state, moves = scene.state, dict[object, Entry]()
    for move in scene.moves:
        if move.kind == "plant-all":
            moves[move.args[0]] = (move,)
        else:
            moves.setdefault(REGION_OF[str(move.args[0])].id, (move,))
    return h.div(".regions")[
        [
            _region(
                region.name,
                region,
                moves.get(region.id, ()),
                region.brief,
                _prospect(state, region),
            )
            for region in REGIONS
        ]
    ]


def region_chips(state: State, steps: int) -> Node:
    """Each moves the pawn and plants, in one tap."""
    return h.div(
        ".regions.chips", role="group", aria_label=_("Move {steps} and plant", steps=steps)
    )[
        [
            _region(
                region.name,
                region,
                move_and_plant(state, steps, region),
                _prospect(state, region),
            )
            for region in REGIONS
        ]
    ]


def _prospect(state: State, region: Region) -> str:
    needed = to_lead([owner.states for owner in state.owners], state.step.seat, region)
    room = state.room_in(region)
    if not room:
        return _("Full", "a region")
    return (
        _("You lead")
        if needed <= 0
        else _("{needed} to lead", needed=needed)
        if needed <= room
        else _("Out of reach")
    )


def _to_remove(scene: TakeoverScene) -> Node:
    """One state from each region, since the others there come to the same."""
    first: dict[Region, Move] = {}
    corners = [move for move in scene.moves if isinstance(move.args[0], int)]
    for move in scene.moves:
        if move not in corners:
            first.setdefault(REGION_OF[str(move.args[0])], move)
    return h.div(".regions")[
        [
            _region(STATES[str(move.args[0])].name, region, (move,), *_effect(scene.state, move))
            for region, move in first.items()
        ],
        [_place(scene, move) for move in corners],
    ]


def _effect(state: State, move: Move) -> tuple[Text, Text]:
    step, code = state.step, str(move.args[0])
    loser, region = step.seat if step.rival is None else step.rival, REGION_OF[code]
    empires = [without(owner.states, code) for owner in state.owners]
    if loser != step.seat and step.cause != "close" and not state.owners[step.seat].immune:
        empires[step.seat] += (code,)
    was, now = state.leaders.get(region.id), leaders_of(tuple(empires)).get(region.id)
    if now == was:
        return region.name, _("One of {n}", n=spread(state.owners[loser].states)[region.id])
    if now is None:
        return region.name, _("Ends your lead") if was == step.seat else _("Ends their lead")
    return region.name, _("You would lead") if now == step.seat else _("A rival would lead")


def _region(label: Text, region: Region, moves: Entry, *notes: Text) -> Node:
    words: Node = [h.b[label], [h.small[note] for note in notes]]
    action = play(*moves) if moves else {"disabled": ""}
    return h.button(".btn", action, style=f"--land:{region.colour}")[words]
