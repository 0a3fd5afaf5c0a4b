"""Past games, wins by player, and the bin."""

import htpy as h
from htpy import Node

from referee.core.words import count
from referee.dashboard.frame.parts import button, download, row
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.surface import page_header, show
from referee.dashboard.frame.taps import Tap, act, go
from referee.dashboard.frame.visit import Visit
from referee.dashboard.pages.saved_games import saved_game
from referee.dashboard.starting import rematch
from referee.games import all_games
from referee.store.history import Listing, Record, Shelf

_PAGE = 15
_RESULTS = download("Download all results as CSV", "/files/results")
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
        h.nav(".shelves", aria_label="Lists")[row(tabs)],
        _shelf(visit, shelf) if shelf else _wins(visit),
    ]
    show(visit, page, lambda tap: _on_tap(visit, tap))


def _on_tap(visit: Visit, tap: Tap) -> None:
    games = visit.store.games
    here = {name: visit.params.get(name, "") for name in ("shelf", "skip")}
    if tap.action == "rematch":
        rematch(visit, games.load(tap.text()))
    elif tap.action == "delete":
        games.delete(tap.text())
        visit.go("history", **here, deleted=tap.text(), line=tap.text(1))
    elif tap.action == "bring-back":
        games.bring_back(tap.text())
        visit.go("history", **here)
        if here["shelf"] == "deleted":
            visit.say("It is back among the other games.")


def _shelf(visit: Visit, shelf: Shelf) -> Node:
    skip = _whole(visit.params.get("skip", ""))
    listings = visit.store.history.shelf(shelf, _PAGE + 1, skip)
    lines = [saved_game(game, _buttons(game, shelf, n)) for n, game in enumerate(listings[:_PAGE])]
    if deleted := visit.params.get("deleted"):
        # In the game's own place, so that the next game's Delete does not slide under the finger.
        undo = button("Undo", act("bring-back", deleted))
        line = h.li(".card.binned")[undo, h.p(role="status")["Moved to the bin."]]
        lines.insert(_whole(visit.params.get("line", "")), line)
    newer, older = (go("history", shelf=shelf, skip=str(skip + n)) for n in (-_PAGE, _PAGE))
    return [
        h.ul(".saved")[lines] if lines else _empty(*_EMPTY[shelf]),
        row(
            skip > 0 and button("‹ Newer", newer),
            len(listings) > _PAGE and button("Older ›", older),
            (shelf == "finished" and bool(listings)) and _RESULTS,
        ),
    ]


def _whole(typed: str) -> int:
    return int(typed[:9]) if typed.isdecimal() else 0


def _empty(art: str, text: str) -> Node:
    return h.div(".sorry.stack")[picture(art), h.p(".soft")[text]]


def _buttons(listing: Listing, shelf: Shelf, line: int) -> Node:
    if shelf == "deleted":
        return button("Bring back", act("bring-back", listing.id))
    table, delete = listing.id, button("Delete", act("delete", listing.id, line), "danger")
    if listing.summary is None:
        return [button("Open", go("table", table=table)), delete]
    return [
        shelf == "playing" and button("Resume", go("table", table=table), "primary"),
        (shelf == "finished" and not listing.guided)
        and button("Rematch", act("rematch", table), "primary"),
        button("Replay", go("table", table=table, step="0")),
        button("Export", None, name="Export once the secrets are out")
        if listing.secret
        else download("Export", f"/files/game/{table}"),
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
