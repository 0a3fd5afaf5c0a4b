"""Processes that share out a job, and stop at once when it is called off.

`concurrent.futures` cannot end a busy worker, and hangs on a second Ctrl+C while it waits for one.
"""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeVar

from referee.core.errors import FoodCourtError

T = TypeVar("T")
_MOST_ON_WINDOWS = 60
"""It cannot wait on many more pipes at once."""
_POLL_SECONDS = 0.1
_GRACE_SECONDS = 2


def shared_out(
    job: Callable[[int], T], tasks: range, workers: int, is_stopped: Callable[[], bool]
) -> Generator[T, None, None]:
    """The job's result for each task, as they come. Closing it ends the workers."""
    workers = min(workers, _MOST_ON_WINDOWS) if os.name == "nt" else workers
    waiting = iter(tasks[workers:])
    try:
        with ExitStack() as started:
            busy = [_start(started) for _ in tasks[:workers]]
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


def heed_one_interrupt() -> None:
    """For a command: an impatient second Ctrl+C must not break into the tidying up."""
    deaf_until = 0.0

    def interrupt(*_: object) -> None:
        nonlocal deaf_until
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + _GRACE_SECONDS
            raise KeyboardInterrupt

    if _is_main_thread() and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def _start(started: ExitStack) -> Any:
    """Gives our end of the worker's pipe, whose class differs from system to system."""
    # Spawned, since forking a server's threads can deadlock.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    started.enter_context(ours)
    with theirs, _interrupts_held():
        worker = context.Process(target=_work, args=(theirs,), daemon=True)
        worker.start()
        started.callback(worker.join)
        started.callback(worker.kill)
    return ours


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl+C waits until a worker is started, and cannot reach the worker while it loads."""
    heard: list[int] = []
    with ExitStack() as held:
        if _is_main_thread():
            usual = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
            held.callback(signal.signal, signal.SIGINT, usual)
        if hasattr(signal, "pthread_sigmask"):
            # Left to start with the first worker, the tracker would lift the mask.
            resource_tracker.ensure_running()
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            held.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
    if heard:
        signal.raise_signal(signal.SIGINT)


def _work(pipe: Any) -> None:
    # Ctrl+C is the parent's to handle, and a killed parent must leave no worker behind.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    # Tables that are playing come before the lab.
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError, OSError):
        job = pipe.recv()
        while True:
            task = pipe.recv()
            try:
                pipe.send(job(task))
            except FoodCourtError as error:
                pipe.send(FoodCourtError(str(error)))


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
