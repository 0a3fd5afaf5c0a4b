"""The tablet's ways to end a Scorekeeper's lunch. Each says first who would win."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.core.words import listed, number
from referee.dashboard.frame.parts import button
from referee.dashboard.frame.taps import play
from referee.dashboard.lunch_rush.pieces import LunchScene
from referee.games.lunch_rush.scorekeeper import DECK_OUT, END, LAST, is_early
from referee.games.lunch_rush.state import State
from referee.games.lunch_rush.winning import leaders


def closing(scene: LunchScene, moves: Sequence[Move]) -> Node:
    label = ["End lunch ", h.small(".ahead")[_verdict(scene.state)]]
    return END in moves and button(label, play(END), "primary ending")


def endings(scene: LunchScene, moves: Sequence[Move]) -> Node:
    """One that cannot be used keeps its place, so that no other slides under the finger."""
    state = scene.state

    def key(label: str, note: str, move: Move | None) -> Node:
        action = play(move) if move and move in moves else None
        return button([f"{label} ", h.small[note]], action, "quiet ending")

    early = is_early(state)
    return h.div(".endings", role="group", aria_label="The end of lunch")[
        key("Last customer", "is this one" if state.customer.hunger else "is the next one", LAST),
        key("End lunch", "deck ran out", DECK_OUT if early else END),
        state.rules.ends_early and key("End early", "cards left", END if early else None),
        END in moves and h.p(".ahead")["If it ends now, ", h.b[_verdict(state)]],
    ]


def _verdict(state: State) -> str:
    winners = leaders(state)
    names = listed([state.names[seat] for seat in winners])
    verb = "wins" if len(winners) == 1 else "share the win"
    return f"{names} {verb} with {number(state.scores[winners[0]])}"
