"""Taps go first. Long work, such as a review or a restore, is done in steps between them.

Python runs one thread at a time, and a tap lets go at every query. Each busy thread beside it
would then hold it up again.
"""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

_MOST_WAIT = 0.05
"""In seconds, for each step, so that long work still ends in a busy room."""

_changed = threading.Condition()
_urgent: set[int] = set()
_queue: deque[int] = deque()


@contextmanager
def urgent() -> Iterator[None]:
    """For answering a table, until it ends or turns to something `unhurried`."""
    _urgent.add(threading.get_ident())
    try:
        yield
    finally:
        with _changed:
            _urgent.discard(threading.get_ident())
            _changed.notify_all()


@contextmanager
def unhurried() -> Iterator[None]:
    """For one short step of long work. Such steps take turns, and start when no tap is waiting."""
    thread = threading.get_ident()
    with _changed:
        _urgent.discard(thread)
        _queue.append(thread)
        _changed.notify_all()
        _changed.wait_for(lambda: _queue[0] == thread)
        _changed.wait_for(lambda: not _urgent, _MOST_WAIT)
    try:
        yield
    finally:
        with _changed:
            _queue.remove(thread)
            _changed.notify_all()


def give_way() -> None:
    """For the middle of any long work that holds no lock. In a tap, it does nothing."""
    if _urgent and threading.get_ident() not in _urgent:
        with _changed:
            _changed.wait_for(lambda: not _urgent, _MOST_WAIT)
