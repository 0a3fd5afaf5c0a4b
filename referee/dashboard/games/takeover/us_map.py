"""The map of the United States, with each chain's restaurants and each region's leader."""

from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.moves import Move
from referee.dashboard.games.takeover.pieces import TakeoverScene, chain_of
from referee.dashboard.parts import regions
from referee.dashboard.parts.moments import spot
from referee.dashboard.parts.parts import colours
from referee.dashboard.parts.pictures import picture_url
from referee.dashboard.parts.taps import play
from referee.games.takeover.regions import REGION_OF, REGIONS, Region
from referee.games.takeover.state import State
from referee.games.takeover.states import HEX_CORNERS, MAP_HEIGHT, MAP_WIDTH, STATES
from referee.text import _, called

_UNIT = 100
_VIEW = f"-4 -4 {MAP_WIDTH * _UNIT + 8:.0f} {MAP_HEIGHT * _UNIT + 8:.0f}"
_WIDER_VIEW = f"-30 -10 {MAP_WIDTH * _UNIT + 70:.0f} {MAP_HEIGHT * _UNIT + 26:.0f}"
_ON_THE_MAP = ("plant", "lose", "take")


# Under the executive rules the regions are drawn apart, so that each shows on a full map.
_APART = {
    "west": (-24, -2),
    "plains": (-6, -12),
    "midwest": (12, -12),
    "southwest": (-6, 10),
    "south": (16, 10),
    "northeast": (34, -14),
}


def _centre(code: str, apart: bool) -> tuple[float, float]:
    across, down = _APART[REGION_OF[code].id] if apart else (0, 0)
    return STATES[code].x * _UNIT + across, STATES[code].y * _UNIT + down


def _hexagon(width: int, left: float = 0, top: float = 0) -> str:
    corners = (f"{left + x * width:.0f} {top + y * width:.0f}" for x, y in HEX_CORNERS)
    return f"M{' '.join(corners)}z"


def _land(region: Region) -> Node:
    shape = "".join(_hexagon(_UNIT, *_centre(code, apart=True)) for code in region.states)
    return [h.path(".coast", d=shape), h.path(".land", d=shape, fill=region.colour)]


_WHOLE, _STATE, _TOKEN = _hexagon(_UNIT), _hexagon(94), _hexagon(80)
# The bare land shows while a token is still on its way.
_LAND = Markup(h.path(".token", d="".join(_hexagon(94, *_centre(c, False)) for c in STATES)))
_LANDS = Markup(h.g[[_land(region) for region in REGIONS]])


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
    # Where a restaurant is to be taken or lost, those that cannot be fade.
    at_stake = {move.args[0] for move in moves if move.kind != "plant"} or STATES
    states = [(code, holders.get(code), code in changed, code not in at_stake) for code in STATES]
    return regions.region("map", _map, states, moves, executive)


def _map(
    states: list[tuple[str, _Holder | None, bool, bool]], moves: list[Move], executive: bool
) -> Node:
    view = _WIDER_VIEW if executive else _VIEW
    return h.svg(
        class_=["map", {"apart": executive}],
        viewBox=view,
        role="group",
        aria_label=_("The United States"),
    )[
        regions.part("land", _LANDS if executive else _LAND),
        regions.part(
            "states", h.g[[regions.region(each[0], _state, *each, executive) for each in states]]
        ),
        regions.region("targets", _targets, moves, executive),
    ]


def _at(code: str, apart: bool) -> str:
    return "translate({:.0f} {:.0f})".format(*_centre(code, apart))


def _state(code: str, holder: _Holder | None, changed: bool, faded: bool, executive: bool) -> Node:
    name, ground = STATES[code].name, h.path(".token", d=_TOKEN if executive else _STATE)
    if executive and not (holder or changed):
        ground = h.path(".land", d=_WHOLE, fill=REGION_OF[code].colour)
    return h.g(
        spot(code, f"on-{code}") if holder else spot(code),
        role="img",
        class_=[
            "state",
            {"held": bool(holder), "changed": changed, "faded": faded and bool(holder)},
        ],
        transform=_at(code, executive),
        style=colours(holder.colour) if holder else None,
    )[
        h.title[f"{name}: {called(holder.name)}" if holder else name],
        ground,
        h.text(y=31 if holder else 10)[code],
        holder
        and [
            h.circle(cy=-15, r=24),
            h.image(href=holder.emblem, x=-20, y=-35, width=40, height=40),
        ],
    ]


def _targets(moves: list[Move], apart: bool) -> Node:
    return bool(moves) and h.g(".targets")[[_target(move, apart) for move in moves]]


def _target(move: Move, apart: bool) -> Node:
    code = str(move.args[0])
    button = {"role": "button", "tabindex": "0", "aria-label": str(STATES[code].name)}
    return h.path(play(move), button, d=_STATE, transform=_at(code, apart))


def region_key(state: State) -> Node:
    leaders = {region: _holder(state, seat) for region, seat in state.leaders.items()}
    return regions.region("key", _keys, leaders)


def _keys(leaders: dict[str, _Holder]) -> Node:
    return h.ul(".key", aria_label=_("The regions"))[
        [_key(region, leaders.get(region.id)) for region in REGIONS]
    ]


def _key(region: Region, leader: _Holder | None) -> Node:
    style = f"--land:{region.colour};{colours(leader.colour) if leader else ''}"
    return h.li(class_={"led": bool(leader)}, style=style, title=str(region.benefit))[
        h.b[region.name],
        h.span[region.brief],
        h.i[
            leader and h.img(".emblem", src=leader.emblem, alt=_("Led by")),
            h.span(".clip")[leader.name if leader else _("No leader")],
        ],
    ]
