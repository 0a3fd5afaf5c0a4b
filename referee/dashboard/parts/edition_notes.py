"""What to know before playing, printing or simulating an edition."""

from contextlib import suppress

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.taps import go
from referee.dashboard.parts.visit import Visit
from referee.editions.tables.decoding import Decoder


def edition_notes(visit: Visit) -> Node:
    """For the page's choice of editions: those left out of it, and a guess in the chosen one."""
    library, name = visit.room.library, visit.params.get("edition", "")
    notes = [h.small(".soft")[reason] for reason in library.left_out()]
    with suppress(FoodCourtError):
        if guess := guess_in_words(library.read(name).decoder):
            choose = button("Check the letters", go("editions", edition=name))
            fix = (
                choose
                if visit.venue.is_laptop
                else h.p["Check them on the laptop’s Editions page."]
            )
            notes.append(h.div(".banner.row")[h.p[guess], fix])
    return notes


def guess_in_words(decoder: Decoder) -> str:
    """Empty if there is nothing to ask."""
    if not decoder.is_unsure:
        return ""
    sample = decoder.sample()
    return f"Its letters are a guess: “{sample}”." if sample else "Its letters cannot be read yet."
