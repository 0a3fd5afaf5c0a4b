"""The review page. It works a little at each frame, so that the pocket can show its progress."""

from time import monotonic
from typing import Any

import htpy as h
from htpy import Node

from referee.core.match import Match
from referee.core.right_of_way import unhurried
from referee.dashboard.pages.review.card import card
from referee.dashboard.pages.review.chart import chart
from referee.dashboard.pages.review.players import player
from referee.dashboard.parts.parts import button, page_header, sorry
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.review import words
from referee.review.report import Review
from referee.review.reviewer import Reviewer
from referee.store.games import SavedGame
from referee.text import _

_SECONDS_A_FRAME = 0.04


def _frame(visit: Visit) -> Frame:
    saved = visit.store.games.load(visit.params.get("table", ""))
    if saved.match.outcome is None:
        # It would hand out the expert's advice, and any secrets, in the middle of play.
        resume = button(_("Back to the game"), go("table", table=saved.id), "primary")
        why = _("A game is reviewed once it is over.")
        return Frame(sorry("common/trophy", _("Not finished yet"), why, resume), follows=saved.id)
    reviewer = _worked_on(visit, saved)
    found = reviewer.review() if reviewer.is_done else None
    links = [
        button(_("The table"), go("table", table=saved.id)),
        button(_("Past games"), go("history")),
    ]
    body = _review(saved, found) if found else _waiting(reviewer.progress)
    page = h.main(".page.review")[page_header(_("Review"), saved.match.game.picture, links), body]
    return Frame(page, follows=saved.id, is_unfinished=found is None)


PAGE = Page(_frame)


def _worked_on(visit: Visit, saved: SavedGame) -> Reviewer:
    subject = f"review {saved.id} {saved.revision}"
    if subject not in visit.work:
        rolled = {row.number for row in visit.store.games.rows(saved.id).played if row.rolled}
        visit.work = {subject: Reviewer(saved.match, rolled)}
    reviewer: Reviewer = visit.work[subject]
    until = monotonic() + _SECONDS_A_FRAME
    while not reviewer.is_done and monotonic() < until:
        with unhurried():
            reviewer.step()
    return reviewer


def _waiting(progress: float) -> Node:
    return h.div(".sorry.stack")[
        picture("symbols/computer"),
        h.p[_("The expert is going over the game…")],
        h.progress(value=f"{progress:.2f}", aria_label=_("Reviewed so far")),
    ]


def _review(saved: SavedGame, found: Review) -> Node:
    match = saved.match
    assert match.outcome is not None
    return [
        h.section(".card.stack.story")[
            h.h2[
                words.headline(found, match)
                or (_("How the chances moved") if found.chart else _("The result"))
            ],
            h.p(".soft")[match.outcome.reason],
            chart(saved, found),
            _turning_point(saved.id, match, found),
        ],
        bool(found.caveats) and h.div(".banner.stack")[[h.p[each] for each in found.caveats]],
        bool(found.accounts) and h.p(".soft")[words.LUCK],
        h.div(".reviewed")[[player(saved, found, seat) for seat in range(len(match.standings))]],
        bool(found.dice) and h.p(".soft")[words.DICE],
        h.section(".card.share")[
            card(saved, found),
            h.div(".stack")[
                h.h2[_("The result card")],
                button(
                    _("Save or share it"), act("share", f"{match.game.id}-result.png"), "primary"
                ),
            ],
        ],
    ]


def _turning_point(table: str, match: Match[Any], found: Review) -> Node:
    if not (turn := found.turning_point):
        return None
    swing = words.swing(turn, [each.name for each in match.standings])
    watch = go("table", table=table, step=str(turn.entry - 1), moves=str(turn.moves))
    return h.div(".turning")[
        h.p[h.b["★ ", _("The turning point."), f" {swing} "], turn.text],
        button(_("Watch it"), watch, "primary"),
    ]
