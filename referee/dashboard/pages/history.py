"""Past games, wins by player, and the bin."""

from math import ceil

import htpy as h
from htpy import Node

from referee.core.words import count
from referee.dashboard.pages.saved_games import saved_game
from referee.dashboard.parts.parts import button, dialog, download, page_header, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.games import all_games
from referee.play.starting import rematch
from referee.store.history import Listing, Record, Shelf

_PAGE = 15
_RESULTS = download("Download all results as CSV", "files/results")
_SHELVES: dict[Shelf, str] = {"finished": "Finished", "playing": "Unfinished", "deleted": "Bin"}
_EMPTY: dict[Shelf, tuple[str, str]] = {
    "finished": ("common/trophy", "Nobody has finished a game yet."),
    "playing": ("common/logo", "No game is waiting to be finished."),
    "deleted": ("leftovers/bin", "The bin is empty. Deleted games wait here, and can come back."),
}


def _frame(visit: Visit) -> Frame:
    chosen = visit.params.get("shelf", "finished")
    shelf = next((shelf for shelf in _SHELVES if shelf == chosen), None)
    tabs = [
        button(label, go("history", shelf=name), pressed=name == (shelf or "wins"))
        for name, label in (*_SHELVES.items(), ("wins", "Wins by player"))
    ]
    cover = _empty_the_bin(visit) if visit.dialog else None
    links = [
        "league" in visit.venue.pages and button("League", go("league")),
        button("Import and backups", go("backups")),
    ]
    page = h.main(".page", inert=cover is not None)[
        page_header("Past games", "common/trophy", links),
        h.nav(".shelves", aria_label="Lists")[row(tabs)],
        _shelf(visit, shelf) if shelf else _wins(visit),
    ]
    return Frame([page, cover])


def _take(visit: Visit, tap: Tap) -> None:
    store = visit.store
    here = {name: visit.params.get(name, "") for name in ("shelf", "skip")}
    if tap.action == "rematch":
        visit.go("table", table=rematch(visit.room, store.games.load(tap.text())))
    elif tap.action == "delete":
        store.bin.put(tap.text())
        visit.go("history", **here, deleted=tap.text(), line=tap.text(1))
    elif tap.action == "bring-back":
        store.bin.bring_back(tap.text())
        visit.go("history", **here)
        if here["shelf"] == "deleted":
            visit.notice = "It is back among the other games. Any other version is in the bin."
    elif tap.action == "empty-bin":
        erased = store.bin.empty(tap.number() / 1000)
        visit.go("history", shelf="deleted")
        visit.notice = f"{count(erased, 'game')} erased."


PAGE = Page(_frame, _take)


def _empty_the_bin(visit: Visit) -> Node:
    """The one thing that undo cannot take back, and so the one that asks first."""
    games, latest = visit.store.bin.size()
    erase = button(f"Erase {count(games, 'game')}", act("empty-bin", ceil(latest * 1000)), "danger")
    return dialog(
        "Empty the bin?",
        h.p["This cannot be undone. Only a backup made before now could bring them back."],
        row(erase, button("Keep them", act("open"))),
    )


def _shelf(visit: Visit, shelf: Shelf) -> Node:
    # The last game on a page may have gone, here or on another device.
    last = visit.store.history.size(shelf) - (not visit.params.get("deleted"))
    skip = min(visit.number("skip") or 0, max(0, last) // _PAGE * _PAGE)
    listings = visit.store.history.shelf(shelf, _PAGE + 1, skip)
    lines = [saved_game(game, _buttons(game, shelf, n)) for n, game in enumerate(listings[:_PAGE])]
    if deleted := visit.params.get("deleted"):
        # In the game's own place, so that the next game's Delete does not slide under the finger.
        undo = button("Undo", act("bring-back", deleted))
        line = h.li(".card.binned")[undo, h.p(role="status")["Moved to the bin."]]
        lines.insert(visit.number("line") or 0, line)
    newer, older = (go("history", shelf=shelf, skip=str(skip + n)) for n in (-_PAGE, _PAGE))
    return [
        h.ul(".saved")[lines] if lines else _empty(*_EMPTY[shelf]),
        row(
            skip > 0 and button("‹ Newer", newer),
            len(listings) > _PAGE and button("Older ›", older),
            (shelf == "finished" and bool(listings)) and _RESULTS,
            (shelf == "deleted" and bool(listings))
            and button("Empty the bin", act("open", "empty"), "danger"),
        ),
    ]


def _empty(art: str, text: str) -> Node:
    return h.div(".sorry.stack")[picture(art), h.p(".soft")[text]]


def _buttons(listing: Listing, shelf: Shelf, line: int) -> Node:
    if shelf == "deleted":
        label = "Use this version instead" if listing.set_aside else "Bring back"
        return button(label, act("bring-back", listing.id))
    table, delete = listing.id, button("Delete", act("delete", listing.id, line), "danger")
    if listing.summary is None:
        return [button("Open", go("table", table=table)), delete]
    return [
        shelf == "playing" and button("Resume", go("table", table=table), "primary"),
        (shelf == "finished" and not listing.guided)
        and button("Rematch", act("rematch", table), "primary"),
        (shelf == "finished" and not listing.guided)
        and button("Review", go("review", table=table)),
        button("Replay", go("table", table=table, step="0")),
        download("Export", f"files/game/{table}"),
        delete,
    ]


def _wins(visit: Visit) -> Node:
    records = visit.store.history.records()
    if not records:
        return _empty(*_EMPTY["finished"])
    wins = [record.won for record in records]
    leaders = [_leader(record, wins.index(record.won) + 1) for record in records]
    return [h.ol(".leaders", aria_label="Wins by player")[leaders], row(_RESULTS)]


def _leader(record: Record, place: int) -> Node:
    by_game = [
        h.span(class_={"none": not wins}, title=game.title)[
            picture(game.picture), h.span(".unseen")[f"{game.title}: "], str(wins)
        ]
        for game in all_games()
        for wins in [record.wins_by_game[game.id]]
    ]
    return h.li(".card")[
        h.span(".place")[picture("common/trophy") if place == 1 and record.won else str(place)],
        h.div[
            h.h2[record.name],
            h.p(".soft")[f"{count(record.won, 'win')} in {count(record.played, 'game')}"],
        ],
        h.div(".by-game")[by_game],
    ]
