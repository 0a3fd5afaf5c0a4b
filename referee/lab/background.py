"""Experiments that run in other processes while the referee goes on serving tables."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing

from referee.core.errors import FoodCourtError
from referee.lab.simulation import Experiment, batches, cores
from referee.lab.tally import Tally

_SECONDS_BETWEEN_REPORTS = 1.0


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
        threading.Thread(target=self._work, daemon=True).start()

    @property
    def progress(self) -> tuple[int, int]:
        """Games played, and games asked for."""
        return sum(t.games for t in self.tallies), sum(e.games for e in self.experiments)

    def stop(self) -> None:
        self._stopped.set()

    def _work(self) -> None:
        try:
            for index in range(len(self.experiments)):
                if not self._stopped.is_set():
                    self._play(index)
        except FoodCourtError as error:
            self.failure = str(error)
        except (BrokenExecutor, OSError):
            self.failure = "The laptop stopped the lab, perhaps for lack of memory."
        finally:
            self.is_over = True
            self._report()

    def _play(self, index: int) -> None:
        reported = 0.0
        # One core is left for the tables.
        with closing(batches(self.experiments[index], max(1, cores() - 1))) as results:
            for batch in results:
                if self._stopped.is_set():
                    return
                self.tallies[index] += batch
                if time.monotonic() - reported > _SECONDS_BETWEEN_REPORTS:
                    reported = time.monotonic()
                    self._report()
