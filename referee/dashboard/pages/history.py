"""Past games, results on paper, and the bin."""

from math import ceil
from typing import get_args

import htpy as h
from htpy import Node

from referee.dashboard.pages.league.paper import RECORD, paper_result
from referee.dashboard.pages.saved_games import saved_game, with_undo
from referee.dashboard.parts.parts import button, dialog, download, page_header, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.play.changes import EVERYTHING
from referee.play.starting import rematch
from referee.store.history import Listing, Shelf
from referee.text import Message, _

_PAGE = 15
_RESULTS = download(Message("Download all results as CSV"), "files/results")
_SHELVES = {
    "finished": Message("Finished"),
    "playing": Message("Unfinished"),
    "paper": Message("On paper"),
    "deleted": Message("Bin", "for deleted games"),
}
_EMPTY = {
    "paper": (
        "common/pencil",
        Message("A game that was played without the referee can count too."),
    ),
    "finished": ("common/trophy", Message("Nobody has finished a game yet.")),
    "playing": ("common/logo", Message("No game is waiting to be finished.")),
    "deleted": (
        "leftovers/bin",
        Message("The bin is empty. Deleted games wait here, and can come back."),
    ),
}


def _frame(visit: Visit) -> Frame:
    shelf = visit.params.get("shelf", "")
    shelf = shelf if shelf in _SHELVES else "finished"
    tabs = [
        button(text, go("history", shelf=s), pressed=s == shelf) for s, text in _SHELVES.items()
    ]
    cover = _empty_the_bin(visit) if visit.dialog else None
    links = button(_("League"), go("league")), button(_("Import and backups"), go("backups"))
    page = h.main(".page", inert=cover is not None)[
        page_header(_("Past games"), "common/trophy", links),
        h.nav(".shelves", aria_label=_("Lists"))[row(tabs)],
        _shelf(visit, shelf),
    ]
    return Frame([page, cover])


def _take(visit: Visit, tap: Tap) -> None:
    store = visit.store
    here = {name: visit.params.get(name, "") for name in ("shelf", "skip")}
    if tap.action == "rematch":
        visit.go("table", table=rematch(visit.room, store.games.load(tap.text())))
    elif tap.action == "delete":
        if not _set_deleted(visit, tap.text(), True):
            store.bin.put(tap.text())
        visit.go("history", **here, deleted=tap.text(), line=tap.text(1))
    elif tap.action == "bring-back":
        if not _set_deleted(visit, tap.text(), False):
            store.bin.bring_back(tap.text())
        visit.go("history", **here)
        if here["shelf"] == "deleted":
            visit.notice = _("It is back among the other games. Any other version is in the bin.")
    elif tap.action == "empty-bin":
        erased = store.bin.empty(tap.number() / 1000)
        visit.go("history", shelf="deleted")
        visit.notice = _("{n:# game|# games} erased.", n=erased)


PAGE = Page(_frame, _take)


def _set_deleted(visit: Visit, result_id: str, deleted: bool) -> bool:
    """Says whether it is a result on paper."""
    if result := visit.store.history.paper.get(result_id):
        visit.store.history.paper.put(result.changed(deleted=deleted))
        visit.room.changes.tell(EVERYTHING)
    return result is not None


def _empty_the_bin(visit: Visit) -> Node:
    """The one thing that undo cannot take back, and so the one that asks first."""
    games, latest = visit.store.bin.size()
    label = _("Erase {n:# game|# games}", n=games)
    erase = button(label, act("empty-bin", ceil(latest * 1000)), "danger")
    return dialog(
        _("Empty the bin?"),
        h.p[_("This cannot be undone. Only a backup made before now could bring them back.")],
        row(erase, button(_("Keep them"), act("open"))),
    )


def _shelf(visit: Visit, shelf: str) -> Node:
    history, lines = visit.store.history, list[Node]()
    papers = sorted(history.paper.all(), key=lambda each: -each.finished) * (shelf == "paper")
    games = next((each for each in get_args(Shelf) if each == shelf), None)
    size = history.size(games) if games else len(papers)
    # The last game on a page may have gone, here or on another device.
    last = size - (not visit.params.get("deleted"))
    skip = min(visit.number("skip") or 0, max(0, last) // _PAGE * _PAGE)
    for n, game in enumerate(history.shelf(games, _PAGE, skip) if games else ()):
        lines.append(saved_game(game, _buttons(game, shelf, n)))
    lines += map(paper_result, papers[skip:], range(_PAGE))
    lines = with_undo(visit, lines, _("Moved to the bin.") if games else _("Deleted."))
    newer, older = (go("history", shelf=shelf, skip=str(skip + n)) for n in (-_PAGE, _PAGE))
    return [
        h.ul(".saved")[lines] if lines else _empty(*_EMPTY[shelf]),
        row(
            skip > 0 and button(_("‹ Newer"), newer),
            skip + _PAGE < size and button(_("Older ›"), older),
            shelf in ("finished", "paper") and [RECORD, bool(size) and _RESULTS],
            (shelf == "deleted" and bool(size))
            and button(_("Empty the bin"), act("open", "empty"), "danger"),
        ),
    ]


def _empty(art: str, text: Message) -> Node:
    return h.div(".sorry.stack")[picture(art), h.p(".soft")[text]]


def _buttons(listing: Listing, shelf: str, line: int) -> Node:
    if shelf == "deleted":
        label = _("Use this version instead") if listing.set_aside else _("Bring back")
        return button(label, act("bring-back", listing.id))
    table, delete = listing.id, button(_("Delete"), act("delete", listing.id, line), "danger")
    if listing.summary is None:
        return [button(_("Open"), go("table", table=table)), delete]
    return [
        shelf == "playing" and button(_("Resume"), go("table", table=table), "primary"),
        (shelf == "finished" and not listing.guided)
        and button(_("Rematch"), act("rematch", table), "primary"),
        (shelf == "finished" and not listing.guided)
        and button(_("Review"), go("review", table=table)),
        button(_("Replay"), go("table", table=table, step="0")),
        download(_("Export"), f"files/game/{table}"),
        delete,
    ]
