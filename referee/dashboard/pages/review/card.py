"""The result card."""

from collections.abc import Iterator
from datetime import datetime

import htpy as h
from htpy import Node

from art.palette import tint
from referee.dashboard.pages.review.chart import across, bands
from referee.dashboard.parts.pictures import picture_url
from referee.dashboard.parts.poster import GOLD, INK, box, image, poster, text
from referee.dashboard.table.moments import ending
from referee.review import words
from referee.review.report import Review
from referee.store.games import SavedGame
from referee.text import _
from referee.text.dates import day_in_full

_PLOT = (560, 210, 596, 290)


def card(saved: SavedGame, found: Review) -> Node:
    match, game = saved.match, saved.match.game
    art, title, reason = ending(match)
    day = datetime.fromtimestamp(saved.updated).astimezone()
    length = f" · {lasted}" if (lasted := game.lasted(match.state)) else ""
    story = words.headline(found, match)
    return poster(
        title,
        game.picture,
        title,
        f"{game.title}{length} · {day_in_full(day)}",
        art,
        _standings(saved),
        len(found.chart) > 1 and _plot(saved, found),
        text(story or reason, 44, 586, 36, 900, INK, "display"),
    )


def _standings(saved: SavedGame) -> Iterator[Node]:
    match, (_, top, _, height) = saved.match, _PLOT
    tall = height / len(match.standings)
    size = min(tall - 10, 70)
    # In the order of the bands beside them.
    for seat, player in enumerate(match.standings):
        y = top + seat * tall
        middle, letters = y + tall / 2, min(42, size * 0.8)
        yield box(44, y, 516, tall, tint(player.colour, 0.8), INK)
        yield image(picture_url(player.symbol, match.setup.content), 56, middle - size / 2, size)
        yield text(
            player.name, 68 + size, middle + letters / 3, letters, 390 - size, INK, "display"
        )
        score = str(player.score).replace("-", "−")
        yield text(score, 544, middle + letters / 3, letters, 110, INK, "display", "end")


def _plot(saved: SavedGame, found: Review) -> Iterator[Node]:
    left, top, width, height = _PLOT
    yield from bands(found.chart, saved.match.standings, _PLOT)
    if turn := found.turning_point:
        x = left + width * across(found.chart, turn.entry)
        yield h.path(d=f"M{x:.0f},{top}v{height}", fill="none", stroke=INK, stroke_width=4)
        yield h.path(
            d=f"M{x:.0f},{top - 16}l16,16-16,16-16-16Z", fill=GOLD, stroke=INK, stroke_width=3
        )
    yield text(
        _("Chances of winning, start to finish"),
        left + width,
        top + height + 28,
        22,
        500,
        INK,
        anchor="end",
    )
