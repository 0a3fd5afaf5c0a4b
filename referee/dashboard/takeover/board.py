"""The board: the track, the pawns on it, and the map and the last card inside it."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.dashboard.frame.parts import colours
from referee.dashboard.frame.pictures import picture, picture_url
from referee.dashboard.takeover.pieces import TakeoverScene, chain_of
from referee.dashboard.takeover.us_map import us_map
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import Cell, Ring, card_text, ring
from referee.games.takeover.state import State
from referee.games.takeover.tables import Card

# A square on screen is a finger wide.
_SHORT = {"lose": "Lose 1", "takeout": "Takeout"}
_PAWN = "M20 3a16 16 0 0 1 10 28.5L35 45q1 5-4 5H9q-5 0-4-5l5-13.5A16 16 0 0 1 20 3z"
_TITLE = Markup(
    h.div(".logo", aria_hidden="true")[
        picture("board/cover"), h.div[h.span["Fast Food"], h.b["Takeover"]]
    ]
)
_MOST_TRACKS = 32
_tracks: dict[int, tuple[TakeoverContent, Ring, Markup]] = {}


def board(scene: TakeoverScene) -> Node:
    state = scene.state
    shape, squares = _track(state.content)
    card = _drawn(state)
    return [
        # The card lies over the title, except on a phone, where it has a place of its own.
        h.div(".phone-card")[card],
        h.div(".mat", style=f"--columns:{shape.columns};--rows:{shape.rows}")[
            h.div(".track", aria_hidden="true")[squares],
            h.div(".middle")[h.div(".country")[us_map(scene), _TITLE, _round(state), card]],
            h.div(".pieces")[_pawns(state, shape)],
            h.div(".pieces")[_corners(state, shape), _start(state, shape)],
        ],
    ]


def _track(content: TakeoverContent) -> tuple[Ring, Markup]:
    # Content cannot be hashed. An entry holds on to its content, so that the id stays its own.
    found = _tracks.get(id(content))
    if found is None:
        if len(_tracks) >= _MOST_TRACKS:
            _tracks.clear()
        shape = ring(content)
        squares = Markup(h.fragment[[_square(cell, content) for cell in shape.cells]])
        found = _tracks[id(content)] = (content, shape, squares)
    return found[1:]


def _square(cell: Cell, content: TakeoverContent) -> Node:
    style = f"grid-area:{cell.row + 1}/{cell.column + 1}"
    if cell.chain:
        style += f";{colours(cell.chain.colour)}"
    return h.div(class_=f"square is-{cell.kind}", style=style, title=f"{cell.label}. {cell.rule}")[
        h.i[cell.number, cell.chain and picture(cell.chain.emblem, content, "emblem")],
        picture(cell.picture, content),
        h.b[_SHORT.get(cell.kind, cell.label)],
    ]


def _pawns(state: State, shape: Ring) -> list[Markup]:
    seats = [seat for seat, owner in enumerate(state.owners) if owner.playing]
    pawns = []
    for seat in seats:
        owner, chain = state.owners[seat], chain_of(state, seat)
        cell = shape.cells[owner.at]
        crowd = [other for other in seats if state.owners[other].at == owner.at]
        moving = seat == state.mover and state.round > 0 and not state.outcome
        pawns.append(
            _pawn(
                f"{owner.name}’s pawn is on square {cell.number}, {cell.label}",
                _place(cell, colours(chain.colour)),
                picture_url(chain.emblem, state.content),
                (crowd.index(seat), len(crowd)),
                moving,
            )
        )
    return pawns


@lru_cache(maxsize=1024)
def _pawn(label: str, style: str, emblem: str, crowd: tuple[int, int], moving: bool) -> Markup:
    place, size = crowd
    across = min(size, 3 if size > 4 else 2)
    row, column = divmod(place, across)
    shift = (column - (min(across, size - row * across) - 1) / 2, row - (size > across) / 2)
    style += (
        f";--dx:{shift[0]};--dy:{shift[1]};--size:{1 if size == 1 else 0.85 if size == 2 else 0.68}"
    )
    return Markup(
        h.div(class_=["pawn", {"moving": moving}], style=style, role="img", aria_label=label)[
            h.svg(viewBox="0 0 40 53")[
                h.path(".halo", d=_PAWN),
                h.path(d=_PAWN),
                h.circle(cx=20, cy=19, r=12),
                h.image(href=emblem, x=10, y=9, width=20, height=20),
            ]
        ]
    )


def _corners(state: State, shape: Ring) -> list[Node]:
    return [
        h.div(
            ".held-corner",
            style=_place(shape.cells[at], colours(chain_of(state, seat).colour)),
            role="img",
            aria_label=f"{owner.name} has {shape.cells[at].label}",
        )[picture(chain_of(state, seat).emblem, state.content, "emblem")]
        for seat, owner in enumerate(state.owners)
        for at in owner.corners
    ]


def _start(state: State, shape: Ring) -> Node:
    """Marks the square that the last pawn to move came from."""
    return [
        h.div(".came-from", style=_place(shape.cells[was.at]))
        for was, now in zip(state.before, state.owners, strict=False)
        if was.at != now.at and now.playing
    ]


def _place(cell: Cell, more: str = "") -> str:
    return f"--column:{cell.column};--row:{cell.row};{more}"


def _drawn(state: State) -> Markup | None:
    if state.drawn is None:
        return None
    card = state.content.card[state.drawn]
    return _card(card, picture_url(card.picture, state.content))


@lru_cache(maxsize=128)
def _card(card: Card, address: str) -> Markup:
    return Markup(
        h.figure(".drawn", data_key=f"card-{card.number}")[
            h.img(src=address, alt=""),
            h.figcaption[
                h.b[h.span[card.number], card.title], h.div[card_text(card)], h.i[card.joke]
            ],
        ]
    )


def _round(state: State) -> Node:
    limit = state.rules.round_limit
    text = f"Round {state.round}" + (f" of {limit}" if limit else "")
    return h.div(".round")[text if state.round else None]
