"""The map of the United States, with each chain's restaurants and each region's leader."""

from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.moves import Move
from referee.dashboard.frame.parts import colours
from referee.dashboard.frame.pictures import picture_url
from referee.dashboard.frame.taps import play
from referee.dashboard.takeover.pieces import TakeoverScene, chain_of
from referee.games.takeover.regions import REGION_OF, REGIONS, Region, borders
from referee.games.takeover.state import State
from referee.games.takeover.states import HEX_CORNERS, MAP_HEIGHT, MAP_WIDTH, STATES

_UNIT = 100
_VIEW = f"-4 -4 {MAP_WIDTH * _UNIT + 8:.0f} {MAP_HEIGHT * _UNIT + 8:.0f}"
_ON_THE_MAP = ("plant", "lose", "take")


def _hexagon(width: int) -> str:
    return "M" + " ".join(f"{x * width:.0f} {y * width:.0f}" for x, y in HEX_CORNERS) + "z"


# Under the executive rules the land shows round a smaller token, so that its region still does.
_STATE, _LAND, _TOKEN = _hexagon(94), _hexagon(100), _hexagon(82)
_BORDERS = Markup(
    h.path(
        ".borders",
        d="".join(
            "M" + " ".join(f"{x * _UNIT:.0f} {y * _UNIT:.0f}" for x, y in side)
            for side in borders()
        ),
    )
)


class _Holder(NamedTuple):
    name: str
    colour: str
    emblem: str
    """The address of its picture."""


def _holder(state: State, seat: int) -> _Holder:
    chain = chain_of(state, seat)
    return _Holder(state.owners[seat].name, chain.colour, picture_url(chain.emblem, state.content))


def us_map(scene: TakeoverScene) -> Node:
    state, executive = scene.state, scene.state.rules.executive
    holders: dict[str, _Holder] = {}
    for seat, owner in enumerate(state.owners):
        holders |= dict.fromkeys(owner.states, _holder(state, seat))
    changed = {
        code
        for was, now in zip(state.before, state.owners, strict=False)
        for code in set(was.states) ^ set(now.states)
    }
    moves = [move for move in scene.moves if move.kind in _ON_THE_MAP and move.args[0] in STATES]
    hexagons = (_state(code, holders.get(code), code in changed, executive) for code in STATES)
    return h.svg(".map", viewBox=_VIEW, role="group", aria_label="The United States")[
        Markup("".join(hexagons)),
        executive and _BORDERS,
        bool(moves) and h.g(".targets")[Markup("".join(map(_target, moves)))],
    ]


def _at(code: str) -> str:
    return f"translate({STATES[code].x * _UNIT:.0f} {STATES[code].y * _UNIT:.0f})"


@lru_cache(maxsize=2048)
def _state(code: str, holder: _Holder | None, changed: bool, executive: bool) -> Markup:
    name = STATES[code].name
    return Markup(
        h.g(
            role="img",
            class_=["state", {"held": bool(holder), "changed": changed}],
            transform=_at(code),
            style=colours(holder.colour) if holder else None,
        )[
            h.title[f"{name}: {holder.name}" if holder else name],
            executive and h.path(".land", d=_LAND, fill=REGION_OF[code].colour),
            (bool(holder) or changed or not executive)
            and h.path(".token", d=_TOKEN if executive else _STATE),
            h.text(y=33 if holder else 10)[code],
            holder
            and [
                h.circle(cy=-15, r=24),
                h.image(href=holder.emblem, x=-20, y=-35, width=40, height=40),
            ],
        ]
    )


@lru_cache(maxsize=256)
def _target(move: Move) -> Markup:
    code = str(move.args[0])
    button = {"role": "button", "tabindex": "0", "aria-label": STATES[code].name}
    return Markup(h.path(play(move), button, class_=move.kind, d=_STATE, transform=_at(code)))


def region_key(state: State) -> Node:
    leaders = {region: _holder(state, seat) for region, seat in state.leaders.items()}
    return h.ul(".key", aria_label="The regions")[
        [_key(region, leaders.get(region.id)) for region in REGIONS]
    ]


@lru_cache(maxsize=256)
def _key(region: Region, leader: _Holder | None) -> Markup:
    style = f"--land:{region.colour};{colours(leader.colour) if leader else ''}"
    return Markup(
        h.li(class_={"led": bool(leader)}, style=style, title=region.benefit)[
            h.b[region.name],
            h.span[region.brief],
            h.i[
                leader and h.img(".emblem", src=leader.emblem, alt="Led by"),
                h.span(".clip")[leader.name if leader else "No leader"],
            ],
        ]
    )
