"""What a run has found so far."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from art import palette
from referee.dashboard.lab.charts import Bar, bars, histogram
from referee.games import get_game
from referee.lab.background import Run
from referee.lab.simulation import Experiment
from referee.lab.tally import Share, Tally

_CAVEAT = (
    "Black lines are 95% intervals: more games make them shorter. These games are simulated, "
    "and bots are not people."
)


def results(run: Run) -> Node:
    played, asked = run.progress
    state = "Done" if played == asked else "Stopped" if run.is_over else "Playing"
    return h.div(".stack")[
        h.section(".card.stack", aria_label="Progress")[
            h.h2[f"{state}: {played:,} of {asked:,} games"],
            not run.is_over and h.progress(value=played, max=asked, aria_label="Games played"),
            run.failure and h.p(".banner", role="alert")[run.failure],
            h.small(".soft")[_CAVEAT],
        ],
        [
            _findings(experiment, tally)
            for experiment, tally in zip(run.experiments, run.tallies, strict=True)
            if tally.games
        ],
    ]


def _findings(experiment: Experiment, tally: Tally) -> Node:
    game, fair = get_game(experiment.game_id), 1 / experiment.players
    median, longest = tally.length_at(0.5)[0], tally.length_at(0.95)[0]
    sides = {side.id: side for side in game.sides(experiment.content)}
    by_side = [
        Bar(sides[side].name, share, sides[side].colour)
        for side, share in tally.wins_by("side").items()
        if side in sides
    ]
    by_seat = {f"Seat {seat + 1}": share for seat, share in tally.wins_by("seat").items()}
    return h.section(".card.stack.findings")[
        h.h2[
            experiment.content.name,
            h.small(".soft")[f" {experiment.players} players, {experiment.bots[0]} bots"],
        ],
        h.div(".charts")[
            h.div(".stack")[
                h.h3["Game length"],
                h.p[
                    "Half end within ",
                    h.b[f"{median} {game.length_unit}"],
                    f", 95% within {longest}.",
                ],
                histogram(tally.lengths, median, game.length_unit),
            ],
            bool(by_side) and bars("Wins by side", by_side, fair),
            bars("Wins by turn order", _plain(by_seat), fair),
            bars("Endings", _plain(tally.shares(tally.endings))),
            bool(tally.events) and bars("Games with…", _plain(tally.shares(tally.events))),
        ],
    ]


def _plain(shares: Mapping[str, Share]) -> list[Bar]:
    return [Bar(name[:1].upper() + name[1:], share, palette.TEAL) for name, share in shares.items()]
