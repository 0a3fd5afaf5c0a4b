"""Where two copies of a game disagree, the host decides."""

from typing import get_args

import htpy as h
from htpy import Node

from referee.core.log import entry_text
from referee.core.right_of_way import unhurried
from referee.dashboard.pages.saved_games import saved_game
from referee.dashboard.parts.parts import button, page_header, row, sorry
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.store.bin import Answer, Disagreement
from referee.store.copies import Copy
from referee.store.history import listing
from referee.text import Message, _

_SHOWN = 10
_FOR_ALL: dict[Answer, Message] = {
    "this": Message("Keep all as they are here"),
    "that": Message("Use all from the file"),
    "both": Message("Keep both of each"),
}


def reminder(visit: Visit) -> Node:
    """For the home page, until the host has answered."""
    if not (waiting := len(visit.store.bin.undecided())):
        return None
    text = _("{n:# game has|# games have} two copies that disagree.", n=waiting)
    return h.div(".banner.row.advice")[h.p[h.b[text]], button(_("Choose"), go("disagreements"))]


def _frame(visit: Visit) -> Frame:
    waiting = visit.store.bin.undecided()
    if not waiting:
        past = button(_("Past games"), go("history"), "primary")
        return Frame(
            sorry("common/trophy", _("All agreed"), _("No copies are waiting for you."), past)
        )
    found = filter(None, map(visit.store.bin.disagreement, waiting[:_SHOWN]))
    for_all = [button(label, act("decide", answer, *waiting)) for answer, label in _FOR_ALL.items()]
    page = h.main(".page")[
        page_header(
            _("Which is right?"), "leftovers/secret", button(_("Past games"), go("history"))
        ),
        h.p[
            _("{n:# game is|# games are} not the same here as in your file.", n=len(waiting)),
            " ",
            _("Nothing is lost: a copy that you do not choose goes to the bin."),
        ],
        len(waiting) > 1 and row(for_all),
        map(_question, found),
        len(waiting) > _SHOWN
        and h.p(".soft")[_("And {n} more after these.", n=len(waiting) - _SHOWN)],
    ]
    return Frame(page)


def _take(visit: Visit, tap: Tap) -> None:
    answer: Answer | None = next((a for a in get_args(Answer) if a == tap.text()), None)
    if answer is None:
        return
    table = ""
    for copy_id in tap.args[1:]:
        with unhurried():
            table = visit.store.bin.decide(str(copy_id), answer)
    if visit.store.bin.undecided():
        return
    visit.notice = _("Both are kept.") if answer == "both" else _("The other copy is in the bin.")
    if table and visit.params.get("then") == "table":
        visit.go("table", table=table)
    else:
        visit.go("history")


PAGE = Page(_frame, _take)


def _question(disagreement: Disagreement) -> Node:
    this, that = disagreement
    shared = this.shared(that)
    alike = (
        _("The same as far as entry {n}.", n=shared) if shared else _("They differ from the start.")
    )
    here, there = _("Here, entry {n}:", n=shared + 1), _("In the file, entry {n}:", n=shared + 1)
    return h.section(".card.stack.disagreement")[
        h.ul(".saved")[
            _line(this, here, shared, button(_("Keep this one"), act("decide", "this", that.id))),
            _line(that, there, shared, button(_("Use that one"), act("decide", "that", that.id))),
        ],
        row(
            h.p(".soft")[alike],
            button(_("Keep both, as separate games"), act("decide", "both", that.id)),
        ),
    ]


def _line(copy: Copy, where: str, shared: int, answer: Node) -> Node:
    about = h.p[h.b[where, " "], _entry(copy, shared + 1)]
    return saved_game(listing(copy.head | {"set_aside": False}), answer, about)


def _entry(copy: Copy, number: int) -> str:
    """The public line of the log, so it gives no secret away."""
    if number > len(copy.rows.played):
        return _("There is none.", "entry")
    if copy.saved:
        return entry_text(copy.saved.match.after(number), None)
    return copy.rows.played[number - 1].said or _("It is played on.")
