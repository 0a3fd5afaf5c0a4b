"""Where two copies of a game disagree, the host decides."""

from typing import get_args

import htpy as h
from htpy import Node

from referee.core.right_of_way import unhurried
from referee.core.words import count
from referee.dashboard.pages.saved_games import saved_game
from referee.dashboard.parts.parts import button, page_header, row, sorry
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.store.bin import Answer, Disagreement
from referee.store.copies import Copy
from referee.store.history import listing

_SHOWN = 10
_FOR_ALL: dict[Answer, str] = {
    "this": "Keep all as they are here",
    "that": "Use all from the file",
    "both": "Keep both of each",
}


def reminder(visit: Visit) -> Node:
    """For the home page, until the host has answered."""
    if not (waiting := len(visit.store.bin.undecided())):
        return None
    text = f"{count(waiting, 'game has', 'games have')} two copies that disagree."
    return h.div(".banner.row.advice")[h.p[h.b[text]], button("Choose", go("disagreements"))]


def _frame(visit: Visit) -> Frame:
    waiting = visit.store.bin.undecided()
    if not waiting:
        past = button("Past games", go("history"), "primary")
        return Frame(sorry("common/trophy", "All agreed", "No copies are waiting for you.", past))
    found = filter(None, map(visit.store.bin.disagreement, waiting[:_SHOWN]))
    for_all = [button(label, act("decide", answer, *waiting)) for answer, label in _FOR_ALL.items()]
    page = h.main(".page")[
        page_header("Which is right?", "leftovers/secret", button("Past games", go("history"))),
        h.p[
            f"{count(len(waiting), 'game is', 'games are')} not the same here as in your file. ",
            "Nothing is lost: a copy that you do not choose goes to the bin.",
        ],
        len(waiting) > 1 and row(for_all),
        map(_question, found),
        len(waiting) > _SHOWN and h.p(".soft")[f"And {len(waiting) - _SHOWN} more after these."],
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
    visit.notice = "Both are kept." if answer == "both" else "The other copy is in the bin."
    if table and visit.params.get("then") == "table":
        visit.go("table", table=table)
    else:
        visit.go("history")


PAGE = Page(_frame, _take)


def _question(disagreement: Disagreement) -> Node:
    this, that = disagreement
    shared = this.shared(that)
    alike = f"The same as far as entry {shared}." if shared else "They differ from the start."
    return h.section(".card.stack.disagreement")[
        h.ul(".saved")[
            _line(this, "Here", shared, button("Keep this one", act("decide", "this", that.id))),
            _line(
                that, "In the file", shared, button("Use that one", act("decide", "that", that.id))
            ),
        ],
        row(
            h.p(".soft")[alike],
            button("Keep both, as separate games", act("decide", "both", that.id)),
        ),
    ]


def _line(copy: Copy, where: str, shared: int, answer: Node) -> Node:
    """Each row's line of the log is public, so it gives no secret away."""
    then = [entry.said or "It is played on." for entry in copy.rows.played[shared : shared + 1]]
    about = h.p[h.b[f"{where}, entry {shared + 1}: "], then or "There is none."]
    return saved_game(listing(copy.head | {"set_aside": False}), answer, about)
