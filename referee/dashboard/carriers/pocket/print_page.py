"""The pocket's Print page: the kits as they were built, since no PDF can be made in a browser."""

from collections.abc import Mapping, Sequence
from typing import Any

import htpy as h
from htpy import Node

from referee.dashboard.pages.printed_kits import remember
from referee.dashboard.parts.parts import button, choices, page_header, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.games import get_game
from referee.play.drafts import Draft
from referee.text import ENGLISH, Message, _, language

CHOICES = {
    "kit": (
        Message("What to print"),
        {
            "sheet": Message("One sheet"),
            "first-game": Message("Two players, first game"),
            "whole": Message("Whole kit"),
        },
    ),
    "paper": (Message("Paper"), {"a4": Message("A4"), "letter": Message("US Letter")}),
    "ink": (Message("Ink"), {"colour": Message("Colour"), "low-ink": Message("Low ink")}),
    "sides": (
        Message("Your printer"),
        {"two-sided": Message("Two-sided"), "one-sided": Message("One-sided")},
    ),
}
_HOW = {
    "two-sided": Message("Print at 100%, on both sides, flipping on the long edge."),
    "one-sided": Message(
        "Print at 100%, on one side. Cards get no backs, so use sleeves or thick card."
    ),
}
_FETCHED = Message("A kit is fetched when you ask for it, so the first time needs the network.")
_FEWER = Message("These kits are in this language. In English there are more to choose from.")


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


def _frame(visit: Visit, every_kit: Sequence[Mapping[str, Any]]) -> Frame:
    kits = [kit for kit in every_kit if kit["language"] == language().code]
    chosen, switches = _chosen(visit), []
    for name, (title, values) in CHOICES.items():
        offered = [value for value in values if any(kit[name] == value for kit in kits)]
        if name in chosen and offered:
            chosen[name] = now = chosen[name] if chosen[name] in offered else offered[0]
            switches.append(
                choices(title, [(values[v], act("set", name, v), v == now) for v in offered])
            )
    is_known, how = "sides" in chosen, _HOW.get(chosen.get("sides", ""))
    listing = h.ul(".saved")[[_kit(kit) for kit in kits if chosen.items() <= kit.items()]]
    notes = [h.p(".soft")[_FETCHED], language() is not ENGLISH and h.p(".soft")[_FEWER]]
    html = h.main(".page")[
        page_header(_("Print"), "common/printer"),
        h.section(".card.stack")[h.div(".row.apart")[switches], is_known and h.p(".soft")[how]],
        [listing, notes] if is_known else _question(),
    ]
    return Frame(html)


def _question() -> Node:
    return h.section(".card.stack")[
        h.h2[_("Can your printer print on both sides?")],
        row(
            button(_("Yes, two-sided"), act("set", "sides", "two-sided"), "primary"),
            button(_("No, one-sided"), act("set", "sides", "one-sided"), "primary"),
        ),
        h.p(".soft")[_("You are asked once. If in doubt, one-sided suits any printer.")],
    ]


def _kit(kit: Mapping[str, Any]) -> Node:
    game = get_game(kit["game"])
    title = f"{game.title}: {kit['edition']}" if kit["edition"] else game.title
    size = _("{n:# sheet|# sheets} · {size:.1f} MB", n=kit["sheets"], size=kit["bytes"] / 1e6)
    link = h.a(
        ".btn.primary",
        act("printed", game.id, kit["mark"]) if kit["mark"] else {},
        href=kit["file"],
        download=kit["name"],
        aria_label=_("Download {title}", title=title),
    )
    return h.li(".card")[
        picture(game.picture),
        h.div[h.h2[title], h.p[size], h.p(".soft")[kit["work"]]],
        link[_("Download the PDF")],
    ]
