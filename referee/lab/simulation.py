"""Many games, on all cores. The result depends on the seed alone."""

import os
import time
from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from referee.core.content import Content
from referee.core.errors import BadSetupError
from referee.core.setup import Setting, Setup
from referee.games import get_game, lab_hints
from referee.lab.playout import bot_named, play_out
from referee.lab.tally import Tally
from referee.lab.workers import shared_out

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
    with closing(batches(experiment, cores() if workers is None else workers)) as results:
        for batch in results:
            tally += batch
            if progress:
                progress(tally.games)
    return tally


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batches(
    experiment: Experiment, workers: int, is_stopped: Callable[[], bool] = lambda: False
) -> Generator[Tally, None, None]:
    """The experiment's games, a few at a time. Closing it stops the workers."""
    play, starts = partial(_play_batch, experiment), range(0, experiment.games, _BATCH)
    yield from shared_out(play, starts, workers, is_stopped) if workers else map(play, starts)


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
