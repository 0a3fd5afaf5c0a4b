"""The switch between languages. The browser remembers the choice, and sends it with each tap."""

import htpy as h
from htpy import Node

from referee.dashboard.parts.parts import choices
from referee.dashboard.parts.taps import act
from referee.text import _, language
from referee.text.catalogues import caveat, own_names


def language_switch() -> Node:
    names, now = own_names(), language()
    if len(names) == 1:
        return None
    options = [
        (h.span(lang=code)[name], act("language", code), code == now.code)
        for code, name in names.items()
    ]
    return h.div(".languages")[
        choices(_("Language"), options), caveat() and h.small(".soft")[caveat()]
    ]
