"""The tablet's ways to end a Scorekeeper's lunch. Each says first who would win."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.dashboard.games.lunch_rush.pieces import LunchScene, marked
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.regions import region
from referee.dashboard.parts.taps import play
from referee.games.lunch_rush.scorekeeper import DECK_OUT, END, LAST, is_early
from referee.games.lunch_rush.state import State
from referee.games.lunch_rush.winning import leaders
from referee.text import Message, _


def closing(scene: LunchScene, moves: Sequence[Move]) -> Node:
    label = [_("End lunch"), " ", h.small[_verdict(scene.state)]]
    return END in moves and button(label, play(END), "primary noted")


def endings(scene: LunchScene, moves: Sequence[Move]) -> Node:
    """One that cannot be used keeps its place, so that no other slides under the finger."""
    state = scene.state
    early = is_early(state)
    keys = [
        (
            _("Last customer"),
            _("is this one") if state.customer.hunger else _("is the next one"),
            LAST,
        ),
        (_("End lunch"), _("deck ran out"), DECK_OUT if early else END),
        *[(_("End early"), _("cards left"), END if early else None)] * state.rules.ends_early,
    ]
    offered = tuple((label, note, move if move in moves else None) for label, note, move in keys)
    return region("endings", _endings, offered, _verdict(state) if END in moves else "")


def _endings(keys: tuple[tuple[str, str, Move | None], ...], verdict: str) -> Node:
    return h.div(".endings", role="group", aria_label=_("The end of lunch"))[
        [
            button([f"{label} ", h.small[note]], move and play(move), "quiet noted")
            for label, note, move in keys
        ],
        verdict and h.p[marked(Message("If it ends now, {result}"), result=h.b[verdict])],
    ]


def _verdict(state: State) -> str:
    winners = leaders(state)
    names, score = [state.names[seat] for seat in winners], state.scores[winners[0]]
    if len(winners) > 2:
        return _("{n} players share the win with {score}", n=len(winners), score=score)
    return _("{names} {names:wins|share the win} with {score}", names=names, score=score)
