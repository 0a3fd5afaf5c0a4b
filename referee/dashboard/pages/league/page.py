"""The league's page. Where Streamlit runs, its own widgets take the place of all below the head."""

from collections.abc import Sequence
from datetime import date

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.dashboard.pages.league import views, words
from referee.dashboard.pages.league.choices import (
    EARLIEST,
    GAMES,
    LATEST,
    SPANS,
    SUBJECT,
    VIEWS,
    Choices,
)
from referee.dashboard.parts.parts import button, choices, page_header, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.league import spellings
from referee.league.results import Result, results
from referee.league.standings import standings


def _frame(visit: Visit) -> Frame:
    head = page_header("League", "common/podium", button("Past games", go("history")))
    games = results(visit.store.history)
    if not games:
        return Frame(h.main(".page.league-page")[head, _invitation()])
    view = visit.params.get("view", "")
    view = view if view in VIEWS else "standings"
    tabs = [button(text, go("league", view=v), pressed=v == view) for v, text in VIEWS.items()]
    page = h.main(".page.league-page")[
        head,
        h.div(".charts.league")[
            h.p(".adding.soft")["Adding up the results…"],
            h.nav(".shelves", aria_label="Views")[row(tabs)],
            views.names(visit, games) if view == "names" else _chosen_games(visit, games, view),
        ],
    ]
    # Streamlit draws again whenever this differs.
    return Frame(page, follows=SUBJECT, charts=f"{SUBJECT} {hash(games)}")


def _take(visit: Visit, tap: Tap) -> None:
    chosen, history = visit.draft(SUBJECT, Choices), visit.store.history
    if tap.action == "game" and tap.text() in GAMES:
        chosen = chosen.changed(game=tap.text())
    elif tap.action == "span" and tap.text() in SPANS:
        chosen = chosen.changed(span=tap.text())
    elif tap.action == "dates":
        chosen = chosen.changed(span="dates", first=_day(tap, "first"), last=_day(tap, "last"))
    elif tap.action == "bots":
        chosen = chosen.changed(bots=bool(tap.number()))
    elif tap.action == "everything":
        chosen = Choices()
    elif tap.action == "merge":
        spellings.merge(history, tap.text(), tap.text(1))
        visit.go("league", view="names")
        visit.room.changes.tell(SUBJECT)
    elif tap.action == "unmerge":
        history.merges.undo(tap.text())
        visit.room.changes.tell(SUBJECT)
    visit.keep(SUBJECT, chosen)


PAGE = Page(_frame, _take)


def _day(tap: Tap, field: str) -> date | None:
    """An empty field leaves that end open."""
    if not (text := tap.fields.get(field, "").strip()):
        return None
    try:
        day = date.fromisoformat(text)
    except ValueError as error:
        raise FoodCourtError(f"“{text[:20]}” is not a date. Write it as 2026-12-31.") from error
    if not EARLIEST <= day <= LATEST:
        raise FoodCourtError(f"Choose a day between {EARLIEST.year} and {LATEST.year}.")
    return day


def _chosen_games(visit: Visit, games: Sequence[Result], view: str) -> Node:
    chosen = visit.draft(SUBJECT, Choices)
    settings = _settings(chosen, any(game.with_bots for game in games))
    if not (counted := chosen.among(games)):
        everything = row(button(words.EVERYTHING, act("everything")))
        return [settings, h.div(".card.stack")[h.h2[words.why_none(chosen, games)], everything]]
    show = {"standings": views.table, "rivals": views.rivals, "games": views.games}[view]
    return [settings, h.section(".card.stack")[show(visit, standings(counted))]]


def _settings(chosen: Choices, has_bots: bool) -> Node:
    days = [
        h.label(".field")[
            h.span(".label")[label], h.input(type="date", name=name, value=str(day or ""))
        ]
        for name, label, day in (("first", "From", chosen.first), ("last", "To", chosen.last))
    ]
    return h.div(".league-choices")[
        choices("Game", [(text, act("game", g), g == chosen.game) for g, text in GAMES.items()]),
        choices("When", [(text, act("span", s), s == chosen.span) for s, text in SPANS.items()]),
        chosen.span == "dates" and row(days, button("Show", act("dates"), "primary")),
        has_bots
        and button(words.BOTS, act("bots", int(not chosen.bots)), "switch", pressed=chosen.bots),
    ]


def _invitation() -> Node:
    return h.div(".sorry.stack")[
        picture("common/podium"),
        h.h2["The league starts with your first finished game"],
        h.p(".soft")["Everyone who plays gets a place and a rating. Guided examples do not count."],
        button("Choose a game", go("home"), "primary"),
    ]
