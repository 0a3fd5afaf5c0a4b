"""The map of the United States, with each chain's restaurants."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.moves import Move
from referee.dashboard.frame.parts import colours
from referee.dashboard.frame.pictures import picture_url
from referee.dashboard.frame.taps import play
from referee.dashboard.takeover.pieces import TakeoverScene, chain_of
from referee.games.takeover.states import HEX_CORNERS, MAP_HEIGHT, MAP_WIDTH, STATES

_UNIT = 100
_HEXAGON = "M" + " ".join(f"{x * 94:.0f} {y * 94:.0f}" for x, y in HEX_CORNERS) + "z"
_VIEW = f"-4 -4 {MAP_WIDTH * _UNIT + 8:.0f} {MAP_HEIGHT * _UNIT + 8:.0f}"
_ON_THE_MAP = ("plant", "lose", "take")


def us_map(scene: TakeoverScene) -> Node:
    state = scene.state
    holders: dict[str, tuple[str, str, str]] = {}
    for seat, owner in enumerate(state.owners):
        chain = chain_of(state, seat)
        holder = (owner.name, chain.colour, picture_url(chain.emblem, state.content))
        holders |= dict.fromkeys(owner.states, holder)
    changed = {
        code
        for was, now in zip(state.before, state.owners, strict=False)
        for code in set(was.states) ^ set(now.states)
    }
    moves = {move.args[0]: move for move in scene.moves if move.kind in _ON_THE_MAP}
    hexagons = (
        _state(code, holders.get(code), code in changed, moves.get(code)) for code in STATES
    )
    return h.svg(
        class_=["map", {"asking": bool(moves)}],
        viewBox=_VIEW,
        role="group",
        aria_label="The United States",
    )[Markup("".join(hexagons))]


@lru_cache(maxsize=2048)
def _state(
    code: str, holder: tuple[str, str, str] | None, changed: bool, move: Move | None
) -> Markup:
    """`holder` is a player's name, colour and emblem's address."""
    place = STATES[code]
    name, colour, emblem = holder or ("", "", "")
    return Markup(
        h.g(
            {**play(move), "role": "button", "tabindex": "0"} if move else {"role": "img"},
            class_=["state", {"held": bool(holder), "changed": changed}],
            transform=f"translate({place.x * _UNIT:.0f} {place.y * _UNIT:.0f})",
            style=colours(colour) if holder else None,
        )[
            h.title[f"{place.name}: {name}" if holder else place.name],
            h.path(d=_HEXAGON),
            h.text(y=37 if holder else 10)[code],
            holder
            and [h.circle(cy=-14, r=27), h.image(href=emblem, x=-22, y=-36, width=44, height=44)],
        ]
    )
