"""Everyone's score over lunch. Lines differ by their dashes, and end in their player's name."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.dashboard.games.lunch_rush.pieces import LunchScene, art
from referee.dashboard.parts.parts import colours
from referee.dashboard.parts.pictures import small
from referee.dashboard.parts.regions import piece, region
from referee.games.lunch_rush.scoring import figure
from referee.text import _

_DASHES = (None, "9 6", "1 6", "14 6 1 6", "4 7", "20 7")
_LABEL_HEIGHT = 17
"""As a percentage of the plot."""


class _Line(NamedTuple):
    name: str
    colour: str
    symbol: Markup
    scores: tuple[int, ...]


def chart(scene: LunchScene) -> Node:
    state = scene.state
    totals = [(0,) * len(state.scores), *(visit.scores for visit in state.visits)]
    # A line needs two points, and a score may have been corrected since the last customer.
    if not state.visits or totals[-1] != state.scores:
        totals.append(state.scores)
    return region(
        "chart",
        _chart,
        tuple(
            _Line(player.name, player.colour, art(player.symbol, scene.content), scores)
            for player, scores in zip(scene.standings, zip(*totals, strict=True), strict=True)
        ),
    )


def _chart(lines: tuple[_Line, ...]) -> Node:
    ticks = _ticks(min(min(line.scores) for line in lines), max(max(line.scores) for line in lines))
    steps, down = len(lines[0].scores) - 1, partial(_down, ticks)

    def path(line: _Line) -> str:
        return "M" + " ".join(f"{step},{down(score):g}" for step, score in enumerate(line.scores))

    ends = _apart([down(line.scores[-1]) for line in lines])
    said = "; ".join(f"{line.name} {', '.join(map(figure, line.scores))}" for line in lines)
    return h.div(".chart.card")[
        h.h2[_("Scores over lunch")],
        h.div(
            ".plot", role="img", aria_label=_("Scores after each customer: {scores}", scores=said)
        )[
            piece("rules", _rules, ticks),
            h.svg(viewBox=f"0 0 {steps} 100", preserveAspectRatio="none")[
                [
                    h.path(d=path(line), style=colours(line.colour), stroke_dasharray=dashes)
                    for line, dashes in zip(lines, _DASHES, strict=False)
                ]
            ],
            [piece("end", _label, *line[:3], top) for line, top in zip(lines, ends, strict=True)],
        ],
    ]


def _label(name: str, colour: str, symbol: Markup, top: float) -> Node:
    return h.b(style=f"top:{top:g}%;{colours(colour)}")[small(symbol), h.span(".clip")[name]]


def _rules(ticks: range) -> Node:
    lines = [
        h.i(class_={"zero": not tick}, style=f"top:{_down(ticks, tick)}%")[h.span[figure(tick)]]
        for tick in ticks
    ]
    return h.div[lines]


def _down(ticks: range, score: int) -> float:
    return round(100 * (ticks[-1] - score) / (ticks[-1] - ticks[0]), 1)


def _ticks(low: int, high: int) -> range:
    """A few round numbers that take in both."""
    high = max(high, 10)
    sizes = (digit * 10**power for power in count() for digit in (5, 10, 20))
    step = next(size for size in sizes if high - low <= 4 * size)
    return range(low // step * step, high + step, step)


def _apart(wanted: Sequence[float]) -> list[float]:
    """Each label as near its line's end as the others allow."""
    order, tops = sorted(range(len(wanted)), key=wanted.__getitem__), list(wanted)
    floor = 0.0
    for seat in order:
        tops[seat] = max(tops[seat], floor)
        floor = tops[seat] + _LABEL_HEIGHT
    ceiling = 100.0
    for seat in reversed(order):
        tops[seat] = min(tops[seat], ceiling)
        ceiling = tops[seat] - _LABEL_HEIGHT
    return tops
