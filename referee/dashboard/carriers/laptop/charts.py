"""The lab's results in Streamlit's own charts and tables, to hover over and sort."""

from typing import Any

import altair as alt
import htpy as h
import streamlit as st

from art import palette
from referee.core.spreadsheets import inert
from referee.dashboard.carriers.laptop.labels import cell, drawn
from referee.dashboard.carriers.laptop.words import say
from referee.dashboard.pages.lab.findings import Figures, Finding, Results
from referee.dashboard.pages.lab.results import introduction
from referee.games import get_game

_PERCENT = st.column_config.NumberColumn(format="percent")
# Streamlit cannot take the padding as one number.
_PADDING = dict.fromkeys(("left", "top", "right", "bottom"), 6)
_LOOK: dict[str, Any] = {"background": "transparent", "padding": _PADDING}
_AXIS: dict[str, Any] = {"labelFontSize": 15, "titleFontSize": 15}


def show_results(results: Results) -> None:
    for number, figures in enumerate(results.figures):
        with st.container(key=f"findings-{number}"):
            _show(results, figures)


def _show(results: Results, figures: Figures) -> None:
    say(introduction(results, figures))
    st.altair_chart(_lengths(figures, get_game(results.game_id).length_unit), height=190)
    findings = figures.findings
    for finding in findings:
        fair = finding.fair and h.small(".soft")[f" the dashed line is fair: {finding.fair:.0%}"]
        say(h.h3[finding.title, fair or None])
        st.altair_chart(_bars(finding), height=34 * len(finding.rows) + 44)
    say(h.h3["Every figure"])
    st.dataframe(
        [
            {"Figure": f.title, "Of": inert(label), "Share": s.value, "From": s.low, "To": s.high}
            for f in findings
            for label, s, _ in f.rows
        ],
        column_config=dict.fromkeys(("Share", "From", "To"), _PERCENT),
        height="content",
    )


def _lengths(figures: Figures, unit: str) -> alt.Chart:
    counts = figures.lengths
    rows = [{unit: n, "games": games, "median": n == figures.median} for n, games in counts.items()]
    lengths = alt.Scale(domain=list(range(min(counts), max(counts) + 1)))
    colours = alt.Scale(domain=[False, True], range=[palette.PURPLE, palette.GOLD])
    chart: alt.Chart = (
        alt.Chart(alt.InlineData(rows), **_LOOK)
        .mark_bar(cornerRadiusEnd=4)
        .encode(
            alt.X(
                f"{unit}:O", scale=lengths, axis=alt.Axis(labelAngle=0, labelOverlap=True, **_AXIS)
            ),
            alt.Y("games:Q", axis=alt.Axis(**_AXIS)),
            alt.Color("median:N", scale=colours, legend=None),
            tooltip=[f"{unit}:O", "games:Q"],
        )
    )
    return chart


def _bars(finding: Finding) -> alt.LayerChart | alt.FacetChart:
    rows = [
        {"of": cell(label), "share": s.value, "from": s.low, "to": s.high, "colour": colour}
        for label, s, colour in finding.rows
    ]
    figures = [alt.Tooltip(f"{name}:Q", format=".1%") for name in ("share", "from", "to")]
    chart = alt.Chart(alt.InlineData(rows), **drawn("of")).encode(
        alt.Y("of:N", sort=None, title=None, axis=alt.Axis(labelLimit=220, **_AXIS)),
        tooltip=[alt.Tooltip("of:N"), *figures],
    )
    layers = [
        chart.mark_bar(cornerRadiusEnd=5).encode(
            alt.X("share:Q", title=None, axis=alt.Axis(format="%", tickCount=5, **_AXIS)),
            alt.Color("colour:N", scale=None),
        ),
        chart.mark_rule(size=6, color=palette.WHITE).encode(x="from:Q", x2="to:Q"),
        chart.mark_rule(size=3, color=palette.INK).encode(x="from:Q", x2="to:Q"),
    ]
    if finding.fair:
        fair = alt.Chart(alt.InlineData([{"share": finding.fair}]))
        layers.append(fair.mark_rule(size=2, strokeDash=[5, 4], color="gray").encode(x="share:Q"))
    return alt.layer(*layers, **_LOOK)
