"""Why an edition is missing from a page's choice of them."""

from contextlib import suppress

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.taps import go
from referee.dashboard.parts.visit import Visit
from referee.text import _


def edition_notes(visit: Visit) -> Node:
    library = visit.room.library
    notes = [h.small(".soft")[reason] for reason in library.left_out()]
    for name in library.all_names():
        with suppress(FoodCourtError):
            edition = library.read(name)
            if edition.game.id == visit.game.id and edition.decoder.is_unsure:
                ask = go("letters", edition=name, back=visit.params.get("page", ""))
                notes.append(
                    h.div(".banner.row")[
                        h.p[_("The letters of “{edition}” cannot be read yet.", edition=name)],
                        button(
                            _("Check the letters"),
                            ask,
                            name=_("Check the letters of {edition}", edition=name),
                        ),
                    ]
                )
    return notes
