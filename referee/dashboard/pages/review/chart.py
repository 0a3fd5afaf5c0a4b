"""Everyone's chance of winning, as bands that add up to the whole."""

from collections.abc import Iterator, Sequence

import htpy as h
from htpy import Node

from art.palette import tint
from referee.core.corrections import Standing
from referee.core.odds import percent
from referee.dashboard.parts.parts import colours
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.poster import INK
from referee.dashboard.parts.taps import go
from referee.review.report import Point, Review
from referee.store.games import SavedGame
from referee.text import _

_MOST_POINTS = 600


def chart(saved: SavedGame, found: Review) -> Node:
    if len(found.chart) < 2:
        return None
    players, content, turn = saved.match.standings, saved.match.setup.content, found.turning_point
    first, last = found.chart[0], found.chart[-1]
    labels = [
        h.b(style=colours(player.colour))[
            picture(player.symbol, content), h.span(".clip")[player.name]
        ]
        for player in players
    ]
    said = ", ".join(f"{p.name} {percent(c)}" for p, c in zip(players, first.chances, strict=True))
    return h.figure(".chances")[
        h.div(".names", aria_hidden="true")[labels],
        h.button(
            go("table", table=saved.id, step=str(turn.entry if turn else first.entry)),
            class_="plot",
            data_span=f"{first.entry} {last.entry}",
            aria_label=_(
                "Chances of winning, which began at {chances}. Opens the replay.", chances=said
            ),
        )[
            h.svg(viewBox="0 0 1000 100", preserveAspectRatio="none")[
                bands(found.chart, players, (0, 0, 1000, 100))
            ],
            turn and h.i(style=f"left:{100 * across(found.chart, turn.entry):.1f}%")[h.span["★"]],
        ],
        h.figcaption(".soft")[
            _("The wider a band, the better the chance. Tap to replay from there.")
        ],
    ]


def across(points: Sequence[Point], entry: int) -> float:
    return (entry - points[0].entry) / (points[-1].entry - points[0].entry)


def bands(
    points: Sequence[Point], players: Sequence[Standing], box: tuple[int, int, int, int]
) -> Iterator[Node]:
    """From the top. Each runs to the bottom, and the next covers it."""
    left, top, width, height = box
    shown = [*points[: -1 : len(points) // _MOST_POINTS + 1], points[-1]]
    for seat, player in enumerate(players):
        edge = " ".join(
            f"{left + width * across(points, point.entry):.1f},"
            f"{top + height * sum(point.chances[:seat]):.1f}"
            for point in shown
        )
        outline = f"M{left},{top + height} {edge} {left + width},{top + height}Z"
        yield h.path(d=outline, fill=tint(player.colour, 0.35), stroke=INK, stroke_width=2)
