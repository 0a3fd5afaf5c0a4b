"""Asking for bids: the whole round on one sheet for the tablet, or one player's cards."""

from collections.abc import Sequence
from itertools import takewhile

import htpy as h
from htpy import Node

from referee.core.match import Entry
from referee.core.moves import Move
from referee.dashboard.games.lunch_rush.buttons import card_button, foil_buttons, grid, why_not
from referee.dashboard.games.lunch_rush.pieces import (
    LunchScene,
    card_picture,
    is_tablet,
)
from referee.dashboard.parts.parts import button, colours
from referee.dashboard.parts.regions import region
from referee.dashboard.parts.taps import play
from referee.games.lunch_rush.bidding import DISCARD, ask_bid
from referee.games.lunch_rush.chances import PASS
from referee.games.lunch_rush.decks import rank, rank_name
from referee.games.lunch_rush.state import State
from referee.games.lunch_rush.tables import BIDS
from referee.text import _

_KEYS = (*(Move("bid", (value,)) for value in BIDS), DISCARD)


def has_sheet(scene: LunchScene) -> bool:
    state = scene.state
    return state.phase == "bid" and not state.rules.dealt and is_tablet(scene) and bool(scene.moves)


def heading(state: State) -> str:
    name, hunger = state.names[state.waiting[0]], state.customer.hunger
    if state.tied:
        return _("{name} is next to bid again. The hunger is {hunger}.", name=name, hunger=hunger)
    return _("{name} is next to bid. The hunger is {hunger}.", name=name, hunger=hunger)


def controls(scene: LunchScene, moves: Sequence[Move]) -> Node:
    state, on_sheet = scene.state, has_sheet(scene)
    rest = None
    if on_sheet and len(reach := _within_reach(scene)) > 1:
        label = _("The rest pass") if state.bids else _("Everyone passes")
        if reach != state.waiting:
            label = _("{names} pass", names=[state.names[seat] for seat in reach])
        rest = button(label, play(*[PASS] * len(reach)), "primary")
    if on_sheet:
        own = _("{name} passes", name=state.names[state.waiting[0]])
        return [
            h.p(".how-to-bid")[
                _("Tap each bid on the sheet, in turn. Anyone you skip has passed.")
            ],
            grid("list", rest, button(own, play(PASS), "" if rest else "primary")),
            grid("list", foil_buttons(scene, moves)),
        ]
    return [
        grid("cards", [_card(state, move, move in moves) for move in _KEYS[:-1]]),
        grid(
            "list",
            PASS in moves and button(_("Pass"), play(PASS), "primary"),
            DISCARD in moves and button(_("Discard and draw"), play(DISCARD)),
            foil_buttons(scene, moves),
        ),
    ]


def _card(state: State, move: Move, is_legal: bool) -> Node:
    seat, (value,) = state.waiting[0], move.numbers(1)
    best = max((bid for _, bid in state.bids), default=0)
    foot = (
        _("leads", "a bid")
        if value > best
        else _("ties", "a bid")
        if value == best
        else _("loses", "a bid")
    )
    return card_button(
        rank(value),
        card_picture(state.rules, seat, value),
        (foot if best else "") if is_legal else why_not(state, seat, value),
        _("Bid {card}", card=rank_name(value)),
        play(move) if is_legal else None,
    )


def sheet(scene: LunchScene) -> Node:
    """A slip under each stall. Every key keeps its place for the whole round."""
    state, made = scene.state, dict(scene.state.bids)
    return h.div(".sheet", role="group", aria_label=_("The bids"))[
        [
            region(
                f"slip-{seat}",
                _slip,
                player.name,
                player.colour,
                _taps(scene, seat),
                made.get(seat),
                "next" if seat == state.waiting[0] else "" if seat in state.waiting else "done",
            )
            for seat, player in enumerate(scene.standings)
        ]
    ]


def _within_reach(scene: LunchScene) -> tuple[int, ...]:
    """The sheet never bids, or passes, for a phone."""
    return tuple(takewhile(lambda seat: seat not in scene.away, scene.state.waiting))


def _taps(scene: LunchScene, seat: int) -> tuple[Entry, ...]:
    """What each of this seat's keys plays. Those who have still to bid before it pass."""
    if seat not in (reach := _within_reach(scene)):
        return ((),) * len(_KEYS)
    legal, passes = ask_bid(scene.state._replace(waiting=(seat,))).moves, [PASS] * reach.index(seat)
    return tuple((*passes, key) if key in legal else () for key in _KEYS)


def _slip(name: str, colour: str, taps: tuple[Entry, ...], made: int | None, css: str) -> Node:
    def key(label: str, says: str, move: Entry, css: str) -> Node:
        action = play(*move) if move else {}
        return h.button(action, class_=css or None, disabled=not move, aria_label=says)[label]

    return h.div(class_=f"slip {css}", style=colours(colour))[
        h.b[name],
        [
            key(
                rank(value),
                _("{name} bids {card}", name=name, card=rank_name(value)),
                move,
                "made" * (value == made),
            )
            for value, move in zip(BIDS, taps, strict=False)
        ],
        key(_("Discard and draw"), _("{name}: Discard and draw", name=name), taps[-1], "swap"),
    ]
