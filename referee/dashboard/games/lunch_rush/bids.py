"""Asking for bids: the whole round on one sheet for the tablet, or one player's cards."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.moves import Move
from referee.dashboard.games.lunch_rush.buttons import card_button, foil_buttons, grid, why_not
from referee.dashboard.games.lunch_rush.pieces import (
    LunchScene,
    card_picture,
    is_tablet,
    speaks_for_all,
)
from referee.dashboard.parts.parts import button, colours
from referee.dashboard.parts.taps import play
from referee.games.lunch_rush.bidding import DISCARD, ask_bid
from referee.games.lunch_rush.chances import NOBODY, PASS
from referee.games.lunch_rush.decks import rank, rank_name
from referee.games.lunch_rush.shortcuts import BID_BY, DISCARD_BY
from referee.games.lunch_rush.state import State
from referee.games.lunch_rush.tables import BIDS

_KEYS = (*(Move("bid", (value,)) for value in BIDS), DISCARD)


def has_sheet(scene: LunchScene) -> bool:
    state = scene.state
    return state.phase == "bid" and state.rules.shortcuts and is_tablet(scene) and bool(scene.moves)


def heading(state: State) -> str:
    name, again = state.names[state.waiting[0]], " again" * state.tied
    return f"{name} is next to bid{again}. The hunger is {state.customer.hunger}."


def controls(scene: LunchScene, moves: Sequence[Move]) -> Node:
    state, on_sheet = scene.state, has_sheet(scene)
    rest = None
    if scene.prompt is not None and scene.prompt.open_ended and speaks_for_all(scene):
        label = "The rest pass" if state.bids else "Everyone passes"
        rest = button(label, play(NOBODY["bid"]), "primary" * on_sheet)
    if on_sheet:
        own = f"{state.names[state.waiting[0]]} passes"
        return [
            h.p(".how-to-bid")["Tap each bid on the sheet, in turn. Anyone you skip has passed."],
            grid("list", rest, button(own, play(PASS), "" if rest else "primary")),
            grid("list", foil_buttons(scene, moves)),
        ]
    return [
        grid("cards", [_card(state, move, move in moves) for move in _KEYS[:-1]]),
        grid(
            "list",
            PASS in moves and button("Pass", play(PASS), "primary"),
            rest,
            DISCARD in moves and button("Discard and draw", play(DISCARD)),
            foil_buttons(scene, moves),
        ),
    ]


def _card(state: State, move: Move, is_legal: bool) -> Node:
    seat, (value,) = state.waiting[0], move.numbers(1)
    best = max((bid for _, bid in state.bids), default=0)
    foot = "" if not best else "leads" if value > best else "ties" if value == best else "loses"
    return card_button(
        rank(value),
        card_picture(state.rules, seat, value),
        foot if is_legal else why_not(state, seat, value),
        f"Bid {rank_name(value)}",
        move if is_legal else None,
    )


def sheet(scene: LunchScene) -> Node:
    """A slip under each stall. Every key keeps its place for the whole round."""
    state, made = scene.state, dict(scene.state.bids)
    return h.div(".sheet", role="group", aria_label="The bids")[
        [
            _slip(
                player.name,
                player.colour,
                _taps(scene, seat),
                made.get(seat),
                "next" if seat == state.waiting[0] else "" if seat in state.waiting else "done",
            )
            for seat, player in enumerate(scene.standings)
        ]
    ]


def _taps(scene: LunchScene, seat: int) -> tuple[Move | None, ...]:
    """What each of this seat's keys plays. The sheet never bids, or passes, for a phone."""
    state = scene.state
    is_next, within_reach = (
        seat == state.waiting[0],
        takewhile(lambda s: s not in scene.away, state.waiting),
    )
    if seat not in within_reach or not (is_next or ask_bid(state).open_ended):
        return (None,) * len(_KEYS)
    legal = ask_bid(state._replace(waiting=(seat,))).moves

    def out_of_turn(move: Move) -> Move:
        return Move(DISCARD_BY if move == DISCARD else BID_BY, (seat, *move.args))

    return tuple((key if is_next else out_of_turn(key)) if key in legal else None for key in _KEYS)


@lru_cache(maxsize=512)
def _slip(
    name: str, colour: str, taps: tuple[Move | None, ...], made: int | None, css: str
) -> Markup:
    def key(label: str, says: str, move: Move | None, css: str) -> Node:
        action = play(move) if move else {}
        return h.button(action, class_=css or None, disabled=not move, aria_label=says)[label]

    return Markup(
        h.div(class_=f"slip {css}", style=colours(colour))[
            h.b[name],
            [
                key(rank(value), f"{name} bids {rank_name(value)}", move, "made" * (value == made))
                for value, move in zip(BIDS, taps, strict=False)
            ],
            key("Discard and draw", f"{name}: Discard and draw", taps[-1], "swap"),
        ]
    )
