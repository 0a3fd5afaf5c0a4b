"""The lab's two kinds of chart, as markup, so that they follow the theme and can be read aloud."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

import htpy as h
from htpy import Node

from referee.lab.tally import Share

_MOST_COLUMNS = 30


class Bar(NamedTuple):
    label: str
    share: Share
    colour: str


def bars(title: str, rows: Sequence[Bar], fair: float | None = None) -> Node:
    """`fair` draws a dashed line at the share that each would have in a perfectly even game."""
    top = 1.0 if fair is None else min(1.0, max(2 * fair, *(bar.share.high for bar in rows)))

    def at(share: float) -> str:
        return f"{share / top:.1%}"

    return h.div(".stack.bars", role="group", aria_label=title)[
        h.h3[title, fair is not None and h.small(".soft")[f" fair is {fair:.0%}"]],
        [
            h.div(".share")[
                h.span(".clip")[label],
                h.b[f"{share.value:.1%}"],
                h.div(".track", role="img", aria_label=f"{share.low:.1%} to {share.high:.1%}")[
                    h.i(".fill", style=f"width:{at(share.value)};background:{colour}"),
                    h.i(".span", style=f"left:{at(share.low)};width:{at(share.high - share.low)}"),
                    fair is not None and h.i(".fair", style=f"left:{at(fair)}"),
                ],
            ]
            for label, share, colour in rows
        ],
    ]


def histogram(lengths: Mapping[int, int], median: int, unit: str) -> Node:
    first, last = min(lengths), max(lengths)
    width = ceil((last - first + 1) / _MOST_COLUMNS)
    columns = Counter[int]()
    for length, games in lengths.items():
        columns[(length - first) // width] += games
    tallest, middle = max(columns.values()), (median - first) // width
    return h.div[
        h.div(".histogram", role="img", aria_label=f"Games last from {first} to {last} {unit}")[
            [
                h.i(class_={"median": n == middle}, style=f"height:{columns[n] / tallest:.0%}")
                for n in range(max(columns) + 1)
            ]
        ],
        h.div(".axis.soft", aria_hidden="true")[h.span[first], h.span[unit], h.span[last]],
    ]
