"""Standings, head to head, and the games behind them.

Every table has a button that saves it as CSV, so its names are made inert.
"""

from datetime import datetime
from typing import Any

import htpy as h
import streamlit as st

from referee.dashboard.carriers.laptop.league import charts
from referee.dashboard.carriers.laptop.words import say
from referee.dashboard.pages.league import words
from referee.dashboard.parts.direction import isolated
from referee.league.standings import Line, Standings
from referee.store.history import inert

_MOST_ROWS = 15
_SCROLLING_HEIGHT = 500
_NUMBER = st.column_config.NumberColumn


def table(league: Standings) -> None:
    say(words.headline(league))
    lines = list(league.lines.values())
    _rows(
        [_standing(line) for line in lines],
        {
            "#": _NUMBER(width=36),
            "Player": st.column_config.TextColumn(width=120),
            "Rating": _NUMBER(format="%d"),
            "Change": _NUMBER(format="%+d", help="What their last game did to their rating."),
            "Average place": _NUMBER(format="%.1f"),
            "Lately": st.column_config.TextColumn(help="Their last five places, the latest last."),
        },
    )
    say(h.h3["Ratings over time"], h.small(".soft")[words.RATINGS])
    if shown := _few(lines):
        st.vega_lite_chart(*charts.ratings(shown, league.games), height=340)
        say(h.h3["Placings"])
        st.vega_lite_chart(*charts.placings(shown), height=34 * len(shown) + 100)


def _standing(line: Line) -> dict[str, Any]:
    return {
        "#": line.rank,
        "Player": inert(line.label),
        "Rating": line.rating,
        "Games": len(line.steps),
        "Wins": line.wins,
        "Change": line.change,
        "Average place": round(line.average_place, 2),
        "Lately": words.lately(line),
    }


def _few(lines: list[Line]) -> list[Line]:
    """As many as a chart can tell apart: at first, the top of the table."""
    if len(lines) <= charts.MOST:
        return lines
    labels = st.multiselect(
        "Players in the charts",
        [line.label for line in lines],
        [line.label for line in lines[: charts.MOST]],
        max_selections=charts.MOST,
    )
    return [line for line in lines if line.label in labels]


def rivals(league: Standings) -> None:
    lines = {line.label: line for line in league.lines.values()}
    label = st.selectbox("Player", list(lines), filter_mode=None, width=320)
    _rows(
        [
            {
                "Against": inert(line.label),
                "Ahead": met.ahead,
                "Level": met.level,
                "Behind": met.behind,
                "Share": round(met.share, 2),
            }
            for line, met in league.rivals(lines[label].who)
        ],
        {"Share": st.column_config.ProgressColumn(help="Level counts as half.", color="violet")},
    )
    shown = list(lines.values())[: charts.MOST]
    say(
        h.h3["Everyone against everyone" if len(shown) == len(lines) else "The top of the table"],
        h.small(".soft")[f"Read along a row: games ahead, then games behind. {words.RIVALS}"],
    )
    st.vega_lite_chart(*charts.meetings(shown, league), height=44 * len(shown) + 100)


def games(league: Standings) -> None:
    _rows(
        [
            {
                "Finished": datetime.fromtimestamp(game.finished).replace(microsecond=0),
                "Game": inert(words.title(game)),
                "With bots": game.with_bots,
                "Placings": isolated(words.finish(game, league)),
            }
            for game in reversed(league.games)
        ],
        {"Finished": st.column_config.DatetimeColumn(format="D MMM YYYY, HH:mm")},
    )


def _rows(rows: list[dict[str, Any]], columns: dict[str, Any]) -> None:
    height: Any = "content" if len(rows) <= _MOST_ROWS else _SCROLLING_HEIGHT
    st.dataframe(rows, column_config=columns, height=height, hide_index=True, placeholder="")
