"""Files on their way to a page. They wait on the disk, never in memory."""

import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from referee.core.errors import FoodCourtError
from referee.dashboard.parts.taps import Upload
from referee.store.edition_files import MOST_UNPACKED_BYTES
from referee.text import Message


class Uploads:
    """One for each device, until its next tap."""

    def __init__(self) -> None:
        self._waiting: dict[str, tuple[str, Upload]] = {}

    @cached_property
    def _folder(self) -> tempfile.TemporaryDirectory[str]:
        return tempfile.TemporaryDirectory(prefix="food-court-")

    async def receive(self, device: str, tap: str, name: str, chunks: AsyncIterator[bytes]) -> None:
        with self.taken(device, ""):
            pass
        with tempfile.NamedTemporaryFile(dir=self._folder.name, delete=False) as file:
            self._waiting[device] = ("", upload := Upload(name, Path(file.name)))
            try:
                async for chunk in chunks:
                    if file.tell() + len(chunk) > MOST_UNPACKED_BYTES:
                        raise FoodCourtError(Message("That file is larger than 2 GB."))
                    file.write(chunk)
            except OSError as error:
                why = Message("The laptop cannot take it: {cause}.", cause=error.strerror)
                raise FoodCourtError(why) from error
        self._waiting[device] = (tap, upload)

    @contextmanager
    def taken(self, device: str, tap: str) -> Iterator[Upload | None]:
        """The file that was sent for this tap. Given no tap, it clears whatever is waiting."""
        waiting, upload = self._waiting.get(device, ("", None))
        if upload is None or tap not in ("", waiting):
            yield None
            return
        del self._waiting[device]
        try:
            yield upload
        finally:
            upload.path.unlink(missing_ok=True)
