"""What runs in the browser's worker. worker.js keeps the data folder in the browser's storage."""

import json
from pathlib import Path

from referee.core.errors import FoodCourtError
from referee.dashboard import routing
from referee.dashboard.downloads import download_at
from referee.dashboard.frame.pictures import own_picture
from referee.dashboard.frame.taps import Upload
from referee.dashboard.frame.visit import Host, Visit
from referee.dashboard.hosts.pocket import print_page, safekeeping
from referee.dashboard.hosts.pocket.editions import BuiltInEditions
from referee.play.room import Device, Room

DEVICE = Device("pocket", is_host=True)


class Pocket:
    def __init__(self, data: str, build: str) -> None:
        """`build` is JSON: the editions and kits that were built in."""
        built = json.loads(build)
        self._room = room = Room(Path(data))
        room.library = BuiltInEditions(room.library.folder, built["editions"])
        self._storage = safekeeping.Storage()
        pages = {**routing.PAGES, "print": print_page.page(built["kits"])}
        host = Host(room, pages, advice=lambda visit: safekeeping.advice(visit, self._storage))
        self._visit, self._message = Visit(host, DEVICE), routing.Message()

    def know(self, facts: str) -> None:
        """What the browser has said about its storage."""
        self._storage = safekeeping.Storage(**json.loads(facts))

    def take(self, text: str, upload_name: str = "", upload_path: str = "") -> None:
        self._message = routing.Message.read(text)
        routing.arrive(self._visit, self._message)
        if self._message.tap:
            upload = Upload(upload_name, Path(upload_path)) if upload_path else None
            routing.take(self._visit, self._message.tap, upload)

    def draw(self) -> str:
        return json.dumps(routing.draw(self._visit, self._message.id))

    def close(self) -> None:
        self._room.close()

    def download(self, path: str) -> tuple[str, str, bytes] | str:
        """A file's name, type and bytes, or else why there is none."""
        try:
            name, media_type, data = download_at(self._room, path)
            if path == "backup":
                safekeeping.note_backup(self._room.store)
        except FoodCourtError as error:
            return str(error)
        return name, media_type, data

    def picture(self, digest: str) -> tuple[str, bytes] | None:
        return own_picture(digest)
