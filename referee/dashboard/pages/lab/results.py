"""A run's results on the page, and as a file."""

import csv
import io
from functools import partial
from urllib.parse import quote

import htpy as h
from htpy import Node

from referee.core.spreadsheets import inert
from referee.dashboard.pages.lab.findings import Figures, Results
from referee.dashboard.parts.offers import offer
from referee.dashboard.parts.parts import BLOCKED_DOWNLOADS, button, download, row
from referee.dashboard.parts.taps import act
from referee.editions.library.saving import safe_name
from referee.games import get_game

_CAVEAT = (
    "Each figure has its 95% interval: more games make that shorter. These games are simulated, "
    "and bots are not people."
)
_SOURCE = ("Game", "Edition", "Players", "Bots", "Rules", "Games")


def introduction(results: Results, figures: Figures) -> Node:
    """Stands above each edition's figures, so that none is seen without its source."""
    return [
        h.h2[f"{figures.edition}: {results.seating}"],
        h.small(".soft")[results.rules],
        h.p[figures.length_in_words],
    ]


def shown(results: Results, is_running: bool, out_of_date: str) -> Node:
    done, asked = results.progress
    state = "Done" if done == asked else "Playing" if is_running else "Stopped"
    first, *others = results.editions
    beside = "".join(f", beside “{other}”" for other in others)
    each = f", {results.games_each:,} games each" if others else ""
    again = button("Simulate again", act("run"))
    return h.div(class_=["stack", out_of_date and "out-of-date"])[
        h.section(".card.stack", aria_label="Progress")[
            h.h2[f"{'Out of date' if out_of_date else state}: {done:,} of {asked:,} games"],
            out_of_date and h.div(".banner.row", role="status")[h.p[out_of_date], again],
            h.p[h.b[f"“{first}”"], f"{beside}: {results.seating}{each}."],
            h.p[results.rules],
            state == "Playing" and h.progress(value=done, max=asked, aria_label="Games played"),
            results.failure and h.p(".banner", role="alert")[results.failure],
            h.small(".soft")[_CAVEAT],
            state != "Playing" and done > 0 and _download(results),
        ],
        h.div(".charts")[[_tables(results, figures) for figures in results.figures]],
    ]


def _download(results: Results) -> Node:
    title = get_game(results.game_id).title
    parts = (title, results.editions[0], f"{results.players} players", results.rules)
    name = " - ".join(safe_name(part.replace(" · ", ", ")) for part in parts)
    address = offer(
        results.model_dump_json(), quote(f"{name}.csv"), "text/csv", partial(_csv, results)
    )
    return [row(download("Download the figures", address)), BLOCKED_DOWNLOADS]


def _csv(results: Results) -> bytes:
    """Each row says where it came from, so that several runs can go in one spreadsheet."""
    out, title = io.StringIO(), get_game(results.game_id).title
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*_SOURCE, "Figure", "Of", "Share", "From", "To"])
    for each in results.figures:
        source = (title, each.edition, results.players, results.bot, results.rules, each.games)
        writer.writerows(
            map(inert, [*source, finding.title, label, *(round(n, 4) for n in share)])
            for finding in each.findings
            for label, share, _ in finding.rows
        )
    return out.getvalue().encode("utf-8-sig")


def _tables(results: Results, figures: Figures) -> Node:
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
        for finding in figures.findings
    ]
    return h.section(".card.stack")[introduction(results, figures), tables]
