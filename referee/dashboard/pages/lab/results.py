"""What a run has found so far."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import htpy as h
from htpy import Node

from art import palette
from referee.dashboard.pages.lab.choices import rules_played
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.taps import act
from referee.games import get_game
from referee.lab.background import Run
from referee.lab.simulation import Experiment
from referee.lab.tally import Share, Tally

_CAVEAT = (
    "Each figure has its 95% interval: more games make that shorter. These games are simulated, "
    "and bots are not people."
)


class Finding(NamedTuple):
    """One chart's worth of shares."""

    title: str
    rows: list[tuple[str, Share, str]]
    """Each with its label and colour."""
    fair: float | None = None
    """The share that each would have in a perfectly even game."""


def played(run: Run) -> Iterator[tuple[Experiment, Tally]]:
    return (pair for pair in zip(run.experiments, run.tallies, strict=True) if pair[1].games)


def introduction(experiment: Experiment, tally: Tally) -> Node:
    """Stands above each edition's figures, so that none is seen without its source."""
    return [
        h.h2[f"{experiment.content.name}: {_seating(experiment)}"],
        h.small(".soft")[rules_played(experiment)],
        h.p[_length(experiment, tally)],
    ]


def _seating(experiment: Experiment) -> str:
    return f"{experiment.players} players, {experiment.bots[0]} bots"


def _length(experiment: Experiment, tally: Tally) -> str:
    median, longest = tally.length_at(0.5)[0], tally.length_at(0.95)[0]
    unit = get_game(experiment.game_id).length_unit
    unfinished = tally.games - tally.finished
    usual = f"Half end within {median} {unit}, 95% within {longest}."
    endless = f"{unfinished:,} of {tally.games:,} games were given up, with no end in sight."
    # Past one in twenty, those lengths would only say when the lab gave up.
    return endless if unfinished * 20 > tally.games else usual


def findings(experiment: Experiment, tally: Tally) -> list[Finding]:
    sides = {side.id: side for side in get_game(experiment.game_id).sides(experiment.content)}
    by_side = [
        (sides[side].name, share, sides[side].colour)
        for side, share in tally.wins_by("side").items()
        if side in sides
    ]
    by_seat = {f"Seat {seat + 1}": share for seat, share in tally.wins_by("seat").items()}
    found = [
        Finding("Wins by side", by_side, 1 / experiment.players),
        Finding("Wins by turn order", _plain(by_seat), 1 / experiment.players),
        Finding("Endings", _plain(tally.shares(tally.endings))),
        Finding("Games with…", _plain(tally.shares(tally.events))),
    ]
    return [finding for finding in found if finding.rows]


def _plain(shares: Mapping[str, Share]) -> list[tuple[str, Share, str]]:
    return [(name[:1].upper() + name[1:], share, palette.TEAL) for name, share in shares.items()]


def results(run: Run, out_of_date: str) -> Node:
    done, asked = run.progress
    state = "Done" if done == asked else "Stopped" if run.is_over else "Playing"
    first, *others = run.experiments
    beside = "".join(f", beside “{other.content.name}”" for other in others)
    each = f", {first.games:,} games each" if others else ""
    again = button("Simulate again", act("run"))
    return h.div(class_=["stack", out_of_date and "out-of-date"])[
        h.section(".card.stack", aria_label="Progress")[
            h.h2[f"{'Out of date' if out_of_date else state}: {done:,} of {asked:,} games"],
            out_of_date and h.div(".banner.row", role="status")[h.p[out_of_date], again],
            h.p[h.b[f"“{first.content.name}”"], f"{beside}: {_seating(first)}{each}."],
            h.p[rules_played(first)],
            not run.is_over and h.progress(value=done, max=asked, aria_label="Games played"),
            run.failure and h.p(".banner", role="alert")[run.failure],
            h.small(".soft")[_CAVEAT],
        ],
        h.div(".charts")[[_figures(experiment, tally) for experiment, tally in played(run)]],
    ]


def _figures(experiment: Experiment, tally: Tally) -> Node:
    """For the bare page. Streamlit's charts take their place where it runs."""
    tables = [
        h.table(".figures")[
            h.caption[h.h3[finding.title]],
            [
                h.tr[
                    h.th(scope="row")[label],
                    h.td[h.b[f"{share.value:.1%}"]],
                    h.td(".soft")[f"{share.low:.1%} to {share.high:.1%}"],
                ]
                for label, share, _ in finding.rows
            ],
        ]
        for finding in findings(experiment, tally)
    ]
    return h.section(".card.stack")[introduction(experiment, tally), tables]
