"""The sheets as they will print, and the way to get them."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from printables.company import company
from printables.kit import Job, Kit
from printables.options import PAPER_NAMES
from referee.dashboard.pages.printing.files import Files, Work
from referee.dashboard.pages.printing.printer import setting
from referee.dashboard.pages.printing.tasks import Outline
from referee.dashboard.parts.parts import REPEATS, button
from referee.dashboard.parts.taps import act
from referee.text import _


def question(job: Job[Any], outline: Outline, files: Files) -> Node:
    """In place of the download, until it is answered."""
    flat = files.outline(replace(job, options=replace(job.options, backs="none")))
    answers = ((_("Yes, two-sided"), "long-edge", outline), (_("No, one-sided"), "none", flat))
    return [
        h.h2[_("Can your printer print on both sides?")],
        h.div(".row.get")[
            [
                button(
                    h.span[label, " ", h.small[_sheets(each)]],
                    setting("backs", backs),
                    "primary",
                )
                for label, backs, each in answers
            ]
        ],
        h.small(".soft")[_("You are asked once. If in doubt, one-sided suits any printer.")],
    ]


def _sheets(outline: Outline) -> str:
    return _("{n:# sheet|# sheets}", n=len(outline.sheets))


def for_whom(kit: Kit[Any], job: Job[Any]) -> Node:
    who = company(kit.game, job.content, job.options)
    return job.view is None and h.p(".for-whom")[who.label]


def summary(job: Job[Any], outline: Outline, files: Files) -> Node:
    address = files.file(job, "pdf")
    noted = act("printed", outline.mark) if outline.mark else {}
    return [
        h.h2[_sheets(outline), h.small(".soft")[f" {outline.stocks}"]],
        bool(outline.work) and h.p(".work")[" ".join(outline.work)],
        h.div(".row.get")[
            h.a(".btn.primary", noted, href=address, download=True)[_("Download the PDF")],
            h.a(".btn", noted, href=address, target="_blank")[_("Open it to print")],
        ],
        h.small(".soft.insecure-only")[
            _("If Chrome blocks the download as insecure, open it to print.")
        ],
        h.small(".soft")[outline.how, _card_from(outline)],
    ]


def _card_from(outline: Outline) -> str:
    first = next((s.number for sides in outline.sheets for s in sides if s.stock == "card"), 1)
    return " " + _("Load card for page {n} onwards.", n=first) if first > 1 else ""


def viewer(job: Job[Any], outline: Outline, files: Files, wanted: int) -> Node:
    every = outline.sheets
    index = max(0, min(wanted, len(every) - 1))
    sides = every[index]
    front, paper = sides[0], PAPER_NAMES[job.options.paper]
    pictures = [
        h.a(href=address, target="_blank")[
            h.img(
                src=address,
                alt=_("Page {n}: {title}", n=side.number, title=side.title),
                width=round(side.size.width),
                height=round(side.size.height),
                data_key=address,
            )
        ]
        for side in sides
        for address in [files.preview(job, side.number)]
    ]
    # The browser fetches the next sheet while this one is looked at.
    ahead = [files.preview(job, s.number) for sheet in every[index + 1 : index + 2] for s in sheet]
    stock = _("one large page") if front.stock == "copy shop" else paper
    return [
        h.div(".sheet")[pictures],
        h.div(hidden=True)[[h.img(src=address, alt="", fetchpriority="low") for address in ahead]],
        h.div(".pager", REPEATS)[
            button("‹", act("sheet", index - 1) if index else None, name=_("Previous sheet")),
            h.p(aria_live="polite")[
                h.b[" · ".join(dict.fromkeys(side.title for side in sides))],
                h.small(".soft")[
                    _("Sheet {n} of {sheets}", n=index + 1, sheets=len(every)),
                    " · ",
                    _("{paper}, front and back", paper=stock) if sides[1:] else stock,
                ],
            ],
            button(
                "›",
                act("sheet", index + 1) if index + 1 < len(every) else None,
                name=_("Next sheet"),
            ),
        ],
    ]


def progress(work: Work) -> Node:
    return h.div(".making", role="status")[
        [
            h.label(".card")[_("Making {file}", file=name), h.progress(value=f"{share:.2f}")]
            for name, share in work.progress.copy().items()
        ]
    ]
