"""Where the dice could take a pawn, and what would happen there."""

import htpy as h
from htpy import Node

from referee.core.dice import FACES
from referee.core.moves import Move
from referee.core.odds import percent
from referee.dashboard.games.takeover.pieces import TakeoverScene
from referee.dashboard.games.takeover.places import region_chips
from referee.dashboard.parts.parts import button, colours, die_face
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import piece
from referee.dashboard.parts.taps import play
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.contests import rivals
from referee.games.takeover.layout import ring
from referee.games.takeover.moving import distances, landing, plants_at, plants_at_once, wins
from referee.games.takeover.odds import Edge, attacker_chance
from referee.games.takeover.state import State
from referee.games.takeover.tables import Chain
from referee.text import _, sentences


def in_reach(state: State) -> dict[int, int]:
    """The square at the end of each distance that the dice so far allow."""
    step = next((step for step in state.agenda if step.kind in ("roll", "move")), None)
    if step is None:
        return {}
    return {n: landing(state, step.seat, n) for n in distances(state, step.seat, step.dice)}


def next_six(state: State) -> Node:
    """The track ahead of whoever is to roll. This is all of it that a screen reader is given."""
    seat, content, cells = state.step.seat, state.content, ring(state.content).cells
    may_stall = not (state.owners[seat].started or state.rules.quick_start)
    squares = []
    for steps in FACES:
        cell = cells[at := landing(state, seat, steps)]
        stalls = may_stall and steps % 2 == 0
        result = _("An even roll stays at home.") if stalls else outlook(state, steps, at)
        where = _("{steps} ahead: {square}.", steps=steps, square=content.called[at])
        look = stalls, cell.picture, cell.chain
        squares.append(piece(str(steps), _ahead, steps, f"{where} {result}", *look, content))
    return h.ol(".ahead", role="list", aria_label=_("The next six squares"))[squares]


def _ahead(
    steps: int, words: str, stalls: bool, art: str, chain: Chain | None, content: TakeoverContent
) -> Node:
    return h.li(
        class_={"stalls": stalls}, style=colours(chain.colour) if chain else None, title=words
    )[
        h.i(aria_hidden="true")[steps, chain and picture(chain.emblem, content, "emblem")],
        picture(art, content),
        h.span(".unseen")[words],
    ]


def choices(scene: TakeoverScene) -> Node:
    found = [_choice(scene, steps, at) for steps, at in in_reach(scene.state).items()]
    return h.div(class_=["landings", {"three": len(found) > 2}])[found]


def _choice(scene: TakeoverScene, steps: int, at: int) -> Node:
    state, move = scene.state, Move("move", (steps,))
    if not scene.moves:
        return h.div(".landing")[h.div[described(state, steps, at)]]
    plants = plants_at_once(state, state.step.seat, steps) > 0
    return h.div(".landing")[
        button(described(state, steps, at, _("Where?") * plants), play(move)),
        plants and region_chips(state, steps),
    ]


def described(state: State, steps: int, at: int, more: str = "") -> Node:
    cell, dice = ring(state.content).cells[at], state.step.dice
    return [
        h.span(".by")[die_face(steps) if steps in dice else [die_face(face) for face in dice]],
        picture(cell.picture, state.content),
        h.span[
            h.b[f"{cell.number}: {cell.label}"], h.small[sentences(outlook(state, steps, at), more)]
        ],
    ]


def outlook(state: State, steps: int, at: int) -> str:
    seat = state.step.seat
    if wins(state, seat, steps):
        return _("Home with ten: you win!")
    met = rivals(state.owners, seat, "battle", at)
    square = _square(state, seat, at)
    if not met:
        return square or _("Nothing happens.")
    names = [state.owners[other].name for other in met]
    if not met[1:] and state.owners[met[0]].states:
        battle = _("Battle {rival} ({odds}).", rival=names[0], odds=_odds(state, seat, met[0]))
    else:
        battle = _("Battle {rivals:or}.", rivals=names)
    return str(sentences(battle, square))


def _square(state: State, seat: int, at: int) -> str:
    me, square = state.owners[seat], state.content.squares[at]
    if amount := min(plants_at(state, seat, at), me.short_by):
        return _("Plant {n:# restaurant|# restaurants}.", n=amount)
    if square.kind == "takeout":
        return _("Draw a card.")
    if square.kind == "europe" and at not in me.corners:
        for holder in rivals(state.owners, seat, "europe", at):
            rival, odds = state.owners[holder].name, _odds(state, seat, holder)
            return _("Attack {rival} ({odds}).", rival=rival, odds=odds)
        return _("Take the corner.")
    if square.chain == me.chain:
        return ""
    if square.kind == "cook-off" and rivals(state.owners, seat, "cook-off"):
        return _("Attack a rival.")
    if state.shield(seat) or not me.restaurants:
        return ""
    if square.kind == "bankrupt":
        return (
            _("Use up your card.")
            if state.keeps(seat, "cancel-bankrupt")
            else _("Lose everything.")
        )
    return _("Lose a restaurant.") if square.kind == "lose" else ""


def _odds(state: State, seat: int, rival: int) -> str:
    return percent(attacker_chance((), Edge.of(state.leaders, seat, rival)))
