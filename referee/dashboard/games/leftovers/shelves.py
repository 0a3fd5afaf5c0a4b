"""The fridge: its shelves, and the drawers below them."""

import htpy as h
from htpy import Node

from referee.dashboard.games.leftovers.cards import food_card
from referee.dashboard.games.leftovers.focus import LOOK, Focus
from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.dashboard.games.leftovers.tiles import tiles
from referee.dashboard.parts import taps
from referee.dashboard.parts.moments import spot
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.pictures import picture_url, small
from referee.dashboard.parts.regions import Region, region
from referee.games.leftovers import fridge
from referee.games.leftovers.state import Food, Stock
from referee.games.leftovers.tables import PLACE_SIZE

# How many items fit across a tablet: at 44 px each, and at a comfortable size.
_MOST_ACROSS, _MOST_WIDE = 13, 8
# How many rows leave the height for two tiers of cards, and for each card's class.
_MOST_STACKED_ROWS, _MOST_ROOMY_ROWS = 3, 4


def shelves(focus: Focus) -> Node:
    state = focus.state
    foods = [fridge.foods_in(state, place) for place in range(len(fridge.places(state)))]
    drawers = range(len(state.players), len(foods))
    slots = [max((food.number for food in place), default=1) for place in foods]
    rows = [[shelf] for shelf in range(len(state.players))] + _packed(drawers, slots)
    control = fridge.controllers(state)

    def tier(row: list[int]) -> Node:
        across = [slots[place] for place in row]
        size = "wide" if sum(across) <= _MOST_WIDE else ""
        if not size and len(rows) <= _MOST_STACKED_ROWS:
            size, across = "stacked", [-(-items // 2) for items in across]
        return h.div(class_=["tier", size])[
            (
                _place(focus, place, foods[place], columns, control.get(place))
                for place, columns in zip(row, across, strict=True)
            )
        ]

    css = "fridge roomy" if len(rows) <= _MOST_ROOMY_ROWS else "fridge"
    inside = h.div(class_=css, style=_owners(focus.scene))[map(tier, rows)]
    return [inside, _close_look(focus)]


def _packed(drawers: range, slots: list[int]) -> list[list[int]]:
    """The drawers share a row, until shuffling has filled them too far."""
    rows: list[list[int]] = [[]]
    for drawer in drawers:
        if sum(slots[place] for place in (*rows[-1], drawer)) > _MOST_ACROSS:
            rows.append([])
        rows[-1].append(drawer)
    return rows


def _owners(scene: LeftoversScene) -> str:
    """Each seat's colour and symbol, said once for all of its tiles."""
    return ";".join(
        f"--c{seat}:{player.colour};--m{seat}:url({small(picture_url(player.symbol))})"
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
    over = (
        _haven(focus, place, name)
        if focus.shuffles
        else bool(foods) and region("closer", _closer, name)
    )
    items = region("items", _items, place, tiles(focus, foods), bool(focus.shuffles))
    edge = region("edge", _edge, name, holder, note, len(foods))
    return region(name.replace(" ", "-"), _box, name, css, across, items, over, edge)


def _box(name: str, css: str, across: int, *inside: Node) -> Node:
    style = f"--across:{across}"
    return h.div(class_=css, style=style, role="group", aria_label=name, data_closer=True)[inside]


def _items(place: int, slots: list[Region], is_covered: bool) -> Node:
    return h.div(".items", spot(f"place-{place}"), inert=is_covered)[slots]


def _closer(name: str) -> Node:
    """On a phone the fridge is an overview, and this opens one place."""
    label = f"Zoom in or out: {name}"
    return h.button(".closer", taps.act("closer"), aria_label=label)[h.span["‹ Fridge"]]


def _edge(name: str, holder: int | None, note: str, items: int) -> Node:
    return h.div(class_=["edge", holder is not None and f"held s{holder}"])[
        h.b[name.capitalize()],
        holder is not None and h.span(".holder.clip")[note],
        h.small[f"{items}/{PLACE_SIZE}"],
    ]


def _haven(focus: Focus, place: int, name: str) -> Node:
    move = focus.shuffles.get(place)
    if move is None or focus.food is None:
        return None
    stay = "Hide here" if focus.state.rules.shuffle_hides else "To the end"
    label, way = (stay, "within") if place == focus.food.place else ("Here", "to")
    return h.button(".haven", taps.play(move), aria_label=f"{label}: shuffle {way} the {name}")[
        h.span[label]
    ]


def _close_look(focus: Focus) -> Node:
    """While the panel is busy, or is another player's, a food's card lies over the fridge."""
    if focus.food is None or focus.is_acting or focus.scene.pick[0] != LOOK:
        return None
    return h.div(".close-look.card.stack")[
        food_card(focus.scene, focus.food), button("Close", taps.pick())
    ]
