"""The list of evenings, and planning a new one."""

import time

import htpy as h
from htpy import Node

from referee.dashboard.pages.evening.room import headline
from referee.dashboard.pages.league.words import day
from referee.dashboard.pages.saved_games import with_undo
from referee.dashboard.parts.parts import button, page_header, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.evening.planning import cup
from referee.evening.standings import Standings, standings
from referee.play.changes import EVERYTHING
from referee.store.evenings import Evening
from referee.store.store import Store
from referee.text import _

_ON_HOME_FOR = 3 * 86_400
"""Seconds since it was last changed."""


def _latest(store: Store) -> list[Evening]:
    return sorted(store.evenings.all(), key=lambda evening: -evening.planned)


def under_way(store: Store) -> list[Standings]:
    lately = (e for e in _latest(store) if e.here and e.written > time.time() - _ON_HOME_FOR)
    return [now for evening in lately if not (now := standings(store.history, evening)).is_over]


def evening_line(now: Standings, *more: Node) -> Node:
    evening = now.evening
    facts = headline(now), _("{n:# person|# people}", n=len(now.lines)), day(evening.planned)
    label, css = (_("Open"), "") if now.is_over else (_("Resume"), "primary")
    return h.li(".card")[
        picture("common/evening"),
        h.div[h.b[evening.title], h.p(".soft")[" · ".join(facts)]],
        row(button(label, go("evening", id=evening.id), css), more),
    ]


def _frame(visit: Visit) -> Frame:
    lines = [
        evening_line(
            standings(visit.store.history, e), button(_("Delete"), act("delete", e.id, n), "danger")
        )
        for n, e in enumerate(each for each in _latest(visit.store) if each.here or each.number)
    ]
    lines = with_undo(visit, lines, _("Deleted. Its games still count."))
    page = h.main(".page")[
        page_header(_("Game night"), "common/evening"),
        h.section(".sorry.stack")[
            not lines and picture("common/evening"),
            h.h2[_("Several rounds, one champion")],
            h.p[
                _(
                    "For a family at one table, or a room full of them. Say who is here, and the "
                    "referee seats each round, keeps the clock and adds up the points."
                )
            ],
            row(button(_("Plan an evening"), act("plan"), "primary")),
        ],
        bool(lines) and h.ul(".saved")[lines],
    ]
    return Frame(page)


def _take(visit: Visit, tap: Tap) -> None:
    evenings = visit.store.evenings
    if tap.action == "plan":
        # One that was opened and left empty makes way.
        empty = next((e for e in evenings.all() if not (e.here or e.number)), new := cup())
        visit.go("evening", id=evenings.put(new.changed(id=empty.id)).id)
    elif tap.action in ("delete", "bring-back") and (evening := evenings.get(tap.text())):
        evening = evenings.put(evening.changed(deleted=tap.action == "delete"))
        visit.go("evenings", deleted=evening.id * evening.deleted, line=tap.text(1))
        visit.room.changes.tell(EVERYTHING)


PAGE = Page(_frame, _take)
