"""What runs in the browser's worker. worker.js keeps the data folder in the browser's storage."""

import json
from pathlib import Path

from referee.core.errors import FoodCourtError
from referee.dashboard.carriers.pocket import print_page, storage_advice
from referee.dashboard.carriers.pocket.editions import BuiltInEditions
from referee.dashboard.pages import everywhere
from referee.dashboard.pages.downloads import download_at
from referee.dashboard.parts.pictures import own_picture
from referee.dashboard.parts.taps import Upload
from referee.dashboard.parts.visit import Venue
from referee.dashboard.tab import Message, Tab
from referee.play.room import Device, Room
from referee.text import ENGLISH, catalogues, speaking

DEVICE = Device("pocket", is_host=True)


class Pocket:
    def __init__(self, data: str, build: str) -> None:
        """`build` is JSON: the editions and kits that were built in."""
        built = json.loads(build)
        self._room = room = Room(Path(data))
        room.library = BuiltInEditions(room.library.folder, built["editions"])
        self._storage = storage_advice.Storage()
        pages = {**everywhere.PAGES, "print": print_page.page(built["kits"])}
        venue = Venue(room, pages, advice=lambda visit: storage_advice.advice(visit, self._storage))
        self._tab, self._language = Tab(venue, DEVICE), ENGLISH

    def know(self, facts: str) -> None:
        """What the browser has said about its storage."""
        self._storage = storage_advice.Storage(**json.loads(facts))

    def learn(self, code: str, catalogue: str) -> None:
        """A language, which has to come before any message that asks for it."""
        catalogues.ready_read(code).write_text(catalogue, "utf-8")

    def take(self, text: str, upload_name: str = "", upload_path: str = "") -> None:
        upload = Upload(upload_name, Path(upload_path)) if upload_path else None
        message = Message.read(text)
        self._language = catalogues.best_for(message.language)
        self._tab.take(message, upload)

    def draw(self) -> str:
        return self._tab.frame()

    def close(self) -> None:
        self._room.close()

    def download(self, path: str) -> tuple[str, str, bytes] | str:
        """A file's name, type and bytes, or else why there is none."""
        try:
            name, media_type, data = download_at(self._room, DEVICE, path)
            if path == "backup":
                storage_advice.note_backup(self._room.store)
        except FoodCourtError as error:
            with speaking(self._language, on_screen=True):
                return str(error)
        return name, media_type, data

    def picture(self, digest: str) -> tuple[str, bytes] | None:
        return own_picture(digest)
