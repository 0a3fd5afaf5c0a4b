"""The league's page. Where Streamlit runs, it draws a chart below."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from referee.dashboard.pages.league import views, words
from referee.dashboard.pages.league.choices import (
    GAMES,
    SPANS,
    SUBJECT,
    VIEWS,
    Choices,
    day_in,
)
from referee.dashboard.pages.league.paper import RECORD
from referee.dashboard.parts.parts import button, choices, date_field, page_header, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.league import spellings
from referee.league.older_games import catch_up
from referee.league.results import Result, results
from referee.league.standings import standings
from referee.text import _, language

_STEP_SECONDS = 0.2


def _frame(visit: Visit) -> Frame:
    links = RECORD, button(_("Past games"), go("history"))
    page, head = h.main(".page.league"), page_header(_("League"), "common/podium", links)
    if to_do := catch_up(visit.store, visit.work.setdefault(SUBJECT, set()), _STEP_SECONDS):
        wait = h.p(".soft", role="status")[
            _("Going through older games, once: {n} to go.", n=to_do)
        ]
        return Frame(page[head, wait], is_unfinished=True)
    if not (games := results(visit.store.history)):
        return Frame(page[head, _invitation()], follows=SUBJECT)
    chosen, view = visit.draft(SUBJECT, Choices), visit.params.get("view", "")
    view = view if view in VIEWS else "standings"
    tabs = [button(text, go("league", view=v), pressed=v == view) for v, text in VIEWS.items()]
    counted = chosen.among(games)
    has_chart = len(counted) > 1 and view in ("standings", "rivals")
    body = [
        h.nav(".shelves", aria_label=_("Views"))[row(tabs)],
        views.names(visit, games) if view == "names" else _chosen_games(visit, games, view),
        has_chart and h.div(".charts"),
    ]
    # Streamlit draws again whenever this differs.
    facts = hash(tuple(game[:4] for game in counted))
    charts = f"{SUBJECT} {view} {language().code} {facts}" * has_chart
    return Frame(page[head, body], follows=SUBJECT, charts=charts)


def _take(visit: Visit, tap: Tap) -> None:
    chosen, history = visit.draft(SUBJECT, Choices), visit.store.history
    if tap.action == "game" and tap.text() in GAMES:
        chosen = chosen.changed(game=tap.text())
    elif tap.action == "span" and tap.text() in SPANS:
        chosen = chosen.changed(span=tap.text())
    elif tap.action == "dates":
        chosen = chosen.changed(span="dates", first=day_in(tap, "first"), last=day_in(tap, "last"))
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


def _chosen_games(visit: Visit, games: Sequence[Result], view: str) -> Node:
    chosen = visit.draft(SUBJECT, Choices)
    settings = _settings(chosen, any(game.with_bots for game in games))
    if not (counted := chosen.among(games)):
        everything = row(button(_("Show every game"), act("everything")))
        return [settings, h.div(".card.stack")[h.h2[words.why_none(chosen, games)], everything]]
    show = {"standings": views.table, "rivals": views.rivals, "games": views.games}[view]
    return [settings, h.section(".card.stack")[show(visit, standings(counted))]]


def _settings(chosen: Choices, has_bots: bool) -> Node:
    days = [
        date_field("first", _("From", "a day"), chosen.first),
        date_field("last", _("To", "a day"), chosen.last),
    ]
    counted = GAMES.get(chosen.game), SPANS.get(chosen.span), _("No bots") * (not chosen.bots)
    controls = h.div(".league-choices")[
        choices(
            _("Game", "which of the three"),
            [(text, act("game", g), g == chosen.game) for g, text in GAMES.items()],
        ),
        choices(_("When"), [(text, act("span", s), s == chosen.span) for s, text in SPANS.items()]),
        chosen.span == "dates"
        and row(days, button(_("Show", "these days"), act("dates"), "primary")),
        has_bots
        and button(
            _("Count games with bots"),
            act("bots", int(not chosen.bots)),
            "switch",
            pressed=chosen.bots,
        ),
    ]
    which = " · ".join(map(str, filter(None, counted)))
    return h.details[h.summary[_("Counting: {which}", which=which)], controls]


def _invitation() -> Node:
    return h.div(".sorry.stack")[
        picture("common/podium"),
        h.h2[_("The league starts with your first finished game")],
        h.p(".soft")[
            _("Everyone who plays gets a place and a rating. Guided examples do not count.")
        ],
        button(_("Choose a game"), go("home"), "primary"),
    ]
