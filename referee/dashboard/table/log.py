"""The game so far, in words."""

from itertools import islice

import htpy as h
from htpy import Node

from referee.core.log import entry_text
from referee.dashboard.frame.parts import button, dialog, row, rule_links
from referee.dashboard.frame.taps import act
from referee.dashboard.table.sitting import Sitting

_PAGE = 40


def log_dialog(sitting: Sitting, skip: int) -> Node:
    match, skip = sitting.saved.match, max(0, skip)
    may_fix = sitting.is_host and not sitting.saved.guided
    lines = [
        h.li[
            h.b[str(step.number)],
            h.p[entry_text(step, sitting.viewer)],
            rule_links(rule for r in step.rulings_for(sitting.viewer) for rule in r.rules),
            may_fix
            and button("Fix", act("begin-fix", step.number), name=f"Fix entry {step.number}"),
        ]
        for step in islice(match.backwards(), skip, skip + _PAGE)
    ]
    return dialog(
        "Log" if not skip else f"Log, from entry {match.number - skip} back",
        h.ol(".log")[lines] if lines else h.p["Nothing has happened yet."],
        row(
            skip > 0 and button("‹ Newer", act("open", "log", skip - _PAGE)),
            skip + _PAGE < match.number and button("Older ›", act("open", "log", skip + _PAGE)),
        ),
    )
