"""The fridge: its shelves, and the drawers below them."""

import htpy as h
from htpy import Node

from referee.core.tabletop import Tabletop
from referee.dashboard.games.leftovers.cards import food_card
from referee.dashboard.games.leftovers.focus import LOOK, Focus
from referee.dashboard.games.leftovers.layout import layouts
from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.dashboard.games.leftovers.tiles import tiles
from referee.dashboard.parts import taps
from referee.dashboard.parts.moments import spot
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.pictures import picture_url, small
from referee.dashboard.parts.regions import Region, region
from referee.games.leftovers import fridge
from referee.games.leftovers.state import Stock
from referee.games.leftovers.wording import capital
from referee.text import _

_NARROW_FROM = 10
"""Columns. Names are then set narrow."""


def shelves(focus: Focus) -> Node:
    state, seats = focus.state, len(focus.state.players)
    tablet, phone = layouts(state.widths, seats)
    control = fridge.controllers(state)

    def tier(*places: int) -> Node:
        style = f"--rows:{tablet.rows[places[0]]};--phone-rows:{phone.rows[places[0]]}"
        return h.div(".tier", style=style)[
            [
                _place(
                    focus, place, (tablet.across[place], phone.across[place]), control.get(place)
                )
                for place in places
            ]
        ]

    css = (
        "fridge" + " narrow" * (tablet.columns >= _NARROW_FROM) + " numbered" * _is_numbered(focus)
    )
    style = f"--columns:{tablet.columns};--phone-columns:{phone.columns};{_owners(focus.scene)}"
    tiers = [*map(tier, range(seats)), tier(*range(seats, len(state.widths)))]
    return [h.div(class_=css, style=style)[tiers], _close_look(focus)]


def _is_numbered(focus: Focus) -> bool:
    """Only orders, and the rulings of a secret game, call a food by its slot."""
    return focus.scene.tabletop is Tabletop.KIT or focus.state.rules.secret


def _owners(scene: LeftoversScene) -> str:
    """Each seat's colour and symbol, said once for all of its tiles."""
    return ";".join(
        f"--c{seat}:{player.colour};--m{seat}:url({small(picture_url(player.symbol))})"
        for seat, player in enumerate(scene.standings)
    )


def _place(focus: Focus, place: int, across: tuple[int, int], holder: int | None) -> Node:
    state, foods = focus.state, fridge.foods_in(focus.state, place)
    name, is_shelf = fridge.places(state)[place], place < len(state.players)
    note = ""
    if holder is not None:
        note = _("{name} controls it", name=state.players[holder].name)
    elif is_shelf and state.order and not state.round:
        holder = state.order[place]
        note = state.players[holder].name
    css = f"place {'shelf' if is_shelf else name.split()[0]}"
    if isinstance(state.step, Stock) and state.step.place == place:
        css += " marked"
    over = _haven(focus, place, name)
    items = region("items", _items, place, tiles(focus, foods), bool(focus.shuffles))
    edge = region("edge", _edge, name, holder, note)
    return region(name.replace(" ", "-"), _box, name, css, across, items, over, edge)


def _box(name: str, css: str, across: tuple[int, int], *inside: Node) -> Node:
    style = f"--across:{across[0]};--phone-across:{across[1]}"
    return h.div(class_=css, style=style, role="group", aria_label=str(fridge.PLACES[name]))[inside]


def _items(place: int, slots: list[Region], is_covered: bool) -> Node:
    return h.div(".items", spot(f"place-{place}"), inert=is_covered)[slots]


def _edge(name: str, holder: int | None, note: str) -> Node:
    return h.div(class_=["edge", holder is not None and f"held s{holder}"])[
        h.b[capital(fridge.PLACES[name])],
        holder is not None and h.span(".holder.clip")[note],
    ]


def _haven(focus: Focus, place: int, name: str) -> Node:
    move = focus.shuffles.get(place)
    if move is None or focus.food is None:
        return None
    there = fridge.PLACES[name]
    if place == focus.food.place:
        label = _("Hide here") if focus.state.rules.shuffle_hides else _("To the end")
        spoken = _("{button}: shuffle within the {place}", button=label, place=there)
    else:
        label, spoken = _("Here"), _("Here: shuffle to the {place}", place=there)
    return h.button(".haven", taps.play(move), aria_label=spoken)[h.span[label]]


def _close_look(focus: Focus) -> Node:
    """While the panel is busy, or is another player's, a food's card lies over the fridge."""
    if focus.food is None or focus.is_acting or focus.scene.pick[0] != LOOK:
        return None
    return h.div(".close-look.card.stack")[
        food_card(focus.scene, focus.food), button(_("Close"), taps.pick())
    ]
