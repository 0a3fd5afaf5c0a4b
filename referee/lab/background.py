"""Experiments that run in other processes while the referee goes on serving tables."""

import atexit
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing

from referee.core.errors import FoodCourtError
from referee.lab.simulation import Experiment, batches, cores
from referee.lab.tally import Tally

_SECONDS_BETWEEN_REPORTS = 1.0
_running: set["Run"] = set()


class Run:
    """Starts at once. `report` is called from another thread when there is more to show."""

    def __init__(self, experiments: Sequence[Experiment], report: Callable[[], object]) -> None:
        for experiment in experiments:
            experiment.check()
        self.experiments = experiments
        self.tallies = [Tally() for _ in experiments]
        self.is_over = False
        self.failure = ""
        self._report = report
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._work, daemon=True)
        _running.add(self)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()

    def close(self) -> None:
        """Stop, report no more, and wait for the workers to be gone."""
        self._report = lambda: None
        self.stop()
        self._thread.join()

    def _work(self) -> None:
        try:
            for index in range(len(self.experiments)):
                if not self._stopped.is_set():
                    self._play(index)
        except FoodCourtError as error:
            self.failure = str(error)
        finally:
            self.is_over = True
            _running.discard(self)
            self._report()

    def _play(self, index: int) -> None:
        reported = 0.0
        # One core is left for the tables.
        workers = max(1, cores() - 1)
        with closing(batches(self.experiments[index], workers, self._stopped.is_set)) as results:
            for batch in results:
                self.tallies[index] += batch
                if time.monotonic() - reported > _SECONDS_BETWEEN_REPORTS:
                    reported = time.monotonic()
                    self._report()


@atexit.register
def _close_all() -> None:
    for run in _running.copy():
        run.close()
