"""One device's place in the lab, for one game. All but the run itself outlives a restart."""

import threading
import time
from typing import Self

from referee.dashboard.pages.lab.choices import Choices
from referee.dashboard.pages.lab.findings import Results
from referee.lab.background import Run
from referee.play.room import Device, Room

TOPIC = "lab"
"""Told when a run has more to show, or an edition changes."""


class Bench:
    def __init__(self, room: Room, device: Device, game_id: str) -> None:
        self.room, self.device, self.game_id = room, device, game_id
        self.is_running = False
        """Until the run's last figures are in `results`."""
        self._run: Run | None = None
        self._source, self._began = "", 0.0
        self._lock = threading.RLock()

    @classmethod
    def of(cls, room: Room, device: Device, game_id: str) -> Self:
        return room.kept(device, f"lab {game_id}", lambda: cls(room, device, game_id))

    @property
    def choices(self) -> Choices:
        found = self.room.drafts.get(self.device.id, f"lab {self.game_id}", Choices)
        return found.changed(game_id=self.game_id)

    @property
    def results(self) -> Results:
        return self.room.drafts.get(self.device.id, f"lab results {self.game_id}", Results)

    def choose(self, choices: Choices) -> None:
        self.room.drafts.put(self.device.id, f"lab {self.game_id}", choices)

    def start(self, edition: str) -> None:
        """An edition is measured beside the built-in one, on the same seeds."""
        names = dict.fromkeys((edition, ""))
        contents = [self.room.library.content(self.game_id, name) for name in names]
        with self._lock:
            run = Run([self.choices.experiment(each) for each in contents], self._report)
            self.stop()
            self._run, self._source, self._began = run, edition, time.time()
            self._report()

    def stop(self) -> None:
        if self._run:
            self._run.stop()

    def _report(self) -> None:
        with self._lock:
            if run := self._run:
                is_over = run.is_over  # Read first, so that no games come after the figures.
                results = Results.of(run).changed(source=self._source, began=self._began)
                self.room.drafts.put(self.device.id, f"lab results {self.game_id}", results)
                self.is_running = not is_over
        self.room.changes.tell(TOPIC)
