"""Slows down whoever guesses at the code."""

import time
from collections import deque
from collections.abc import Callable
from math import ceil


class Guesses:
    """Wrong codes: five a minute and ten an hour from one address, and sixty an hour from all."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._wrong: deque[tuple[float, str]] = deque(maxlen=60)

    def wait(self, address: str) -> int:
        """Seconds until this address may guess again."""
        own = [when for when, who in self._wrong if who == address]
        free = [own[-5] + 60] if len(own) >= 5 else []
        free += [own[-10] + 3600] if len(own) >= 10 else []
        free += [self._wrong[0][0] + 3600] if len(self._wrong) == self._wrong.maxlen else []
        return max([0, *(ceil(when - self._clock()) for when in free)])

    def missed(self, address: str) -> None:
        self._wrong.append((self._clock(), address))
