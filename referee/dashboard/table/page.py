"""The play screen: the bar, the players, the game's board and the panel."""

import logging
from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.errors import FoodCourtError
from referee.core.log import entry_text, said
from referee.dashboard.games import get_screen
from referee.dashboard.pages.trouble import fault
from referee.dashboard.parts.parts import button, sorry
from referee.dashboard.parts.taps import act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.dashboard.table.actions import participant, take
from referee.dashboard.table.computers import pause
from referee.dashboard.table.dialogs import open_dialog
from referee.dashboard.table.moments import moment
from referee.dashboard.table.panel import panel
from referee.dashboard.table.phones import choose_a_seat
from referee.dashboard.table.scores import scores
from referee.dashboard.table.tv import tv
from referee.play.moving import Seen
from referee.play.participant import Participant


def _frame(visit: Visit) -> Frame:
    who = participant(visit)
    saved, guest = who.saved, who.guest
    seen = {"table": saved.id, **Seen.by(who)._asdict()}
    if saved.deleted:
        return Frame(_deleted(who), seen, saved.id)
    if guest and guest.seat is None and not (guest.watching or who.is_on_tv):
        return Frame(choose_a_seat(who), seen, saved.id)
    texts = [ruling.text for ruling in said(who.match, who.viewer, saved.guided)]
    announce = " ".join([*texts, who.match.chores, who.prompt.text if who.prompt else "Game over."])
    html, beats = _drawn(visit, who)
    is_own_turn = not who.is_host and bool(who.seats)
    return Frame(
        html, seen, saved.id, announce, moment=beats, is_own_turn=is_own_turn, pause=pause(who)
    )


PAGE = Page(_frame, take)


def _drawn(visit: Visit, who: Participant) -> tuple[Node, Node]:
    """The table and its moment. A fault in drawing one position must not strand the game there."""
    try:
        if who.is_on_tv:
            table = tv(visit, who)
        else:
            dialog = open_dialog(visit, who)
            table = [_table(visit, who, covered=dialog is not None), dialog]
        return Markup(h.fragment[table]), Markup(h.fragment[moment(who)])
    except FoodCourtError:
        raise
    except Exception:
        logging.getLogger(__name__).exception("A table could not be drawn")
        who.keep(who.draft.changed(picks=()))
        visit.dialog = ()
        undo = who.may_undo and button("Undo the last move", act("undo"))
        return fault(visit, undo).html, None


def _deleted(who: Participant) -> Node:
    return sorry(
        "leftovers/bin",
        "This game is in the bin",
        "The host can bring it back from Past games.",
        who.is_host and button("Open the bin", go("history", shelf="deleted"), "primary"),
    )


def _table(visit: Visit, who: Participant, covered: bool) -> Node:
    screen = get_screen(who.game.id)
    return h.main(class_=f"table {who.game.id}", inert=covered)[
        _bar(who, has_phones=visit.venue.is_laptop),
        scores(who),
        h.section(".board", aria_label="Board", tabindex=0)[screen.board(who.scene)],
        panel(who),
    ]


def _bar(who: Participant, has_phones: bool) -> Node:
    saved, may_undo = who.saved, who.may_undo
    last = entry_text(who.to_undo[-1], None, saved.guided) if may_undo else ""
    may_redo = bool(saved.undone) and who.may_act and not who.fix
    return h.header(".bar")[
        _bar_start(who.game.title),
        button(["Undo", h.small(".clip")[last]], act("undo") if may_undo else None, "undo"),
        _bar_end(who.is_host, may_redo, has_phones),
    ]


@cache
def _bar_start(title: str) -> Markup:
    return Markup(h.fragment[button("Menu", act("open", "menu")), h.h1[title]])


@cache
def _bar_end(is_host: bool, may_redo: bool, has_phones: bool) -> Markup:
    return Markup(
        h.fragment[
            is_host and button("Redo", act("redo") if may_redo else None),
            button("Log", act("open", "log")),
            button("Rules", act("open", "rules"), "wide-only"),
            (is_host and has_phones) and button("Phones", act("open", "phones"), "wide-only"),
        ]
    )
