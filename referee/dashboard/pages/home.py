"""Start a game, or resume one."""

from collections.abc import Iterable
from itertools import cycle
from typing import Any

import htpy as h
from htpy import Node

from art import palette
from referee.core.game import Game
from referee.dashboard.pages.disagreements import reminder
from referee.dashboard.pages.evening.evenings import evening_line, under_way
from referee.dashboard.pages.saved_games import saved_games
from referee.dashboard.parts.languages import language_switch
from referee.dashboard.parts.parts import (
    THEME_SWITCH,
    button,
    colours,
    row,
)
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.games import all_games, get_game
from referee.play.alone import start_rung
from referee.play.starting import start_guided
from referee.text import Message, _

_RESUMABLE = 3
_LOOK_BACK = 12
_COLOURS = (palette.TEAL, palette.PURPLE, palette.ORANGE)
_TOOLS = (
    (Message("Game night"), "evenings", "common/evening"),
    (Message("Special and ladders"), "alone", "common/special"),
    (Message("Print a kit"), "print", "common/printer"),
    (Message("Past games"), "history", "common/trophy"),
    (Message("League"), "league", "common/podium"),
    (Message("Calculator"), "calculator", "symbols/joker"),
)
_WORKSHOP = (
    (Message("Balance lab"), "lab", "common/lab"),
    (Message("Editions"), "editions", "common/pencil"),
)


def _frame(visit: Visit) -> Frame:
    evenings = under_way(visit.store)
    at_evenings = {table.game.id for each in evenings for table in each.tables if table.game}
    playing = visit.store.history.shelf("playing", _LOOK_BACK + len(at_evenings))
    playing = [game for game in playing if game.id not in at_evenings]
    # Examples that were only glanced at must not push a real game off the page.
    offered = [g for g in playing if not g.guided] + [g for g in playing[:1] if g.guided]
    resume = [
        (g, button(_("Resume"), go("table", table=g.id), "primary")) for g in offered[:_RESUMABLE]
    ]
    more = button(_("All unfinished games"), go("history", shelf="playing"))
    page = h.main(".page")[
        h.header(".page-head.home")[
            picture("common/logo"),
            h.h1["Food Court", h.small[_("You bring the dice. We do the sums.")]],
            THEME_SWITCH,
        ],
        reminder(visit),
        visit.venue.advice(visit),
        bool(evenings) and h.ul(".saved")[map(evening_line, evenings)],
        bool(resume) and saved_games(resume),
        len(playing) > len(resume) and row(more),
        h.div(".boxes")[map(_box, all_games(), cycle(_COLOURS))],
        h.nav(".tools", aria_label=_("More", "places to go"))[_doors(visit, _TOOLS)],
        bool(workshop := _doors(visit, _WORKSHOP, "quiet"))
        and h.nav(".workshop", aria_label=_("Workshop"))[h.h2[_("Workshop")], workshop],
        language_switch(),
    ]
    return Frame(page)


def _doors(visit: Visit, doors: Iterable[tuple[Message, str, str]], css: str = "") -> list[Node]:
    return [
        button([picture(art), label], go(page), css)
        for label, page, art in doors
        if page in visit.venue.pages
    ]


def _take(visit: Visit, tap: Tap) -> None:
    if tap.action == "learn":
        visit.go("table", table=start_guided(visit.room, visit.device, get_game(tap.text())))
    elif tap.action == "now":
        visit.go("table", table=start_rung(visit.store, get_game(tap.text())))


PAGE = Page(_frame, _take)


def _box(game: Game[Any, Any], colour: str) -> Node:
    title, facts = game.title, " · ".join(map(str, game.rulebook.facts(game.seats)))
    return h.section(".box.card", style=colours(colour))[
        h.div(".rays")[picture(game.picture)],
        h.h2[title],
        h.div(".stack")[
            h.p[game.tagline, h.br, h.small(".soft")[facts]],
            row(
                button(
                    _("New game"),
                    go("new", game=game.id),
                    "primary",
                    name=_("New game: {game}", game=title),
                ),
                bool(game.habits)
                and button(
                    _("Play now"), act("now", game.id), name=_("Play now: {game}", game=title)
                ),
            ),
            row(
                button(
                    _("Learn to play"),
                    act("learn", game.id),
                    name=_("Learn to play {game}", game=title),
                ),
                button(
                    _("Rules"), go("rules", game=game.id), name=_("Rules of {game}", game=title)
                ),
            ),
        ],
    ]
