"""Choosing the encoding of an edition's files, by seeing one's own words in each."""

from contextlib import suppress

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.core.words import listed
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.editions.tables.encodings import Encoding, readings


def is_asked(visit: Visit) -> bool:
    """Whether the edition in the address cannot be read until this is answered."""
    with suppress(FoodCourtError):
        return visit.room.library.read(visit.params.get("edition", "")).decoder.is_unsure
    return False


def frame(visit: Visit) -> Frame:
    name = visit.params.get("edition", "")
    edition = visit.room.library.read(name)
    files, chosen = edition.decoder.unmarked, edition.decoder.encoding
    if not files:
        raise FoodCourtError(f"No file of “{name}” needs its encoding named.")
    does = "does not say how its" if len(files) == 1 else "do not say how their"
    back = button("‹ Back", go(_origin(visit), game=edition.game.id), "quiet")
    choices = [choice(*each, chosen) for each in readings(files.values()).items()]
    page = h.main(".page", data_key=f"letters {name}")[
        h.header(".page-head")[back, picture(edition.game.picture), h.h1[name]],
        h.section(".card.stack")[
            h.h2["Which of these reads right?"],
            h.p[
                f"{listed([f'“{file}”' for file in files])} {does} letters were saved. "
                "Tap your own words. If several read right, tap the one for your language."
            ],
            h.div(".readings")[choices],
            h.p(".soft")["If none does, save the table again as “CSV UTF-8” or as a workbook."],
        ],
    ]
    return Frame(page)


def choice(encoding: Encoding, samples: list[str], chosen: Encoding | None = None) -> Node:
    about = ": ".join(filter(None, (encoding.title, encoding.languages)))
    return button(
        [[h.span[sample] for sample in samples], h.small[about]],
        act("encoding", encoding.name),
        name=f"{encoding.title}: {', '.join(samples)}",
        pressed=encoding == chosen or None,
    )


def _origin(visit: Visit) -> str:
    return visit.params.get("back", "editions")


def take(visit: Visit, tap: Tap) -> None:
    if tap.action == "encoding":
        library, name = visit.room.library, visit.params.get("edition", "")
        library.choose_encoding(name, tap.text())
        edition = library.read(name)
        visit.go(_origin(visit), game=edition.game.id, edition=name if edition.unchecked else "")


PAGE = Page(frame, take)
