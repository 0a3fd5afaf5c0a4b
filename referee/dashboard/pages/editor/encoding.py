"""Choosing the encoding of an edition's files, by seeing one's own names in each."""

from contextlib import suppress

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.core.words import listed
from referee.dashboard.parts.parts import button, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Visit
from referee.editions.tables.encodings import Encoding, Reading, readings

_LIKELIEST = 4


def is_asked(visit: Visit) -> bool:
    """Always before the first edit, which would save a wrong guess for good."""
    with suppress(FoodCourtError):
        decoder = visit.room.library.read(visit.params.get("edition", "")).decoder
        return decoder.is_unsure or bool(decoder.unmarked and visit.params.get("ask"))
    return False


def frame(visit: Visit) -> Frame:
    name = visit.params["edition"]
    edition = visit.room.library.read(name)
    decoder = edition.decoder
    lines = [_line(each, decoder.encoding) for each in readings(decoder.unmarked.values())]
    first, rest = lines[:_LIKELIEST], lines[_LIKELIEST:]
    does = "does not say how its" if len(decoder.unmarked) == 1 else "do not say how their"
    page = h.main(".page.editions", data_key=f"encoding {name}")[
        h.header(".page-head")[
            button("‹ Editions", go("editions"), "quiet"), picture(edition.game.picture), h.h1[name]
        ],
        h.section(".card.stack")[
            h.h2["Which of these reads right?"],
            h.p[
                f"{listed([f'“{file}”' for file in decoder.unmarked])} {does} letters were saved. "
                "Find your own words, and tap the button beside them."
            ],
            h.ul(".listing.brief")[first],
        ],
        bool(rest)
        and h.details(".card", data_key="more")[
            h.summary["Other ways to read it"], h.ul(".listing.brief")[rest]
        ],
        h.p(".soft")["If none is right, save the table again as “CSV UTF-8” or as a workbook."],
    ]
    return Frame(page)


def _line(reading: Reading, chosen: Encoding | None) -> Node:
    """With a button for each language that reads so, since later words may tell them apart."""
    usual = [each for each in reading.encodings if "(" not in each.title or each == chosen]
    offered = usual or reading.encodings[:1]
    return h.li[
        h.div[
            [h.b[sample] for sample in reading.samples],
            len(offered) == 1 and h.small(".soft")[offered[0].languages],
        ],
        row(
            [
                button(each.title, act("encoding", each.name), pressed=each == chosen or None)
                for each in offered
            ]
        ),
    ]


def take(visit: Visit, tap: Tap) -> None:
    if tap.action == "encoding":
        library = visit.room.library
        name = library.choose_encoding(visit.params["edition"], tap.text())
        visit.go("editions", edition=name if library.read(name).unchecked else "")
