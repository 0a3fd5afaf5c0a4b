"""Where the executive rules' dice could take a pawn, and what would happen there."""

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.core.odds import percent
from referee.core.words import count, listed
from referee.dashboard.games.takeover.pieces import TakeoverScene
from referee.dashboard.games.takeover.places import region_chips
from referee.dashboard.parts.parts import button, die_face
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import play
from referee.games.takeover.contests import rivals
from referee.games.takeover.layout import ring
from referee.games.takeover.moving import distances, landing, plants_at, plants_at_once, wins
from referee.games.takeover.odds import Edge, attacker_chance
from referee.games.takeover.state import State


def in_reach(state: State) -> dict[int, int]:
    """The square at the end of each distance that the dice so far allow."""
    step = next((step for step in state.agenda if step.kind in ("roll", "move")), None)
    if step is None:
        return {}
    return {n: landing(state, step.seat, n) for n in distances(state, step.seat, step.dice)}


def choices(scene: TakeoverScene) -> Node:
    found = [_choice(scene, steps, at) for steps, at in in_reach(scene.state).items()]
    return h.div(class_=["landings", {"three": len(found) > 2}])[found]


def _choice(scene: TakeoverScene, steps: int, at: int) -> Node:
    state, move = scene.state, Move("move", (steps,))
    if not scene.moves:
        return h.div(".landing")[h.div[described(state, steps, at)]]
    plants = plants_at_once(state, state.step.seat, steps) > 0
    return h.div(".landing")[
        button(described(state, steps, at, " Where?" * plants), play(move)),
        plants and region_chips(state, steps),
    ]


def described(state: State, steps: int, at: int, more: str = "") -> Node:
    cell, dice = ring(state.content).cells[at], state.step.dice
    return [
        h.span(".by")[die_face(steps) if steps in dice else [die_face(face) for face in dice]],
        picture(cell.picture, state.content),
        h.span[h.b[f"{cell.number}: {cell.label}"], h.small[outlook(state, steps, at), more]],
    ]


def outlook(state: State, steps: int, at: int) -> str:
    seat = state.step.seat
    if wins(state, seat, steps):
        return "Home with ten: you win!"
    met = rivals(state.owners, seat, "battle", at)
    square = _square(state, seat, at)
    if not met:
        return f"{square[:1].upper()}{square[1:]}." if square else "Nothing happens."
    battle = f"Battle {listed([state.owners[other].name for other in met], 'or')}"
    if not met[1:] and state.owners[met[0]].states:
        battle += _odds(state, seat, met[0])
    return f"{battle}, then {square}." if square else f"{battle}."


def _square(state: State, seat: int, at: int) -> str:
    me, square = state.owners[seat], state.content.squares[at]
    if amount := min(plants_at(state, seat, at), me.short_by):
        return f"plant {count(amount, 'restaurant')}"
    if square.kind == "takeout":
        return "draw a card"
    if square.kind == "europe" and at not in me.corners:
        for holder in rivals(state.owners, seat, "europe", at):
            return f"attack {state.owners[holder].name}{_odds(state, seat, holder)}"
        return "take the corner"
    if square.chain == me.chain:
        return ""
    if square.kind == "cook-off" and rivals(state.owners, seat, "cook-off"):
        return "attack a rival"
    if state.shield(seat) or not me.restaurants:
        return ""
    if square.kind == "bankrupt":
        return "use up your card" if state.keeps(seat, "cancel-bankrupt") else "lose everything"
    return "lose a restaurant" if square.kind == "lose" else ""


def _odds(state: State, seat: int, rival: int) -> str:
    return f" ({percent(attacker_chance((), Edge.of(state.leaders, seat, rival)))})"
