"""Each chart's rows and its Vega-Lite spec. Altair would check every row, at every run."""

from collections.abc import Sequence
from datetime import date
from math import ceil
from typing import Any, TypeAlias

from art import palette
from referee.dashboard.carriers.laptop.labels import cell, drawn
from referee.dashboard.pages.league.words import ordinal
from referee.league.results import Result
from referee.league.standings import Line, Standings, Step

Chart: TypeAlias = tuple[list[dict[str, Any]], dict[str, Any]]

# Each stands out from the light card and from the dark one.
_COLOURS = ("#9463d1", "#1f9aa5", "#dd6b20", "#4485dd", "#d6456a", "#4a9e3f", "#b08a00", "#8c8494")
_PLACES = (palette.GOLD, "#c9b3ea", "#7fcdd3", "#f2a877", "#c4bec9", "#f09db0")
MOST = len(_COLOURS)
"""Players in one chart."""
_MOST_POINTS = 60
_FEW_DAYS = 3
_TEXT = {"labelFontSize": 15, "titleFontSize": 15, "labelLimit": 110}
_LOOK = {
    "background": "transparent",
    "padding": dict.fromkeys(("left", "top", "right", "bottom"), 6),
    "config": {"axis": _TEXT, "legend": _TEXT | {"orient": "bottom", "title": None}},
}
_PLAYER = {"field": "player", "type": "nominal", "sort": {"field": "order", "op": "min"}}


def ratings(lines: Sequence[Line], games: Sequence[Result]) -> Chart:
    """A point for each day played. Over a night or two, a point for each game."""
    is_by_day = len({date.fromtimestamp(game.finished) for game in games}) >= _FEW_DAYS
    numbers = {game.finished: number for number, game in enumerate(games, 1)}
    rows = [
        {
            "player": cell(line.label),
            "order": order,
            "when": step.finished * 1000,
            "game": numbers[step.finished],
            "rating": step.rating,
        }
        for order, line in enumerate(lines)
        for step in _thinned(line.steps, is_by_day)
    ]
    when = {"field": "when", "type": "temporal", "title": None}
    by_day = when | {"axis": {"tickCount": 5, "format": "%-d %b %y", "labelOverlap": True}}
    by_game = {"field": "game", "type": "ordinal", "title": "Game"}
    by_game_axis = {"axis": {"labelAngle": 0, "labelOverlap": True}}
    rating = {"field": "rating", "type": "quantitative", "format": "d"}
    legend = {"columns": {"expr": "width < 500 ? 2 : 4"}}
    dots = {
        "mark": {"type": "point", "filled": True, "size": 50, "opacity": 1},
        "encoding": {
            "shape": _PLAYER | {"legend": legend},
            "tooltip": [{"field": "player"}, rating, when | {"title": "on", "format": "%-d %b %Y"}],
        },
    }
    encoding = {
        "x": by_day if is_by_day else by_game | by_game_axis,
        "y": rating | {"title": None, "scale": {"zero": False}, "axis": {"format": "d"}},
        "color": _PLAYER | {"scale": {"range": _COLOURS}, "legend": legend},
    }
    return rows, _LOOK | drawn("player") | {
        "encoding": encoding,
        "layer": [{"mark": "line"}, dots],
    }


def _thinned(steps: list[Step], is_by_day: bool) -> list[Step]:
    """It always ends on the rating that the table shows."""
    if is_by_day:
        steps = list({date.fromtimestamp(step.finished): step for step in steps}.values())
    return steps[:: -ceil(len(steps) / _MOST_POINTS)][::-1]


def placings(lines: Sequence[Line]) -> Chart:
    rows = []
    for order, line in enumerate(lines):
        before = 0.0
        for place, games in sorted(line.places.items()):
            until = before + games / len(line.steps)
            row = {
                "player": cell(line.label),
                "order": order,
                "place": ordinal(place),
                "games": games,
            }
            rows.append(row | {"from": before, "to": until})
            before = until
    last = max(max(line.places) for line in lines)
    colours = {"domain": [ordinal(place + 1) for place in range(last)], "range": _PLACES}
    share = {"type": "quantitative", "axis": None, "scale": {"domain": [0, 1]}}
    bars = {
        "x": share | {"field": "from"},
        "x2": {"field": "to"},
        "color": {"field": "place", "type": "nominal", "scale": colours, "legend": {"columns": 3}},
    }
    counts = {
        "transform": [
            {"filter": "(datum.to - datum.from) * width > 9 * length('' + datum.games)"},
            {"calculate": "(datum.from + datum.to) / 2", "as": "middle"},
        ],
        "mark": {"type": "text", "color": palette.INK, "fontSize": 14},
        "encoding": {"x": share | {"field": "middle"}, "text": {"field": "games"}},
    }
    encoding = {
        "y": _PLAYER | {"title": None},
        "tooltip": [{"field": name} for name in ("player", "place", "games")],
    }
    layers = [{"mark": "bar", "encoding": bars}, counts]
    return rows, _LOOK | drawn("player") | {"encoding": encoding, "layer": layers}


def meetings(lines: Sequence[Line], league: Standings) -> Chart:
    rows = [
        {"player": cell(one.label), "order": row, "against": cell(other.label), "column": column}
        | met._asdict()
        | {"share": met.share, "record": f"{met.ahead}–{met.behind}"}
        for row, one in enumerate(lines)
        for column, other in enumerate(lines)
        if (met := league.meetings.get((one.who, other.who)))
    ]
    shades = {"domain": [0, 0.5, 1], "range": ["#b9a0dd", "#f3e6cc", palette.GOLD]}
    share = {"field": "share", "type": "quantitative", "scale": shades, "legend": None}
    size = {"expr": f"clamp(width / {len(lines)} / 4, 9, 16)"}
    layers = [
        {"mark": {"type": "rect", "cornerRadius": 6}, "encoding": {"color": share}},
        {
            "mark": {"type": "text", "color": palette.INK, "fontSize": size},
            "encoding": {"text": {"field": "record"}},
        },
    ]
    apart = {"title": None, "scale": {"paddingInner": 0.06}}
    against = {"field": "against", "type": "nominal", "sort": {"field": "column", "op": "min"}}
    slanted = {"orient": "top", "labelAngle": -50, "labelLimit": 90, "labelOverlap": False}
    encoding = {
        "y": _PLAYER | apart | {"axis": {"labelLimit": 90}},
        "x": against | apart | {"axis": slanted},
        "tooltip": [{"field": name} for name in ("player", "against", "ahead", "level", "behind")],
    }
    return rows, _LOOK | drawn("player", "against") | {"encoding": encoding, "layer": layers}
