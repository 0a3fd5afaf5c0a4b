"""The Scorekeeper's board: a row for each chain, with a button for all that can happen to it."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.dashboard.games.takeover.pieces import TakeoverScene, chain_of, emblem
from referee.dashboard.games.takeover.track import length_of
from referee.dashboard.parts.parts import REPEATS, button, colours
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import part
from referee.dashboard.parts.taps import pick, play
from referee.games.takeover.state import State
from referee.games.takeover.tables import US_LIMIT
from referee.text import Message, _, term

_MORE = "more"


def ledger(scene: TakeoverScene) -> Node:
    seats = [seat for seat, owner in enumerate(scene.state.owners) if owner.playing]
    waits = scene.prompt is not None and scene.prompt.kind != "news"
    return h.div(class_=["ledger", {"waits": waits}], style=f"--chains:{len(seats)}")[
        [part(f"chain-{seat}", _row(scene, seat)) for seat in seats]
    ]


def _row(scene: TakeoverScene, seat: int) -> Node:
    state, chain = scene.state, chain_of(scene.state, seat)
    owner, is_open = state.owners[seat], scene.pick == (_MORE, seat) and seat in scene.seats
    shops = [
        h.i(".built")[emblem(state, seat)] if at < len(owner.states) else h.i
        for at in range(US_LIMIT)
    ]
    is_away = seat in scene.away and scene.viewer is None and not state.outcome
    return h.section(".chain-row", style=colours(chain.colour), aria_label=owner.name)[
        h.div(".boss.rays")[picture(chain.mascot, scene.content), h.b(".clip")[owner.name]],
        not is_open
        and h.div(".shops", role="img", aria_label=_("{n} in the US", n=len(owner.states)))[shops],
        _more(scene, seat) if is_open else _usual(scene, seat),
        is_away and h.small(".away")[_("Taps on their phone")],
    ]


def _key(scene: TakeoverScene, label: Node, says: Message, move: Move, css: str = "") -> Node:
    """One that cannot be used keeps its place, so that no other slides under the finger."""
    name = says.having(name=scene.state.owners[int(move.args[0])].name)
    return button(label, play(move) if move in scene.moves else None, css, name=name)


def _group(label: str, *keys: Node) -> Node:
    return h.div(".group")[h.small[label], keys]


def _usual(scene: TakeoverScene, seat: int) -> Node:
    state, owner = scene.state, scene.state.owners[seat]
    gains = [
        _key(scene, f"+{n}", Message("{name} plants {n}", n=n), Move("plant", (seat, n)), "gain")
        for n in (1, 2)
    ]
    home = _key(scene, _("Home!"), Message("{name} is home"), Move("home", (seat,)), "primary home")
    may_open = Move("draw", (seat,)) in scene.moves
    return [
        h.div(".counts", REPEATS if len(owner.states) < US_LIMIT - 2 else {})[
            home if owner.immune else gains,
            _key(scene, "−1", Message("{name} loses 1"), Move("lose", (seat,))),
            button(
                _("More"),
                pick(_MORE, seat) if may_open else None,
                name=_("More for {name}", name=owner.name),
            ),
        ],
        h.div(".spoils")[
            _group(_("Europe"), [_corner(scene, seat, at) for at in scene.content.corners]),
            _group(
                _("Takes from"),
                _rivals(scene, seat, "take", Message("{name} takes one from {rival}")),
            ),
        ],
    ] * (not state.outcome)


def _country(scene: TakeoverScene, at: int) -> Node:
    square = scene.content.squares[at]
    name = str(term(square.name))
    return [picture(square.picture, scene.content), h.small(class_=length_of(name))[name]]


def _corner(scene: TakeoverScene, seat: int, at: int) -> Node:
    square, is_held = scene.content.squares[at], at in scene.state.owners[seat].corners
    face, country = _country(scene, at), term(square.name)
    if is_held:
        return _key(
            scene,
            face,
            Message("{name} loses {country}", country=country),
            Move("lose", (seat, at + 1)),
            "held",
        )
    return _key(
        scene,
        face,
        Message("{name} takes {country}", country=country),
        Move("corner", (seat, at + 1)),
        "abroad",
    )


def _rivals(scene: TakeoverScene, seat: int, kind: str, says: Message) -> list[Node]:
    return [
        _key(
            scene,
            [emblem(scene.state, other), h.small[rival.name]],
            says.having(rival=rival.name),
            Move(kind, (seat, other)),
        )
        for other, rival in enumerate(scene.state.owners)
        if other != seat and rival.playing
    ]


def _more(scene: TakeoverScene, seat: int) -> Node:
    squares = scene.content.squares
    corners = [
        _key(
            scene,
            _country(scene, at),
            Message("{name} rolls for {country}", country=term(squares[at].name)),
            Move("contest-corner", (seat, at + 1)),
        )
        for at in scene.content.corners
    ]
    everyone = [*_everyone_plants(scene.state, seat)]
    may_all = everyone and set(everyone) <= set(scene.moves)
    return [
        h.div(".counts.others")[
            _key(scene, _("Draw a card"), Message("{name} draws a card"), Move("draw", (seat,))),
            button(_("Everyone +1"), play(*everyone) if may_all else None),
            _key(
                scene,
                _("Bankrupt"),
                Message("{name} is bankrupt"),
                Move("bankrupt", (seat,)),
                "danger",
            ),
            button(_("Back"), pick(), "quiet"),
        ],
        h.div(".spoils")[
            _group(_("Roll for"), corners),
            _group(
                _("Roll against"),
                _rivals(scene, seat, "contest", Message("{name} rolls against {rival}")),
            ),
        ],
    ]


def _everyone_plants(state: State, first: int) -> Iterator[Move]:
    """Clockwise, and only as far as a winner (FT23)."""
    for seat in (*range(first, len(state.owners)), *range(first)):
        owner = state.owners[seat]
        if owner.playing and not owner.immune:
            yield Move("plant", (seat, 1))
            if owner.restaurants + 1 >= owner.goal:
                return
