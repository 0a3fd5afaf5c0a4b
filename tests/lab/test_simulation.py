"""Many games, and what is counted."""

import threading
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from referee.api import BadSetupError, Move, new_game
from referee.core.lab import LabHints
from referee.editions import load_content
from referee.games import PACKAGES, get_game
from referee.lab.background import Run
from referee.lab.playout import Playout, play_out
from referee.lab.simulation import Experiment, simulate
from referee.lab.tally import Share, Tally


def experiment(game="takeover", **settings):
    return Experiment(game, load_content(game), **{"games": 30} | settings)


def timeless(tally):
    return replace(tally, seconds=0)


def test_the_result_depends_on_the_seed_and_not_on_the_workers():
    alone = timeless(simulate(experiment(games=50), workers=0))
    assert alone.games == 50
    assert timeless(simulate(experiment(games=50), workers=2)) == alone
    assert timeless(simulate(experiment(games=50, seed=1), workers=0)) != alone


@pytest.mark.parametrize("game", PACKAGES)
def test_the_shares_add_up(game):
    summary = simulate(experiment(game, players=3, games=6), workers=0).summary()
    assert summary["games"] == summary["finished"] == 6
    assert sum(summary["wins_by_ending"].values()) == pytest.approx(1)
    assert len(summary["wins_by_seat"]) == 3
    assert sum(summary["wins_by_seat"]) == pytest.approx(1)
    sides = {side.id for side in get_game(game).sides(load_content(game))}
    assert set(summary["wins_by_side"]) <= sides
    assert len(summary["wins_by_side"]) >= min(4, len(sides))
    assert 0 < summary["median_length"] <= summary["p95_length"]


def test_the_default_hints_seat_bots_at_a_game_without_sides(monkeypatch):
    game, content = get_game("lunch-rush"), load_content("lunch-rush")
    monkeypatch.setattr(game, "sides", lambda _: ())
    setup = LabHints(game).setup(3, (), content, {}, Random(0))
    assert setup.players == (("Bot 1", ""), ("Bot 2", ""), ("Bot 3", ""))
    with pytest.raises(BadSetupError, match="Lunch Rush has no sides"):
        LabHints(game).setup(3, ("ribs",), content, {}, Random(0))


def test_mixed_bots_and_named_sides_play_every_game():
    tally = simulate(experiment(sides=("red",), bots=("sensible", "random")), workers=0)
    assert tally.played["side", "red"] == 30
    assert tally.played["bot", "sensible"] == tally.played["bot", "random"] == 30


def test_a_shared_win_is_split():
    match = new_game("takeover", ["Ann", "Bo", "Cy"])
    match = match.play(*(Move("fix-count", (seat, 4)) for seat in (0, 2)))
    match = match.play(Move("fix-call", ("now",)))
    tally = Tally()
    tally.add(match.game, match.setup, ["sensible"] * 3, Playout(match.state, []))
    assert tally.summary()["wins_by_seat"] == [0.5, 0, 0.5]


def test_a_game_that_runs_too_long_counts_as_unfinished():
    match, tally = new_game("takeover", ["Ann", "Bo"]), Tally()
    playout = play_out(match.game, match.setup, ["random"] * 2, Random(0), limit=5)
    tally.add(match.game, match.setup, ["random"] * 2, playout)
    assert (tally.finished, tally.moves, tally.endings) == (0, 5, {"unfinished": 1})


def test_intervals_are_wilsons():
    assert Share.of(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert Share.of(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)


def test_lengths_are_ranked():
    tally = Tally(games=100, lengths=Counter(range(1, 101)))
    assert tally.length_at(0.5) == (50, 40, 60)
    assert tally.length_at(0.95) == (95, 90, 100)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"games": 0}, "at least one game"),
        ({"players": 9}, "2 to 5 players"),
        ({"bots": ("sensibel",)}, "Did you mean “sensible”"),
        ({"sides": ("rde",)}, "Did you mean “red”"),
        ({"sides": ("red", "orange", "green")}, "3 sides cannot be dealt to 2"),
    ],
)
def test_a_bad_experiment_is_refused_before_it_starts(settings, cause):
    with pytest.raises(BadSetupError, match=cause):
        Run([experiment(**settings)], lambda: None)


def finish(experiments, when_reported=lambda run: None):
    reports = threading.Semaphore(0)
    run = Run(experiments, reports.release)
    while not run.is_over:
        assert reports.acquire(timeout=300)
        when_reported(run)
    return run


def test_a_background_run_gives_the_same_figures():
    run = finish([experiment(), experiment(players=3)])
    assert sum(tally.games for tally in run.tallies) == 60 and not run.failure
    assert timeless(run.tallies[1]) == timeless(simulate(experiment(players=3), workers=0))


def test_a_stopped_run_keeps_what_it_found():
    run = finish([experiment(games=10**7), experiment()], Run.stop)
    assert 0 < run.tallies[0].games < 10**7 and run.tallies[1].games == 0
