"""Past games, wins by player, and the bin."""

import htpy as h
from htpy import Node

from referee.dashboard.frame.parts import button, download, row
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.surface import page_header, show
from referee.dashboard.frame.taps import Tap, act, go
from referee.dashboard.frame.visit import Visit
from referee.dashboard.pages.saved_games import saved_games
from referee.dashboard.starting import rematch
from referee.games import all_games
from referee.store.history import Listing, Shelf

_PAGE = 15
_SHELVES: dict[Shelf, str] = {"finished": "Finished", "playing": "Unfinished", "deleted": "Bin"}
_EMPTY: dict[Shelf, tuple[str, str]] = {
    "finished": ("common/trophy", "Nobody has finished a game yet."),
    "playing": ("common/logo", "No game is waiting to be finished."),
    "deleted": ("leftovers/bin", "The bin is empty. Deleted games wait here, and can come back."),
}


def history_page(visit: Visit) -> None:
    chosen = visit.params.get("shelf", "finished")
    shelf = next((shelf for shelf in _SHELVES if shelf == chosen), None)
    tabs = [
        button(label, go("history", shelf=name), pressed=name == (shelf or "wins"))
        for name, label in (*_SHELVES.items(), ("wins", "Wins by player"))
    ]
    page = h.main(".page")[
        page_header("Past games", "common/trophy", button("Import and backups", go("backups"))),
        row(tabs),
        _shelf(visit, shelf) if shelf else _wins(visit),
    ]
    show(visit, page, lambda tap: _on_tap(visit, tap))


def _on_tap(visit: Visit, tap: Tap) -> None:
    games = visit.store.games
    if tap.action == "rematch":
        rematch(visit, games.load(tap.text()))
    elif tap.action in ("delete", "bring-back"):
        games.set_deleted(tap.text(), tap.action == "delete")
        here = {name: visit.params.get(name, "") for name in ("shelf", "skip")}
        visit.go("history", **here, deleted=tap.text() if tap.action == "delete" else "")


def _shelf(visit: Visit, shelf: Shelf) -> Node:
    typed = visit.params.get("skip", "")
    skip = int(typed[:9]) if typed.isdecimal() else 0
    listings = visit.store.history.shelf(shelf, _PAGE + 1, skip)
    deleted = visit.params.get("deleted")
    return [
        deleted
        and h.div(".banner.row")["Moved to the bin.", button("Undo", act("bring-back", deleted))],
        saved_games((listing, _buttons(listing, shelf)) for listing in listings[:_PAGE])
        if listings
        else _empty(*_EMPTY[shelf]),
        row(
            skip > 0 and button("‹ Newer", go("history", shelf=shelf, skip=str(skip - _PAGE))),
            len(listings) > _PAGE
            and button("Older ›", go("history", shelf=shelf, skip=str(skip + _PAGE))),
        ),
    ]


def _empty(art: str, text: str) -> Node:
    return h.div(".sorry.stack")[picture(art), h.p(".soft")[text]]


def _buttons(listing: Listing, shelf: Shelf) -> Node:
    if shelf == "deleted":
        return button("Bring back", act("bring-back", listing.id))
    return [
        shelf == "playing" and button("Resume", go("table", table=listing.id), "primary"),
        (shelf == "finished" and not listing.guided)
        and button("Rematch", act("rematch", listing.id), "primary"),
        button("Replay", go("table", table=listing.id, step="0")),
        not listing.secret and download("Export", f"/files/game/{listing.id}"),
        button("Delete", act("delete", listing.id), "danger"),
    ]


def _wins(visit: Visit) -> Node:
    records, games = visit.store.history.records(), all_games()
    if not records:
        return _empty(*_EMPTY["finished"])
    heads = ("Player", "Played", "Won", *(game.title for game in games))
    rows = [
        h.tr[
            h.th(scope="row")[record.name],
            [
                h.td[str(figure)]
                for figure in (
                    record.played,
                    record.won,
                    *(record.wins_by_game[g.id] for g in games),
                )
            ],
        ]
        for record in records
    ]
    return [
        h.div(".card.scrolls", tabindex=0, role="region", aria_label="Wins by player")[
            h.table(".figures")[h.thead[h.tr[[h.th[head] for head in heads]]], h.tbody[rows]]
        ],
        row(download("Download all results as CSV", "/files/results")),
    ]
