"""The choices on the Print page."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from printables.catalogue import CALIBRATION, all_parts, decks
from printables.formats import FORMATS, exports
from printables.kit import Job, Kit
from printables.options import PAPER_NAMES, Options
from referee.core.words import count
from referee.dashboard.frame.parts import (
    BLOCKED_DOWNLOADS,
    button,
    choices,
    dialog,
    download,
    row,
    stepper,
)
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.taps import act
from referee.dashboard.printing.files import Files
from referee.dashboard.printing.order import CHOICES, STEPS, Order

_LABELS: dict[str, tuple[str, tuple[str, ...]]] = {
    "paper": ("Paper", tuple(PAPER_NAMES.values())),
    "backs": ("Card backs", ("None", "Long edge", "Short edge", "Fold over")),
    "low_ink": ("Ink", ("Colour", "Low ink")),
    "card_size": ("Card size", ("Poker", "Bridge", "Mini")),
    "bleed": ("Cutting", ("Shared cuts", "Full bleed")),
}
_ABOUT_BACKS = {
    "none": "One side only, for any printer. Cards get no backs, so use sleeves.",
    "long-edge": "For a two-sided printer. Most flip on the long edge.",
    "short-edge": "For a two-sided printer that flips on the short edge.",
    "fold": "For a one-sided printer: fold each sheet of cards, glue it, then cut.",
}


def printer(kit: Kit[Any], whole: Job[Any], files: Files) -> Node:
    options, has_cards = whole.options, bool(decks(kit, whole))
    test = replace(whole, options=replace(options, parts=(CALIBRATION,)))
    moved = f" (x {options.offset_x:g}, y {options.offset_y:g})"
    return h.section(".card.stack")[
        h.h2["Your printer"],
        h.div(".pair")[_choice("paper", options), _choice("low_ink", options)],
        has_cards and [_choice("backs", options), h.small(".soft")[_ABOUT_BACKS[options.backs]]],
        has_cards
        and h.div[
            h.details[
                h.summary["Card size and cutting"],
                h.div(".stack")[
                    _choice("card_size", options),
                    _choice("bleed", options),
                    h.small(".soft")["Full bleed forgives a crooked cut, but takes more sheets."],
                    _stepper("Card thickness in mm, for the boxes", "card_thickness", options),
                ],
            ],
            options.duplex
            and h.details[
                h.summary[
                    "Line up the backs", bool(options.offset_x or options.offset_y) and moved
                ],
                h.div(".stack")[
                    h.small(".soft")[
                        "If backs miss their fronts, print this and read the offsets."
                    ],
                    download("Calibration sheet", files.file(test, "pdf", "calibration.pdf")),
                    _stepper("x offset in mm", "offset_x", options),
                    _stepper("y offset in mm", "offset_y", options),
                ],
            ],
        ],
    ]


def parts(kit: Kit[Any], whole: Job[Any], order: Order, starts: Mapping[str, int]) -> Node:
    """`starts` gives the first sheet of each part that can be shown."""
    reprint = act("open", "cards")
    if order.cards:
        return h.section(".card.stack")[
            h.h2["What to print"],
            h.p[f"Only the {count(order.cards.total(), 'card')} that you chose to reprint."],
            row(button("Change the cards", reprint), button("Back to the kit", act("no-cards"))),
        ]
    chosen = order.chosen(kit, whole)
    lines = [
        h.li[
            button(
                [picture(part.picture, whole.content), h.span[part.title, h.small[part.detail]]],
                act("part", part.id),
                "switch",
                pressed=part.id in chosen,
            ),
            button(
                "View",
                act("sheet", starts[part.id]) if part.id in starts else None,
                "quiet",
                name=f"View {part.title}",
            ),
        ]
        for part in all_parts(kit, whole)
        if part.id != CALIBRATION
    ]
    return h.section(".card.stack")[
        h.h2["What to print"],
        row(
            button("The usual", act("parts", "usual")),
            button("Clear", act("parts", "none")),
            bool(decks(kit, whole)) and button("Reprint cards…", reprint),
        ),
        h.ul(".parts")[lines],
    ]


def other_files(kit: Kit[Any], job: Job[Any], files: Files) -> Node:
    return h.section(".card.stack")[
        h.h2["Other files"],
        [
            download(label, files.file(job, form))
            for form, label in FORMATS.items()
            if form == "zip" or (form != "pdf" and any(exports(kit, job, form)))
        ],
        BLOCKED_DOWNLOADS,
    ]


def card_picker(kit: Kit[Any], whole: Job[Any], order: Order) -> Node:
    def line(card_id: str, name: str) -> Node:
        copies = order.cards[card_id]
        less = act("card", card_id, -1) if copies else None
        return stepper(name, copies, less, act("card", card_id, 1))

    return dialog(
        "Reprint cards",
        h.p[f"Lost or spoiled some? They will share sheets. Chosen: {order.cards.total()}."],
        [
            h.details(".reprints")[
                h.summary[deck.title],
                h.div[[line(card.id, card.label) for card in dict.fromkeys(deck.cards)]],
            ]
            for deck in decks(kit, whole)
        ],
    )


def _choice(name: str, options: Options) -> Node:
    title, labels = _LABELS[name]
    offered = enumerate(zip(labels, CHOICES[name], strict=True))
    now = getattr(options, name)
    return choices(
        title, [(text, act("set", name, n), value == now) for n, (text, value) in offered]
    )


def _stepper(label: str, name: str, options: Options) -> Node:
    value, (least, most, _) = getattr(options, name), STEPS[name]
    less = act("step", name, -1) if value > least else None
    more = act("step", name, 1) if value < most else None
    return stepper(label, f"{value:g}".replace("-", "−"), less, more)
