"""The sheets as they will print, and the way to get them."""

import htpy as h
from htpy import Node

from printables.booklet.contents import how_to_print
from printables.options import PAPER_NAMES
from printables.plan import Leaf, Plan
from referee.core.words import count
from referee.dashboard.frame.parts import REPEATS, button
from referee.dashboard.frame.taps import act
from referee.dashboard.printing.files import Files, Work


def sheets(plan: Plan) -> list[list[tuple[int, Leaf]]]:
    """The printed sides of each sheet, with their page numbers."""
    numbered, sides = list(enumerate(plan.leaves, 1)), 2 if plan.duplex else 1
    return [
        [(number, leaf) for number, leaf in numbered[start : start + sides] if not leaf.blank]
        for start in range(0, len(numbered), sides)
    ]


def first_sheets(plan: Plan) -> dict[str, int]:
    """Where each part starts."""
    return {sides[0][1].part.id: index for index, sides in reversed([*enumerate(sheets(plan))])}


def summary(plan: Plan, files: Files) -> Node:
    options, address = plan.job.options, files.file(plan.job, "pdf")
    stocks = [sides[0][1].part.stock for sides in sheets(plan)]
    kinds = (("card", "of card"), ("paper", "of plain paper"), ("copy shop", "at a copy shop"))
    needs = [(stocks.count(stock), words) for stock, words in kinds if stock in stocks]
    detail = f"({', '.join(f'{n} {words}' for n, words in needs)})" if needs[1:] else needs[0][1]
    return [
        h.h2[count(plan.sheets, "sheet"), h.small(".soft")[f" {detail}"]],
        h.div(".row.get")[
            h.a(".btn.primary", href=address, download=True)["Download the PDF"],
            h.a(".btn", href=address, target="_blank")["Open it to print"],
        ],
        h.small(".soft.insecure-only")[
            "If Chrome blocks the download as insecure, open it to print."
        ],
        h.small(".soft")[how_to_print(options, two_sided=plan.duplex)],
    ]


def viewer(plan: Plan, files: Files, wanted: int) -> Node:
    every = sheets(plan)
    index = max(0, min(wanted, len(every) - 1))
    sides = every[index]
    part, paper = sides[0][1].part, PAPER_NAMES[plan.job.options.paper]
    pictures = [
        h.a(href=address, target="_blank")[
            h.img(
                src=address,
                alt=f"Page {number}: {part.title}",
                width=round(leaf.page.size.width),
                height=round(leaf.page.size.height),
                data_key=address,
            )
        ]
        for number, leaf in sides
        for address in [files.preview(plan.job, number, leaf)]
    ]
    stock = "one large page" if part.stock == "copy shop" else paper
    return [
        h.div(".sheet")[pictures],
        h.div(".pager", REPEATS)[
            button("‹", act("sheet", index - 1) if index else None, name="Previous sheet"),
            h.p(aria_live="polite")[
                h.b(".clip")[part.title],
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
