"""Processes that share out a job, and stop at once when it is called off.

`concurrent.futures` cannot end a busy worker, and hangs on a second Ctrl+C while it waits for one.
"""

import os
from collections.abc import Callable, Generator
from contextlib import ExitStack
from multiprocessing.connection import wait
from typing import Any, TypeVar

from referee.core.errors import FoodCourtError
from referee.processes import start_worker

T = TypeVar("T")
_MOST_ON_WINDOWS = 60
"""It cannot wait on many more pipes at once."""
_POLL_SECONDS = 0.1


def shared_out(
    job: Callable[[int], T], tasks: range, workers: int, is_stopped: Callable[[], bool]
) -> Generator[T, None, None]:
    """The job's result for each task, as they come. Closing it ends the workers."""
    workers = min(workers, _MOST_ON_WINDOWS) if os.name == "nt" else workers
    waiting = iter(tasks[workers:])
    try:
        with ExitStack() as started:
            busy = [start_worker(_serve, started) for _ in tasks[:workers]]
            for pipe, first in zip(busy, tasks, strict=False):
                pipe.send(job)
                pipe.send(first)
            while busy and not is_stopped():
                ready: list[Any] = wait(busy, _POLL_SECONDS)
                for pipe in ready:
                    if isinstance(result := pipe.recv(), FoodCourtError):
                        raise result
                    if (task := next(waiting, None)) is None:
                        busy.remove(pipe)
                    else:
                        pipe.send(task)
                    yield result
    except (EOFError, OSError) as error:
        raise FoodCourtError("The laptop stopped the lab, perhaps for lack of memory.") from error


def _serve(pipe: Any) -> None:
    job = pipe.recv()
    while True:
        task = pipe.recv()
        try:
            pipe.send(job(task))
        except FoodCourtError as error:
            pipe.send(FoodCourtError(str(error)))
