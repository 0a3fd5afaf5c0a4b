"""The result card. `share.js` paints it to a file, so it uses only paths, images and text."""

from collections.abc import Iterator
from datetime import datetime
from unicodedata import east_asian_width

import htpy as h
from htpy import Node

from art.palette import tint
from referee.dashboard.pages.review.chart import INK, across, bands
from referee.dashboard.parts.pictures import picture_url
from referee.dashboard.table.moments import verdict
from referee.review import words
from referee.review.report import Review
from referee.store.games import SavedGame

_WIDTH, _HEIGHT = 1200, 630
_PLOT = (560, 210, 596, 290)
_CREAM, _GOLD = "#fffaf0", "#ffd23f"
_image = h.Element("image")


def card(saved: SavedGame, found: Review) -> Node:
    match, game = saved.match, saved.match.game
    assert match.outcome is not None
    title = verdict(match.standings, match.outcome.winners)
    day = datetime.fromtimestamp(saved.updated).astimezone()
    length = f" · {lasted} {game.length_unit}" if (lasted := game.length(match.state)) else ""
    story = words.headline(found, [player.name for player in match.standings])
    return h.svg(".result", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=title)[
        _box(0, 0, _WIDTH, _HEIGHT, _CREAM),
        _box(0, 0, _WIDTH, 176, INK),
        _picture(picture_url(game.picture), 30, 18, 140),
        _text(title, 190, 92, 62, 850, _GOLD, "display"),
        _text(f"{game.title}{length} · {day.day} {day:%B %Y}", 192, 142, 32, 850, _CREAM),
        _picture(picture_url("common/trophy"), 1040, 18, 140),
        _standings(saved),
        len(found.chart) > 1 and _plot(saved, found),
        _text(story or match.outcome.reason, 44, 586, 36, 900, INK, "display"),
        _picture(picture_url("common/logo"), 968, 546, 56),
        _text("Food Court", 1030, 584, 25, 160, INK, "display"),
    ]


def _standings(saved: SavedGame) -> Iterator[Node]:
    match, (_, top, _, height) = saved.match, _PLOT
    tall = height / len(match.standings)
    size = min(tall - 10, 70)
    # In the order of the bands beside them.
    for seat, player in enumerate(match.standings):
        y = top + seat * tall
        middle, letters = y + tall / 2, min(42, size * 0.8)
        yield _box(44, y, 516, tall, tint(player.colour, 0.8), INK)
        yield _picture(picture_url(player.symbol, match.setup.content), 56, middle - size / 2, size)
        yield _text(
            player.name, 68 + size, middle + letters / 3, letters, 390 - size, INK, "display"
        )
        score = str(player.score).replace("-", "−")
        yield _text(score, 544, middle + letters / 3, letters, 110, INK, "display", "end")


def _plot(saved: SavedGame, found: Review) -> Iterator[Node]:
    left, top, width, height = _PLOT
    yield from bands(found.chart, saved.match.standings, _PLOT)
    if turn := found.turning_point:
        x = left + width * across(found.chart, turn.entry)
        yield h.path(d=f"M{x:.0f},{top}v{height}", fill="none", stroke=INK, stroke_width=4)
        yield h.path(
            d=f"M{x:.0f},{top - 16}l16,16-16,16-16-16Z", fill=_GOLD, stroke=INK, stroke_width=3
        )
    yield _text(
        "Chances of winning, start to finish",
        left + width,
        top + height + 28,
        22,
        500,
        INK,
        anchor="end",
    )


def _box(x: float, y: float, width: float, height: float, fill: str, line: str = "none") -> Node:
    outline = f"M{x:g},{y:g}h{width:g}v{height:g}h{-width:g}Z"
    return h.path(d=outline, fill=fill, stroke=line, stroke_width=2)


def _picture(url: str, x: float, y: float, size: float) -> Node:
    return _image(href=url, x=f"{x:g}", y=f"{y:g}", width=f"{size:g}", height=f"{size:g}")


def _text(
    text: str,
    x: float,
    y: float,
    size: float,
    room: float,
    colour: str,
    font: str = "body",
    anchor: str = "start",
) -> Node:
    """Set smaller if it might not fit. Only the browser knows the widths, so this guesses wide."""
    ems = sum(
        1 if east_asian_width(c) in "WF" or c in "MWmw" else 0.7 if c.isupper() else 0.52
        for c in text
    )
    style = f"font-family:var(--{font});font-size:{min(size, room / max(ems, 1)):.0f}px"
    return h.text(x=f"{x:g}", y=f"{y:.0f}", fill=colour, text_anchor=anchor, style=style)[text]
