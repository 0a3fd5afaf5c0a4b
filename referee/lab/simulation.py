"""Many games, on all cores. The result depends on the seed alone."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import Any

from referee.core.content import Content
from referee.core.errors import BadSetupError
from referee.core.setup import Setting, Setup
from referee.games import get_game, lab_hints
from referee.lab.playout import bot_named, play_out
from referee.lab.tally import Tally

_BATCH = 20


@dataclass(frozen=True)
class Experiment:
    game_id: str
    content: Content
    players: int = 2
    games: int = 1000
    seed: int = 0
    sides: tuple[str, ...] = ()
    bots: tuple[str, ...] = ("sensible",)
    """Dealt to the seats in rotation, so that no style always sits first."""
    house_rules: Mapping[str, Setting] = field(default_factory=dict)

    def setup(self, rng: Random) -> Setup[Any]:
        hints = lab_hints(self.game_id)
        return hints.setup(self.players, self.sides, self.content, self.house_rules, rng)

    def check(self) -> None:
        """Raise now what every game would raise."""
        game = get_game(self.game_id)
        if self.games < 1:
            raise BadSetupError(f"Simulate at least one game, not {self.games}.")
        if not 1 <= len(self.bots) <= max(self.players, 1):
            raise BadSetupError(f"Name between 1 and {self.players} bots, not {len(self.bots)}.")
        for style in self.bots:
            bot_named(game, style)
        game.check_seats(self.players)
        game.start(self.setup(Random(0)))


def simulate(
    experiment: Experiment,
    workers: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Tally:
    """Run an experiment. `workers=0` stays in this process; `progress` is told the games done."""
    experiment.check()
    tally = Tally()
    for batch in batches(experiment, cores() if workers is None else workers):
        tally += batch
        if progress:
            progress(tally.games)
    return tally


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batches(experiment: Experiment, workers: int) -> Generator[Tally, None, None]:
    """The experiment's games, a few at a time and in order. Closing it stops the workers."""
    starts = iter(range(0, experiment.games, _BATCH))
    if workers == 0:
        yield from (_play_batch(experiment, start) for start in starts)
        return
    # Spawned, since forking a server's threads can deadlock.
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, context, _start_worker) as pool:
        # A few batches at a time keep memory flat, and let a cancelled run stop soon.
        queue = [pool.submit(_play_batch, experiment, n) for n in islice(starts, workers * 2)]
        while queue:
            yield queue.pop(0).result()
            queue += [pool.submit(_play_batch, experiment, n) for n in islice(starts, 1)]


def _start_worker() -> None:
    # Tables that are playing come before the lab.
    if hasattr(os, "nice"):
        os.nice(10)
    # Ctrl-C is the parent's to handle, and a killed parent must leave no worker behind.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_batch(experiment: Experiment, start: int) -> Tally:
    game, tally = get_game(experiment.game_id), Tally()
    began = time.process_time()
    for number in range(start, min(start + _BATCH, experiment.games)):
        rng = Random(f"{experiment.seed}/{number}")
        setup = experiment.setup(rng)
        bots = experiment.bots
        styles = [bots[(seat + number) % len(bots)] for seat in range(experiment.players)]
        tally.add(game, setup, styles, play_out(game, setup, styles, rng))
    tally.seconds = time.process_time() - began
    return tally
