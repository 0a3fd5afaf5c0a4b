"""Makes files as a browser fetches them, and tells its page how the work is going."""

import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

from printables.dry_run import dry_run
from printables.errors import PrintError, naming
from printables.formats import Format, make, output_name
from printables.imposition import Leaf
from printables.kit import Job, Kit
from printables.pdf import page_pdf
from printables.plan import Plan
from printables.raster import preview_image
from referee.core.recent import Recent
from referee.dashboard.parts.offers import offer
from referee.play.changes import Changes

_REDRAW_SECONDS = 0.3
_rehearsed = Recent[str, str](200)
"""By job, what stops it; empty if nothing does."""


class Work:
    """What is being made for one device."""

    def __init__(self, changes: Changes, device: str) -> None:
        self._changes, self._drawn = changes, 0.0
        self.topic = f"print-{device}"
        self.progress: dict[str, float] = {}
        """The share that is done, by the name of the file."""
        self.troubles: dict[str, str] = {}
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

    def file(self, job: Job[Any], form: Format, name: str = "") -> str:
        work, name = self._work, name or output_name(self._kit, form)

        def build() -> bytes:
            work.advance(name, 0, 1)
            try:
                return make(self._kit, job, form, partial(work.advance, name))
            finally:
                work.progress.pop(name, None)
                work.redraw()

        return self._offer(job, name, f"application/{'pdf' if form == 'pdf' else 'zip'}", build)

    def preview(self, job: Job[Any], number: int, leaf: Leaf) -> str:
        build = partial(_preview, _Proof(self._key(job), number, leaf, job))
        return self._offer(job, f"page-{number}.webp", "image/webp", build)

    def trouble(self, plan: Plan) -> str:
        """Why it cannot be printed, known before anyone asks for it."""
        if (found := _rehearsed.get(key := self._key(plan.job))) is None:
            try:
                dry_run(plan)
                found = ""
            except PrintError as error:
                found = str(error)
            _rehearsed.put(key, found)
        return found

    def failure(self, job: Job[Any]) -> str:
        """Why a file that was asked for could not be made."""
        return self._work.troubles.get(self._key(job), "")

    def _key(self, job: Job[Any]) -> str:
        return f"{self._subject} {job.options}"

    def _offer(self, job: Job[Any], name: str, media_type: str, build: Callable[[], bytes]) -> str:
        def reported() -> bytes:
            try:
                return build()
            except PrintError as error:
                self._work.troubles[self._key(job)] = str(error)
                self._work.redraw()
                raise

        return offer(f"{self._work.topic} {self._key(job)}", name, media_type, reported)


@dataclass(frozen=True)
class _Proof:
    key: str
    number: int
    leaf: Leaf = field(compare=False)
    job: Job[Any] = field(compare=False)


@lru_cache(maxsize=64)
def _preview(proof: _Proof) -> bytes:
    with naming(proof.leaf.title):
        return preview_image(page_pdf(proof.leaf.page, proof.job), proof.leaf.page.size)
