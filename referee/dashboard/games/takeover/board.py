"""The board: the track, the pawns on it, and the map and the last card inside it."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.moves import Move
from referee.dashboard.games.takeover.landings import in_reach
from referee.dashboard.games.takeover.pieces import TakeoverScene, chain_of, pawn_figure
from referee.dashboard.games.takeover.track import squares
from referee.dashboard.games.takeover.us_map import region_key, us_map
from referee.dashboard.parts.moments import spot
from referee.dashboard.parts.parts import colours
from referee.dashboard.parts.pictures import picture, picture_url
from referee.dashboard.parts.regions import Region, region
from referee.dashboard.parts.taps import act, play
from referee.games.takeover.layout import Cell, Ring, card_text, ring
from referee.games.takeover.state import State
from referee.games.takeover.tables import Card
from referee.text import _, per_language, term

_TITLE = Markup(
    h.div(".logo", aria_hidden="true")[
        picture("board/cover"), h.div[h.span["Fast Food"], h.b["Takeover"]]
    ]
)


def _look_closer(label: str) -> Node:
    return h.button(".look", act("closer"), aria_label=label)[
        h.span[_("Slide the board sideways")], h.b[_("Whole board")]
    ]


@per_language
def _halves() -> Markup:
    """On a phone, a tap on either half of the board enlarges it from that side."""
    west = _look_closer(_("Look closer at the west, or stop"))
    east = _look_closer(_("Look closer at the east, or stop"))
    return Markup(h.fragment[west, h.div(".east", data_closer=True)[east]])


def board(scene: TakeoverScene) -> Node:
    state, shape = scene.state, ring(scene.content)
    heading = region_key(state) if state.rules.executive else _TITLE
    return h.div(".view", data_closer=True)[
        _halves(),
        h.div(".lens")[
            h.div(".mat", style=f"--columns:{shape.columns};--rows:{shape.rows}")[
                region("track", squares, state.content),
                h.div(".middle")[
                    h.div(".country")[us_map(scene), heading, _round(state), _drawn(state)],
                    h.div(".hint", aria_hidden="true")[_("Tap to look closer")],
                ],
                h.div(".pieces")[_pawns(state, shape)],
                h.div(".pieces")[_corners(state, shape), _start(state, shape)],
                h.div(".pieces")[_reach(scene, shape)],
            ]
        ],
    ]


def _pawns(state: State, shape: Ring) -> list[Region]:
    seats = [seat for seat, owner in enumerate(state.owners) if owner.playing]
    pawns = []
    for seat in seats:
        owner, chain = state.owners[seat], chain_of(state, seat)
        cell = shape.cells[owner.at]
        crowd = [other for other in seats if state.owners[other].at == owner.at]
        moving = seat == state.mover and state.round > 0 and not state.outcome
        pawns.append(
            region(
                f"pawn-{seat}",
                _pawn,
                seat,
                _(
                    "{name}’s pawn is on square {number}, {label}",
                    name=owner.name,
                    number=cell.number,
                    label=cell.label,
                ),
                _place(cell, colours(chain.colour)),
                picture_url(chain.emblem, state.content),
                (crowd.index(seat), len(crowd)),
                f"pawn{' moving' * moving}{' on-corner' * (cell.kind == 'europe')}",
            )
        )
    return pawns


def _pawn(seat: int, label: str, style: str, emblem: str, crowd: tuple[int, int], css: str) -> Node:
    place, size = crowd
    across = min(size, 3 if size > 4 else 2)
    row, column = divmod(place, across)
    shift = (column - (min(across, size - row * across) - 1) / 2, row - (size > across) / 2)
    style += (
        f";--dx:{shift[0]};--dy:{shift[1]};--size:{1 if size == 1 else 0.85 if size == 2 else 0.68}"
    )
    named = {"role": "img", "aria-label": label, **spot(f"pawn-{seat}")}
    return h.div(named, class_=css, style=style)[pawn_figure(emblem)]


def _corners(state: State, shape: Ring) -> list[Node]:
    return [
        h.div(
            ".held-corner",
            spot(f"on-{at}"),
            style=_place(shape.cells[at], colours(chain_of(state, seat).colour)),
            role="img",
            aria_label=_("{name} has {country}", name=owner.name, country=shape.cells[at].label),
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


def _reach(scene: TakeoverScene, shape: Ring) -> Node:
    """Marks where each die would land. A tap there makes the move."""
    return [
        h.div(".reach", style=_place(shape.cells[at]))[
            h.b[steps],
            (move := Move("move", (steps,))) in scene.moves
            and h.button(
                play(move),
                aria_label=_("Move {steps}, to square {number}", steps=steps, number=at + 1),
            ),
        ]
        for steps, at in in_reach(scene.state).items()
    ]


def _place(cell: Cell, more: str = "") -> str:
    return f"--column:{cell.column};--row:{cell.row};{more}"


def _drawn(state: State) -> Node:
    # It crowds out the regions' benefits, which are wanted while a state is being chosen.
    choosing = state.prompt is not None and state.prompt.kind in ("plant", "take", "lose")
    if state.drawn is None or (state.rules.executive and choosing):
        return None
    card = state.content.card[state.drawn]
    return region("card", _card, card, picture_url(card.picture, state.content))


def _card(card: Card, address: str) -> Node:
    return h.figure(".drawn", data_key=f"card-{card.number}")[
        h.img(src=address, alt=""),
        h.figcaption[
            h.b[h.span[card.number], term(card.title)], h.div[card_text(card)], h.i[term(card.joke)]
        ],
    ]


def _round(state: State) -> Node:
    limit = state.rules.round_limit
    text = (
        _("Round {n} of {limit}", n=state.round, limit=limit)
        if limit
        else _("Round {n}", n=state.round)
    )
    return h.div(".round")[text if state.round else None]
