"""The files behind a page's links, for hosts only."""

from datetime import date
from typing import NamedTuple

from referee.core.errors import FoodCourtError
from referee.play.changes import EVERYTHING
from referee.play.room import Room
from referee.store.backups import backup_to_download
from referee.store.exports import export_game, export_name


class Download(NamedTuple):
    name: str
    media_type: str
    data: bytes


def download_at(room: Room, path: str) -> Download:
    """`path` is what follows "files/" in the link."""
    match path.split("/"):
        case ["game", game_id]:
            rows = room.store.games.rows(game_id)
            return Download(export_name(rows), "application/json", export_game(rows))
        case ["results"]:
            return Download("food-court-results.csv", "text/csv", room.store.history.results_csv())
        case ["backup"]:
            try:
                data = backup_to_download(room.store)
            finally:
                # A browser says only that a download failed, so the page has to say why.
                room.changes.tell(EVERYTHING)
            return Download(f"food-court-{date.today()}.zip", "application/zip", data)
    raise FoodCourtError("There is no such file.")
