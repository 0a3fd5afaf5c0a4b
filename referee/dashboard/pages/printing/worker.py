"""A process for print work, which in the server's own would slow every table's taps."""

import threading
import traceback
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, TypeVar

from printables.errors import PrintError
from printables.pdf import Progress, unwatched
from referee.core.errors import FoodCourtError
from referee.processes import start_worker
from referee.text import Message

T = TypeVar("T")
_IDLE_SECONDS = 600
"""Then it leaves, and gives its memory back."""


class Worker:
    """Does one task at a time, and is started when there is one."""

    def __init__(self) -> None:
        self._turn, self._started = threading.Lock(), ExitStack()
        self._pipe: Any = None

    def do(self, task: Callable[[Progress], T], progress: Progress = unwatched) -> T:
        with self._turn:
            if self._pipe:
                with suppress(EOFError, OSError):  # It has left, or was killed.
                    return self._ask(task, progress)
            self._started.close()
            try:
                self._pipe = start_worker(_serve, self._started)
                return self._ask(task, progress)
            except (EOFError, OSError) as error:
                stopped = Message("The laptop stopped printing, perhaps for lack of memory.")
                raise PrintError(stopped) from error

    def _ask(self, task: Callable[[Progress], T], progress: Progress) -> T:
        self._pipe.send(task)
        while True:
            match self._pipe.recv():
                case "progress", done, total:
                    progress(done, total)
                case "error", error:
                    raise error
                case "result", result:
                    made: T = result
                    return made


def _serve(pipe: Any) -> None:
    while pipe.poll(_IDLE_SECONDS):
        task = pipe.recv()
        try:
            pipe.send(("result", task(lambda done, total: pipe.send(("progress", done, total)))))
        except FoodCourtError as error:
            pipe.send(("error", PrintError(error.args[0])))
        except Exception:
            pipe.send(("error", RuntimeError(traceback.format_exc())))
