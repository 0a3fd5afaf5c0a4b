"""The switch between languages. The browser remembers the choice, and sends it with each tap."""

import htpy as h
from htpy import Node

from referee.dashboard.parts.parts import choices
from referee.dashboard.parts.taps import act
from referee.text import ENGLISH, _, language
from referee.text.catalogues import own_names


def language_switch() -> Node:
    names, now = own_names(), language()
    if len(names) == 1:
        return None
    options = [
        (h.span(lang=code)[name], act("language", code), code == now.code)
        for code, name in names.items()
    ]
    caveat = _("This translation is model-made, and no native speaker has checked it.")
    return h.div(".languages")[
        choices(_("Language"), options), now is not ENGLISH and h.small(".soft")[caveat]
    ]
