"""The play screen: the bar, the players, the game's board and the panel."""

from contextlib import suppress

import htpy as h
from htpy import Node

from referee.core.log import entry_text, said
from referee.dashboard.pages.trouble import fault
from referee.dashboard.parts.parts import CLOCK, button, sorry
from referee.dashboard.parts.regions import Region, part, region
from referee.dashboard.parts.taps import act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.dashboard.table.actions import participant, take
from referee.dashboard.table.aloud import aloud
from referee.dashboard.table.board import board
from referee.dashboard.table.computers import pause
from referee.dashboard.table.dialogs import open_dialog
from referee.dashboard.table.evening import seconds_left
from referee.dashboard.table.moments import moment
from referee.dashboard.table.orders import new_orders
from referee.dashboard.table.panel import panel
from referee.dashboard.table.phones import choose_a_seat
from referee.dashboard.table.scores import scores
from referee.dashboard.table.tv import tv
from referee.play.moving import Seen
from referee.play.participant import Participant
from referee.play.posts import table_name
from referee.text import _, call_them


def _frame(visit: Visit) -> Frame:
    who = participant(visit)
    saved, guest = who.saved, who.guest
    call_them([player.name for player in saved.match.standings])
    seen = _seen(who)
    if saved.deleted:
        return Frame(_deleted(who), seen, saved.id)
    if guest and who.seat is None and not (guest.watching or who.is_on_tv):
        return Frame(choose_a_seat(who), seen, saved.id)
    texts = [ruling.text for ruling in said(who.match, who.viewer, saved.guided)]
    texts += (*new_orders(who), who.prompt.text if who.prompt else _("Game over."))
    is_own_turn = not who.is_tablet and bool(who.seats)
    return Frame(
        _drawn(visit, who),
        seen,
        saved.id,
        " ".join(texts),
        aloud=aloud(who) if visit.reads_aloud else "",
        moment=moment(who),
        is_own_turn=is_own_turn,
        pause=pause(who),
        clock=seconds_left(who),
    )


def _fault(visit: Visit) -> Frame | None:
    """A fault in drawing one position must not strand the game there."""
    with suppress(Exception):
        who = participant(visit)
        who.keep(who.draft.changed(picks=()))
        undo = who.may_undo and button(_("Undo the last move"), act("undo"))
        return fault(visit, undo)._replace(seen=_seen(who), follows=who.saved.id)
    return None


PAGE = Page(_frame, take, _fault)


def _seen(who: Participant) -> dict[str, object]:
    return {"table": who.saved.id, **Seen.by(who)._asdict()}


def _drawn(visit: Visit, who: Participant) -> Node:
    if who.is_on_tv:
        return tv(visit, who)
    dialog = open_dialog(visit, who)
    return [_table(visit, who, covered=dialog is not None), part("dialog", dialog)]


def _deleted(who: Participant) -> Node:
    return sorry(
        "leftovers/bin",
        _("This game is in the bin"),
        _("The host can bring it back from Past games."),
        who.device.is_host and button(_("Open the bin"), go("history", shelf="deleted"), "primary"),
    )


def _table(visit: Visit, who: Participant, covered: bool) -> Node:
    return h.main(class_=f"table {who.game.id}", inert=covered)[
        _bar(who, has_phones=visit.venue.is_laptop),
        scores(who),
        part("board", h.section(".board", aria_label=_("Board"), tabindex=0)[board(who)]),
        panel(who),
    ]


def _bar(who: Participant, has_phones: bool) -> Node:
    saved, may_undo = who.saved, who.may_undo
    last = entry_text(who.to_undo[-1], None, saved.guided) if may_undo else ""
    may_redo = bool(saved.undone) and who.may_act and not who.fix
    redo = may_redo if who.is_tablet else None
    undo = region("undo", _undo, last)
    title = table_name(who.sitting.table) if who.sitting else who.game.title
    extras = who.is_tablet and has_phones, seconds_left(who) is not None
    return region("bar", _buttons, title, undo, redo, *extras)


def _undo(last: str) -> Node:
    return button([_("Undo"), h.small(".clip")[last]], act("undo") if last else None, "undo")


def _buttons(
    title: str, undo: Region, may_redo: bool | None, has_phones: bool, has_clock: bool
) -> Node:
    return h.header(".bar")[
        button(_("Menu"), act("open", "menu")),
        h.h1[title],
        has_clock and CLOCK,
        undo,
        may_redo is not None and button(_("Redo"), act("redo") if may_redo else None),
        button(_("Log"), act("open", "log")),
        button(_("Rules"), act("open", "rules"), "wide-only"),
        has_phones and button(_("Phones"), act("open", "phones"), "wide-only"),
    ]
