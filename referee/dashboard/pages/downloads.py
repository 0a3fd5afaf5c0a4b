"""The files behind a page's links, for hosts only."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from referee.core.errors import FoodCourtError
from referee.league.spreadsheet import results_csv
from referee.play.changes import EVERYTHING
from referee.play.room import Device, Room
from referee.store.backups import backup_to_download
from referee.store.errors import StoreError
from referee.store.exports import export_game, export_name
from referee.text import Message, sentences


class Download(NamedTuple):
    name: str
    media_type: str
    data: bytes


def download_at(room: Room, device: Device, path: str) -> Download:
    """`path` is what follows "files/" in the link."""
    match path.split("/"):
        case ["game", game_id]:
            rows = room.store.games.rows(game_id)
            data = export_game(rows)
            _tell(room, device, Message("The host exported this game."), rows.head["identity"])
            return Download(export_name(rows), "application/json", data)
        case ["results"]:
            return Download("food-court-results.csv", "text/csv", results_csv(room.store))
        case ["backup"]:
            try:
                data = backup_to_download(room.store)
            finally:
                # A browser says only that a download failed, so the page has to say why.
                room.changes.tell(EVERYTHING)
            _tell(room, device, Message("The host downloaded a backup."))
            return Download(f"food-court-{date.today()}.zip", "application/zip", data)
    raise FoodCourtError(Message("There is no such file."))


def _tell(room: Room, device: Device, did: Message, identity: str | None = None) -> None:
    """A file holds a game's secrets, so its table hears of it before the file leaves."""
    text = sentences(did, Message("The file holds everyone’s secrets."))
    # On a full disk, getting the games out matters more.
    with suppress(StoreError):
        room.store.notes.add_where_secret(device.id, text, identity)
