"""The fridge: its shelves, and the drawers below them."""

import htpy as h
from htpy import Node

from referee.dashboard.frame import taps
from referee.dashboard.frame.parts import button
from referee.dashboard.frame.pictures import picture_url
from referee.dashboard.leftovers.cards import food_card
from referee.dashboard.leftovers.focus import Focus
from referee.dashboard.leftovers.pieces import LeftoversScene
from referee.dashboard.leftovers.tiles import tiles
from referee.games.leftovers import fridge
from referee.games.leftovers.content import PLACE_SIZE
from referee.games.leftovers.state import Food, Stock

# As many as fit across a tablet and stay 44 px wide; and the same for cards in two tiers.
_MOST_ACROSS, _MOST_CARDS_ACROSS = 13, 7
_MOST_ROOMY_ROWS, _MOST_NAMED_ROWS = 4, 5


def shelves(focus: Focus) -> Node:
    state = focus.state
    foods = [fridge.foods_in(state, place) for place in range(len(fridge.places(state)))]
    drawers = range(len(state.players), len(foods))
    rows = [[shelf] for shelf in range(len(state.players))] + _packed(drawers, foods)
    cards = [max(1, -(-len(items) // 2)) for items in foods]
    is_roomy = len(rows) <= _MOST_ROOMY_ROWS and all(
        sum(cards[place] for place in row) <= _MOST_CARDS_ACROSS for row in rows
    )
    across = cards if is_roomy else [max(1, len(items)) for items in foods]
    size = "roomy" if is_roomy else "crowded" if len(rows) > _MOST_NAMED_ROWS else ""
    control = fridge.controllers(state)
    return [
        h.div(class_=["fridge", size], style=_owners(focus.scene))[
            (
                h.div(".tier")[
                    (_place(focus, at, foods[at], across[at], control.get(at)) for at in row)
                ]
                for row in rows
            )
        ],
        _close_look(focus),
    ]


def _packed(drawers: range, foods: list[list[Food]]) -> list[list[int]]:
    """The drawers share a row, until shuffling has filled them too far."""
    rows: list[list[int]] = [[]]
    for drawer in drawers:
        if sum(max(1, len(foods[place])) for place in (*rows[-1], drawer)) > _MOST_ACROSS:
            rows.append([])
        rows[-1].append(drawer)
    return rows


def _owners(scene: LeftoversScene) -> str:
    """Each seat's colour and symbol, said once for all of its tiles."""
    return ";".join(
        f"--c{seat}:{player.colour};--m{seat}:url({picture_url(player.symbol)})"
        for seat, player in enumerate(scene.standings)
    )


def _place(focus: Focus, place: int, foods: list[Food], across: int, holder: int | None) -> Node:
    state = focus.state
    name, is_shelf = fridge.places(state)[place], place < len(state.players)
    note = ""
    if holder is not None:
        note = f"{state.players[holder].name} controls it"
    elif is_shelf and state.order and not state.round:
        holder = state.order[place]
        note = state.players[holder].name
    return h.div(
        class_=[
            "place",
            "shelf" if is_shelf else name.split()[0],
            {"marked": state.step == Stock(place) and isinstance(state.step, Stock)},
        ],
        style=f"--across:{across}",
        role="group",
        aria_label=name,
    )[
        h.div(".items")[tiles(focus, foods)],
        h.div(".edge")[
            h.b[name.capitalize()],
            holder is not None and h.span(class_=f"holder clip s{holder}")[note],
            h.small[f"{len(foods)}/{PLACE_SIZE}"],
        ],
    ]


def _close_look(focus: Focus) -> Node:
    """While the panel is busy, or is another player's, a food's card lies over the fridge."""
    if focus.food is None or focus.is_acting:
        return None
    return h.div(".close-look.card.stack")[
        food_card(focus.scene, focus.food), button("Close", taps.pick())
    ]
