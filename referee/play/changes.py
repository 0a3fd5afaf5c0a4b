"""Word that something has changed, so that whoever is showing it can show it again."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

EVERYTHING = "*"
"""A topic that every device follows. Any other is a game's id, or a page's own."""


class Changes:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._started = self.latest = time.time_ns() // 1000
        self._stamps: dict[str, int] = {}
        self._listeners: set[Callable[[str], object]] = set()

    def stamp(self, *topics: str) -> int:
        """What `latest` was when one of these last changed."""
        return max(self._stamps.get(each, self._started) for each in (*topics, EVERYTHING))

    def tell(self, topic: str) -> None:
        with self._lock:
            self.latest = self._stamps[topic] = self.latest + 1
        for listener in self._listeners.copy():
            listener(topic)

    @contextmanager
    def listening(self, listener: Callable[[str], object]) -> Iterator[None]:
        """It is called with each topic, from whichever thread changed it."""
        self._listeners.add(listener)
        try:
            yield
        finally:
            self._listeners.discard(listener)
