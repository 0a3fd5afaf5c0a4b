"""The choices on the Print page."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from printables.catalogue import CALIBRATION, all_parts, decks, spares
from printables.formats import FORMATS, Format
from printables.kit import Job, Kit
from printables.options import PAPER_NAMES, Options
from referee.dashboard.pages.printing.files import Files
from referee.dashboard.pages.printing.order import Order
from referee.dashboard.pages.printing.printer import STEPS, setting
from referee.dashboard.parts.parts import (
    BLOCKED_DOWNLOADS,
    button,
    choices,
    dialog,
    download,
    row,
    stepper,
)
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import act
from referee.text import Message, Text, _
from referee.text.catalogues import own_names

_SIZES = {"poker": Message("poker"), "bridge": Message("bridge"), "mini": Message("mini")}
_LABELS: dict[str, tuple[Text, Mapping[Any, Text]]] = {
    "paper": (Message("Paper"), PAPER_NAMES),
    "low_ink": (Message("Ink"), {False: Message("Colour", "of ink"), True: Message("Low ink")}),
    "card_size": (
        Message("Card size"),
        {size: Message("{name!c}", name=name) for size, name in _SIZES.items()},
    ),
    "bleed": (Message("Cutting"), {False: Message("Shared cuts"), True: Message("Full bleed")}),
}
_FLIPS = {"long-edge": Message("Long edge"), "short-edge": Message("Short edge")}
_ONE_SIDED_BACKS = {"none": Message("No backs"), "fold": Message("Fold over")}
_ABOUT_BACKS = {
    "none": Message(
        "Use thick card, or sleeves with a spare playing card behind each front. "
        "A reference card’s second side is printed as a card of its own."
    ),
    "fold": Message(
        "Fold each dashed sheet of cards, glue it, then cut. It takes about twice the sheets."
    ),
}


def printer(kit: Kit[Any], whole: Job[Any], files: Files, is_known: bool) -> Node:
    options = whole.options
    sides = [
        (label, setting("backs", options.backs if chosen else backs), chosen)
        for label, backs in ((_("Two-sided"), "long-edge"), (_("One-sided"), "none"))
        for chosen in [options.duplex == (backs != "none")]
    ]
    return h.section(".card.stack")[
        h.h2[_("Your printer")],
        h.div(".pair")[_choice("paper", options), _choice("low_ink", options)],
        _languages(options),
        is_known and choices(_("It prints"), sides),
        not options.duplex
        and [
            _choices(_("Card backs"), "backs", _ONE_SIDED_BACKS, options),
            h.small(".soft")[_ABOUT_BACKS[options.backs]],
        ],
        h.div[
            is_known and options.duplex and _lining_up(whole, files),
            bool(decks(kit, whole))
            and h.details(data_key="cutting")[
                h.summary[
                    _("Card size and cutting"),
                    options.card_size != "poker" and f" ({_SIZES[options.card_size]})",
                ],
                h.div(".stack")[
                    _choice("card_size", options),
                    _choice("bleed", options),
                    h.small(".soft")[
                        _("Full bleed forgives a crooked cut, but takes more sheets.")
                    ],
                    _stepper(_("Card thickness in mm, for the boxes"), "card_thickness", options),
                ],
            ],
        ],
    ]


def _languages(options: Options) -> Node:
    offered = [
        (h.span(lang=code)[name], act("print-in", code), code == options.language)
        for code, name in own_names().items()
    ]
    return len(offered) > 1 and choices(_("Language of the kit"), offered)


def _lining_up(whole: Job[Any], files: Files) -> Node:
    options = whole.options
    test = replace(whole, options=replace(options, parts=(CALIBRATION,)))
    moved = " " + _("(x {x:g}, y {y:g})", x=options.offset_x, y=options.offset_y)
    return h.details(data_key="lining-up")[
        h.summary[_("Line up the backs"), bool(options.offset_x or options.offset_y) and moved],
        h.div(".stack")[
            _choices(_("The printer flips on the"), "backs", _FLIPS, options),
            h.small(".soft")[_("If backs miss their fronts, print this and read the offsets.")],
            download(_("Calibration sheet"), files.file(test, "pdf", CALIBRATION)),
            _stepper(_("x offset in mm"), "offset_x", options),
            _stepper(_("y offset in mm"), "offset_y", options),
        ],
    ]


def parts(kit: Kit[Any], whole: Job[Any], order: Order, starts: Mapping[str, int]) -> Node:
    """`starts` gives the first sheet of each part that can be shown."""
    reprint = act("open", "cards")
    if cards := order.reprints.chosen:
        total = order.reprints.copies.total()
        return h.section(".card.stack")[
            h.h2[_("Reprints")],
            h.p[_("Only the {n:# card|# cards} that you chose to reprint:", n=total)],
            h.p[", ".join(card.label + f" × {n}" * (n > 1) for card, n in cards)],
            row(
                button(_("Change the cards"), reprint),
                button(_("Back to the kit"), act("no-cards")),
            ),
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
                _("View", "a part of a kit"),
                act("sheet", starts[part.id]) if part.id in starts else None,
                "quiet",
                name=_("View {part}", part=part.title),
            ),
        ]
        for part in all_parts(kit, whole)
        if part.id != CALIBRATION
    ]
    return h.details(".card.more", data_key="parts")[
        h.summary[_("Choose the parts ({n} of {parts})", n=len(chosen), parts=len(lines))],
        h.div(".stack")[
            row(
                button(_("The usual"), act("parts", "usual")),
                button(_("Clear", "of the parts of a kit"), act("parts", "none")),
                button(_("Reprint cards…"), reprint),
            ),
            h.ul(".parts")[lines],
        ],
    ]


def other_files(job: Job[Any], zips: Mapping[Format, str], files: Files) -> Node:
    return h.details(".card.more", data_key="files")[
        h.summary[_("Other files: print shops and virtual tables")],
        h.div(".stack")[
            [
                h.div(".zip")[
                    download(FORMATS[form], files.file(job, form)), h.small(".soft")[held]
                ]
                for form, held in zips.items()
                if held
            ],
            BLOCKED_DOWNLOADS,
        ],
    ]


def card_picker(kit: Kit[Any], whole: Job[Any], order: Order) -> Node:
    def line(card_id: str, name: str) -> Node:
        copies = order.reprints.copies[card_id]
        less = act("card", card_id, -1) if copies else None
        return stepper(name, copies, less, act("card", card_id, 1))

    order.reprints.follow(offered := spares(kit, whole))
    total = order.reprints.copies.total()
    return dialog(
        _("Reprint cards"),
        h.p[_("Lost or spoiled some? They will share sheets. Chosen: {n}.", n=total)],
        [
            h.details(".reprints")[
                h.summary[title],
                h.div[[line(card.id, card.label) for card in cards]],
            ]
            for title, cards, _size in offered
        ],
    )


def _choice(name: str, options: Options) -> Node:
    title, labels = _LABELS[name]
    return _choices(title, name, labels, options)


def _choices(title: Text, name: str, labels: Mapping[Any, Text], options: Options) -> Node:
    now = getattr(options, name)
    return choices(title, [(text, setting(name, v), v == now) for v, text in labels.items()])


def _stepper(label: str, name: str, options: Options) -> Node:
    value, (least, most, _step) = getattr(options, name), STEPS[name]
    less = act("step", name, -1) if value > least else None
    more = act("step", name, 1) if value < most else None
    return stepper(label, _("{n:g}", n=value), less, more)
