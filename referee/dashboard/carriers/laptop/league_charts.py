"""The league's charts, as rows and Vega-Lite specs. Altair would check every row, at every run."""

from collections.abc import Sequence
from datetime import date
from math import ceil
from typing import Any, TypeAlias

import htpy as h
import streamlit as st

from art import palette
from referee.dashboard.carriers.laptop.labels import cell, drawn
from referee.dashboard.carriers.laptop.words import say
from referee.dashboard.pages.league.choices import SUBJECT, Choices
from referee.league.results import Result, results
from referee.league.standings import Line, Standings, Step, standings
from referee.play.room import Device, Room
from referee.text import _

Chart: TypeAlias = tuple[list[dict[str, Any]], dict[str, Any]]

# Each stands out from the light card and from the dark one.
_COLOURS = ("#9463d1", "#1f9aa5", "#dd6b20", "#4485dd", "#d6456a", "#4a9e3f", "#b08a00", "#8c8494")
_MOST_POINTS = 60
_FEW_DAYS = 3
_TEXT = {"labelFontSize": 15, "titleFontSize": 15, "labelLimit": 110}
_LOOK = {
    "background": "transparent",
    "padding": dict.fromkeys(("left", "top", "right", "bottom"), 6),
    "config": {"axis": _TEXT, "legend": _TEXT | {"orient": "bottom", "title": None}},
}
_PLAYER = {"field": "player", "type": "nominal", "sort": {"field": "order", "op": "min"}}


def show_league(room: Room, device: Device, view: str) -> None:
    chosen = room.drafts.get(device.id, SUBJECT, Choices)
    league = standings(chosen.among(results(room.store.history)))
    if not (lines := [*league.lines.values()][: len(_COLOURS)]):
        return
    of_whom = len(lines) < len(league.lines) and [" ", _("the top {n}", n=len(lines))]
    with st.container(key="findings-league"):
        if view == "rivals":
            hint = _("Read along a row: games ahead, then games behind.")
            say(
                h.h3[_("Everyone against everyone"), h.small(".soft")[of_whom]],
                h.small(".soft")[hint],
            )
            st.vega_lite_chart(*meetings(lines, league), height=44 * len(lines) + 100)
        else:
            say(h.h3[_("Ratings over time"), h.small(".soft")[of_whom]])
            st.vega_lite_chart(*ratings(lines, league.games), height=340)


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
    day = _("%-d %b %y", "a day on a chart, where %b is an English month and %-m its number")
    by_day = when | {"axis": {"tickCount": 5, "format": day, "labelOverlap": True}}
    by_game = {"field": "game", "type": "ordinal", "title": _("Game", "one of those played")}
    by_game_axis = {"axis": {"labelAngle": 0, "labelOverlap": True}}
    rating = {"field": "rating", "type": "quantitative", "format": "d"}
    legend = {"columns": {"expr": "width < 500 ? 2 : 4"}}
    dots = {
        "mark": {"type": "point", "filled": True, "size": 50, "opacity": 1},
        "encoding": {
            "shape": _PLAYER | {"legend": legend},
            "tooltip": [
                {"field": "player", "title": _("Player")},
                rating | {"title": _("Rating")},
                when | {"title": _("Played on"), "format": day},
            ],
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
    titles = {
        "player": _("Player"),
        "against": _("Against"),
        "ahead": _("Ahead"),
        "level": _("Level", "finished equal"),
        "behind": _("Behind"),
    }
    encoding = {
        "y": _PLAYER | apart | {"axis": {"labelLimit": 90}},
        "x": against | apart | {"axis": slanted},
        "tooltip": [{"field": field, "title": title} for field, title in titles.items()],
    }
    return rows, _LOOK | drawn("player", "against") | {"encoding": encoding, "layer": layers}
