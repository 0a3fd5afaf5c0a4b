"""Makes files as a browser fetches them, and tells its page how the work is going."""

import hashlib
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

from printables.errors import PrintError, naming
from printables.formats import Format, make, output_name
from printables.kit import Job, Kit
from printables.pdf import page_pdf
from printables.plan import Leaf
from printables.raster import preview_image
from referee.dashboard.frame.court import Pulse
from referee.dashboard.server.offers import offer

_REDRAW_SECONDS = 0.3


@dataclass(frozen=True)
class _Proof:
    """A page, known by its key."""

    key: str
    leaf: Leaf = field(compare=False)
    job: Job[Any] = field(compare=False)


class Press:
    """One device's work in hand."""

    def __init__(self, pulse: Pulse, device: str) -> None:
        self._pulse, self._channel, self._drawn = pulse, f"print-{device}", 0.0
        self.progress: dict[str, float] = {}
        """The share that is done, by the name of the file."""
        self.trouble = ""

    @property
    def live(self) -> tuple[str, int]:
        return self._channel, self._pulse.stamp(self._channel)

    def file(self, kit: Kit[Any], job: Job[Any], form: Format, name: str = "") -> str:
        """The address of a download."""
        name = name or output_name(kit, form)

        def build() -> bytes:
            try:
                with self._reporting():
                    self._advance(name, 0, 1)
                    return make(kit, job, form, partial(self._advance, name))
            finally:
                self.progress.pop(name, None)
                self._pulse.beat(self._channel)

        media_type = "application/pdf" if form == "pdf" else "application/zip"
        return self._offer(_key(kit, job), name, media_type, build)

    def preview(self, kit: Kit[Any], job: Job[Any], number: int, leaf: Leaf) -> str:
        """The address of a picture of the page with this number."""
        key = f"{_key(kit, job)} {number}"

        def build() -> bytes:
            with self._reporting():
                return _preview(_Proof(key, leaf, job))

        return self._offer(key, f"page-{number}.webp", "image/webp", build)

    def _offer(self, key: str, name: str, media_type: str, build: Callable[[], bytes]) -> str:
        return offer(f"{self._channel} {key}", name, media_type, build)

    def _advance(self, name: str, done: int, total: int) -> None:
        self.progress[name] = done / total
        if time.monotonic() - self._drawn > _REDRAW_SECONDS:
            self._drawn = time.monotonic()
            self._pulse.beat(self._channel)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """A browser shows only that a fetch failed, so the page has to say why."""
        try:
            yield
        except PrintError as error:
            self.trouble = str(error)
            self._pulse.beat(self._channel)
            raise


def _key(kit: Kit[Any], job: Job[Any]) -> str:
    described = f"{kit.game.id} {job.options} {job.content.model_dump_json()} {job.view}"
    return hashlib.sha256(described.encode()).hexdigest()


@lru_cache(maxsize=64)
def _preview(proof: _Proof) -> bytes:
    with naming(proof.leaf.part.title):
        return preview_image(page_pdf(proof.leaf.page, proof.job), proof.leaf.page.size)
