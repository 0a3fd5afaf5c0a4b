"""The fridge: its shelves, and the drawers below them."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.dashboard.frame import taps
from referee.dashboard.frame.parts import button
from referee.dashboard.frame.pictures import picture_url
from referee.dashboard.leftovers.cards import food_card
from referee.dashboard.leftovers.focus import Focus
from referee.dashboard.leftovers.pieces import LeftoversScene
from referee.dashboard.leftovers.tiles import tiles
from referee.games.leftovers import fridge
from referee.games.leftovers.state import Food, Stock
from referee.games.leftovers.tables import PLACE_SIZE

# How many items fit across a tablet: at 44 px each, and at a comfortable size.
_MOST_ACROSS, _MOST_WIDE = 13, 8
# How many rows leave the height for two tiers of cards, and for names.
_MOST_STACKED_ROWS, _MOST_NAMED_ROWS = 3, 5


def shelves(focus: Focus) -> Node:
    state = focus.state
    foods = [fridge.foods_in(state, place) for place in range(len(fridge.places(state)))]
    drawers = range(len(state.players), len(foods))
    rows = [[shelf] for shelf in range(len(state.players))] + _packed(drawers, foods)
    control = fridge.controllers(state)

    def tier(row: list[int]) -> Node:
        across = [max(1, len(foods[place])) for place in row]
        size = "wide" if sum(across) <= _MOST_WIDE else ""
        if not size and len(rows) <= _MOST_STACKED_ROWS:
            size, across = "stacked", [-(-items // 2) for items in across]
        return h.div(class_=["tier", size])[
            (
                _place(focus, place, foods[place], columns, control.get(place))
                for place, columns in zip(row, across, strict=True)
            )
        ]

    height = "crowded" if len(rows) > _MOST_NAMED_ROWS else "roomy" * (len(rows) < _MOST_NAMED_ROWS)
    inside = h.div(class_=["fridge", height], style=_owners(focus.scene))[map(tier, rows)]
    return [inside, _close_look(focus)]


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
    css = f"place {'shelf' if is_shelf else name.split()[0]}"
    if isinstance(state.step, Stock) and state.step.place == place:
        css += " marked"
    items = h.div(".items", inert=bool(focus.shuffles))[tiles(focus, foods)]
    return h.div(class_=css, style=f"--across:{across}", role="group", aria_label=name)[
        items, _haven(focus, place, name), _edge(name, holder, note, len(foods))
    ]


@lru_cache(maxsize=512)
def _edge(name: str, holder: int | None, note: str, items: int) -> Markup:
    return Markup(
        h.div(".edge")[
            h.b[name.capitalize()],
            holder is not None and h.span(class_=f"holder clip s{holder}")[note],
            h.small[f"{items}/{PLACE_SIZE}"],
        ]
    )


def _haven(focus: Focus, place: int, name: str) -> Node:
    move = focus.shuffles.get(place)
    if move is None or focus.food is None:
        return None
    label, way = ("Hide here", "within") if place == focus.food.place else ("Here", "to")
    return h.button(".haven", taps.play(move), aria_label=f"{label}: shuffle {way} the {name}")[
        h.span[label]
    ]


def _close_look(focus: Focus) -> Node:
    """While the panel is busy, or is another player's, a food's card lies over the fridge."""
    if focus.food is None or focus.is_acting:
        return None
    return h.div(".close-look.card.stack")[
        food_card(focus.scene, focus.food), button("Close", taps.pick())
    ]
