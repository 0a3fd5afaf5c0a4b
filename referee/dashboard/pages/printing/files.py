"""Makes files as a browser fetches them, and tells its page how the work is going."""

import hashlib
import threading
import time
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from printables.errors import PrintError
from printables.formats import Format, output_name
from printables.kit import Job, Kit
from referee.dashboard.pages.printing import tasks
from referee.dashboard.pages.printing.tasks import Outline, Ticket
from referee.dashboard.pages.printing.worker import Worker
from referee.dashboard.parts.offers import offer
from referee.play.changes import Changes
from referee.text import Text, language

_REDRAW_SECONDS = 0.3
# Two, so that the page can be used while a file is being made.
_FOR_PAGES, _FOR_FILES = Worker(), Worker()
_PICTURES = threading.Lock()
"""They queue here, so that none is drawn twice, and a new order waits behind only one."""


class Work:
    """What is being made for one device."""

    def __init__(self, changes: Changes, device: str) -> None:
        self._changes, self._drawn = changes, 0.0
        self.topic = f"print-{device}"
        self.progress: dict[str, float] = {}
        """The share that is done, by the name of the file."""
        self.troubles: dict[Ticket, Text] = {}
        """By job. A browser shows only that a fetch failed, so the page has to say why."""

    def advance(self, name: str, done: int, total: int) -> None:
        self.progress[name] = done / total
        if time.monotonic() - self._drawn > _REDRAW_SECONDS:
            self.redraw()

    def redraw(self) -> None:
        self._drawn = time.monotonic()
        self._changes.tell(self.topic)


class Files:
    """Gives the addresses of one kit's files."""

    def __init__(self, work: Work, kit: Kit[Any], whole: Job[Any], revision: str) -> None:
        """`revision` changes whenever the game in progress does."""
        self._work, self._kit = work, kit
        content = hashlib.sha256(whole.content.model_dump_json().encode()).hexdigest()
        self._subject = f"{kit.game.id} {content} {revision}"

    def file(self, job: Job[Any], form: Format, subject: str = "") -> str:
        name = output_name(subject or self._kit.game.id, form, job.options.language)
        work, ticket = self._work, self._ticket(job)

        def build() -> bytes:
            work.troubles.pop(ticket, None)
            work.advance(name, 0, 1)
            try:
                return _FOR_FILES.do(partial(tasks.file, ticket, form), partial(work.advance, name))
            finally:
                work.progress.pop(name, None)
                work.redraw()

        return self._offer(ticket, name, f"application/{'pdf' if form == 'pdf' else 'zip'}", build)

    def preview(self, job: Job[Any], number: int) -> str:
        ticket = self._ticket(job)

        def build() -> bytes:
            with _PICTURES:
                return _picture(ticket, number)

        return self._offer(ticket, f"page-{number}.webp", "image/webp", build)

    def outline(self, job: Job[Any]) -> Outline:
        if isinstance(found := _outline(self._ticket(job), language().code), str):
            raise PrintError(found)
        return found

    def failure(self, job: Job[Any]) -> Text:
        """Why a file that was asked for could not be made."""
        return self._work.troubles.get(self._ticket(job), "")

    def _ticket(self, job: Job[Any]) -> Ticket:
        return Ticket(f"{self._subject} {job.options}", self._kit.game.id, job)

    def _offer(self, ticket: Ticket, name: str, media_type: str, build: Callable[[], bytes]) -> str:
        def reported() -> bytes:
            try:
                return build()
            except PrintError as error:
                self._work.troubles[ticket] = error.args[0]
                self._work.redraw()
                raise

        return offer(f"{self._work.topic} {ticket.key}", name, media_type, reported)


@lru_cache(maxsize=32)
def _outline(ticket: Ticket, reader: str) -> Outline | str:
    return _FOR_PAGES.do(partial(tasks.outline, ticket, reader))


@lru_cache(maxsize=64)
def _picture(ticket: Ticket, number: int) -> bytes:
    return _FOR_PAGES.do(partial(tasks.picture, ticket, number))
