"""The pocket's Print page: the kits as they were built, since no PDF can be made in a browser."""

from collections.abc import Mapping, Sequence
from typing import Any

import htpy as h
from htpy import Node

from referee.core.words import count
from referee.dashboard.pages.printed_kits import remember
from referee.dashboard.parts.parts import button, choices, page_header, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.games import get_game
from referee.play.drafts import Draft

CHOICES = {
    "kit": (
        "What to print",
        {"sheet": "One sheet", "first-game": "Two players, first game", "whole": "Whole kit"},
    ),
    "paper": ("Paper", {"a4": "A4", "letter": "US Letter"}),
    "ink": ("Ink", {"colour": "Colour", "low-ink": "Low ink"}),
    "sides": ("Your printer", {"two-sided": "Two-sided", "one-sided": "One-sided"}),
}
_HOW = {
    "two-sided": "Print at 100%, on both sides, flipping on the long edge.",
    "one-sided": "Print at 100%, on one side. Cards get no backs, so use sleeves or thick card.",
}
_FETCHED = "A kit is fetched when you ask for it, so the first time needs the network."
_QUESTION = h.section(".card.stack")[
    h.h2["Can your printer print on both sides?"],
    row(
        button("Yes, two-sided", act("set", "sides", "two-sided"), "primary"),
        button("No, one-sided", act("set", "sides", "one-sided"), "primary"),
    ),
    h.p(".soft")["You are asked once. If in doubt, one-sided suits any printer."],
]


class PrinterDraft(Draft):
    chosen: dict[str, str] = {}  # noqa: RUF012


def page(kits: Sequence[Mapping[str, Any]]) -> Page:
    return Page(lambda visit: _frame(visit, kits), _take)


def _chosen(visit: Visit) -> dict[str, str]:
    """It has no "sides" until someone has said."""
    usual = {"kit": "first-game", "paper": visit.usual_paper, "ink": "colour"}
    return usual | visit.draft("printer", PrinterDraft).chosen


def _take(visit: Visit, tap: Tap) -> None:
    if tap.action == "printed":
        remember(visit, tap.text(), tap.text(1))
    if tap.text() in CHOICES and tap.text(1) in CHOICES[tap.text()][1]:
        visit.keep("printer", PrinterDraft(chosen=_chosen(visit) | {tap.text(): tap.text(1)}))


def _frame(visit: Visit, kits: Sequence[Mapping[str, Any]]) -> Frame:
    chosen = _chosen(visit)
    switches = [
        choices(
            title, [(words, act("set", name, v), v == chosen[name]) for v, words in values.items()]
        )
        for name, (title, values) in CHOICES.items()
        if name in chosen
    ]
    is_known, how = "sides" in chosen, _HOW.get(chosen.get("sides", ""))
    listing = h.ul(".saved")[[_kit(kit) for kit in kits if chosen.items() <= kit.items()]]
    html = h.main(".page")[
        page_header("Print", "common/printer"),
        h.section(".card.stack")[h.div(".row.apart")[switches], is_known and h.p(".soft")[how]],
        [listing, h.p(".soft")[_FETCHED]] if is_known else _QUESTION,
    ]
    return Frame(html)


def _kit(kit: Mapping[str, Any]) -> Node:
    game = get_game(kit["game"])
    title = f"{game.title}: {kit['edition']}" if kit["edition"] else game.title
    size = f"{count(kit['sheets'], 'sheet')} · {kit['bytes'] / 1e6:.1f} MB"
    link = h.a(
        ".btn.primary",
        act("printed", game.id, kit["mark"]) if kit["mark"] else {},
        href=kit["file"],
        download=kit["name"],
        aria_label=f"Download {title}",
    )
    return h.li(".card")[
        picture(game.picture),
        h.div[h.h2[title], h.p[size], h.p(".soft")[kit["work"]]],
        link["Download the PDF"],
    ]
