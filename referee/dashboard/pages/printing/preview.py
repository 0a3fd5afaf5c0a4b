"""The sheets as they will print, and the way to get them."""

from dataclasses import replace

import htpy as h
from htpy import Node

from printables.booklet.contents import how_to_print
from printables.company import company
from printables.imposition import Leaf
from printables.options import PAPER_NAMES
from printables.plan import Plan
from printables.plan import plan as planned
from referee.core.words import count
from referee.dashboard.pages.printing.files import Files, Work
from referee.dashboard.pages.printing.printer import setting
from referee.dashboard.parts.parts import REPEATS, button
from referee.dashboard.parts.taps import act


def sheets(plan: Plan) -> list[list[tuple[int, Leaf]]]:
    """The printed sides of each sheet, with their page numbers."""
    numbered, sides = list(enumerate(plan.leaves, 1)), 2 if plan.duplex else 1
    return [
        [(number, leaf) for number, leaf in numbered[start : start + sides]]
        for start in range(0, len(numbered), sides)
    ]


def first_sheets(plan: Plan) -> dict[str, int]:
    """Where each part starts."""
    return {
        part.id: index
        for index, sides in reversed([*enumerate(sheets(plan))])
        for _, leaf in sides
        if not leaf.page.to_read
        for part in leaf.parts
    }


def question(plan: Plan) -> Node:
    """In place of the download, until it is answered."""
    flat = planned(plan.kit, replace(plan.job, options=replace(plan.job.options, backs="none")))
    answers = (("Yes, two-sided", "long-edge", plan), ("No, one-sided", "none", flat))
    return [
        _for_whom(plan),
        h.h2["Can your printer print on both sides?"],
        h.div(".row.get")[
            [
                button(
                    h.span[label, " ", h.small[count(each.sheets, "sheet")]],
                    setting("backs", backs),
                    "primary",
                )
                for label, backs, each in answers
            ]
        ],
        h.small(".soft")["You are asked once. If in doubt, one-sided suits any printer."],
    ]


def _for_whom(plan: Plan) -> Node:
    kit, job = plan.kit, plan.job
    who = company(kit.game, job.content, job.options)
    return job.view is None and not job.options.cards and h.p(".for-whom")[who.label]


def summary(plan: Plan, files: Files) -> Node:
    options, address = plan.job.options, files.file(plan.job, "pdf")
    return [
        _for_whom(plan),
        h.h2[count(plan.sheets, "sheet"), h.small(".soft")[f" {plan.stocks}"]],
        bool(plan.work) and h.p(".work")[" ".join(plan.work)],
        h.div(".row.get")[
            h.a(".btn.primary", href=address, download=True)["Download the PDF"],
            h.a(".btn", href=address, target="_blank")["Open it to print"],
        ],
        h.small(".soft.insecure-only")[
            "If Chrome blocks the download as insecure, open it to print."
        ],
        h.small(".soft")[how_to_print(options, two_sided=plan.duplex), _card_from(plan)],
    ]


def _card_from(plan: Plan) -> str:
    first = next((n for n, leaf in enumerate(plan.leaves, 1) if leaf.stock == "card"), 1)
    return f" Load card for page {first} onwards." if first > 1 else ""


def viewer(plan: Plan, files: Files, wanted: int) -> Node:
    every = sheets(plan)
    index = max(0, min(wanted, len(every) - 1))
    sides = every[index]
    front, paper = sides[0][1], PAPER_NAMES[plan.job.options.paper]
    pictures = [
        h.a(href=address, target="_blank")[
            h.img(
                src=address,
                alt=f"Page {number}: {leaf.title}",
                width=round(leaf.page.size.width),
                height=round(leaf.page.size.height),
                data_key=address,
            )
        ]
        for number, leaf in sides
        for address in [files.preview(plan.job, number, leaf)]
    ]
    stock = "one large page" if front.stock == "copy shop" else paper
    return [
        h.div(".sheet")[pictures],
        h.div(".pager", REPEATS)[
            button("‹", act("sheet", index - 1) if index else None, name="Previous sheet"),
            h.p(aria_live="polite")[
                h.b(".clip")[" · ".join(dict.fromkeys(leaf.title for _, leaf in sides))],
                h.small(".soft")[
                    f"Sheet {index + 1} of {len(every)} · {stock}",
                    len(sides) > 1 and ", front and back",
                ],
            ],
            button(
                "›", act("sheet", index + 1) if index + 1 < len(every) else None, name="Next sheet"
            ),
        ],
    ]


def progress(work: Work) -> Node:
    return h.div(".making", role="status")[
        [
            h.label(".card")[f"Making {name}", h.progress(value=f"{share:.2f}")]
            for name, share in work.progress.copy().items()
        ]
    ]
