"""Starts processes that give way to the tables, and never outlive their parent."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any

_GRACE_SECONDS = 2
_THIS_PROCESS, _BELOW_NORMAL = -1, 0x4000
"""As Windows knows them."""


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


def start_worker(serve: Callable[[Any], None], started: ExitStack) -> Any:
    """`serve` gets one end of a pipe, whose class differs by system. This gives the other."""
    # Spawned, since forking a server's threads can deadlock.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    started.enter_context(ours)
    with theirs, _interrupts_held():
        worker = context.Process(target=_work, args=(serve, theirs), daemon=True)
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


def _work(serve: Callable[[Any], None], pipe: Any) -> None:
    # Ctrl+C is the parent's to handle, and a killed parent must leave no worker behind.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL)
    else:
        os.nice(10)
    with suppress(EOFError, OSError):
        serve(pipe)


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
