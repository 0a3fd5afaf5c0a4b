"""The game so far, in words."""

from collections import defaultdict
from itertools import islice

import htpy as h
from htpy import Node

from referee.core.log import entry_text
from referee.dashboard.parts.parts import button, dialog, row, rule_links
from referee.dashboard.parts.taps import act
from referee.play.participant import Participant
from referee.text import _

_PAGE = 40


def log_dialog(who: Participant, skip: int) -> Node:
    match, skip = who.saved.match, max(0, skip)
    may_fix = who.is_tablet and not who.saved.guided
    notes = defaultdict[int, list[Node]](list)
    for note in reversed(who.room.store.notes.of(who.saved.id)):
        notes[min(note.after, match.number)].append(h.li(".noted")[h.b["!"], h.p[note.text]])
    lines: list[Node] = [
        [
            notes[step.number],
            h.li[
                h.b[str(step.number)],
                h.p[entry_text(step, who.viewer, who.saved.guided)],
                rule_links(rule for r in step.rulings_for(who.viewer) for rule in r.rules),
                may_fix
                and button(
                    _("Fix"), act("begin-fix", step.number), name=_("Fix entry {n}", n=step.number)
                ),
            ],
        ]
        for step in islice(match.backwards(), skip, skip + _PAGE)
    ]
    lines += [notes[0]] if notes[0] and skip + _PAGE >= match.number else []
    return dialog(
        _("Log") if not skip else _("Log, from entry {n} back", n=match.number - skip),
        h.ol(".log")[lines] if lines else h.p[_("Nothing has happened yet.")],
        row(
            skip > 0 and button(_("‹ Newer"), act("open", "log", skip - _PAGE)),
            skip + _PAGE < match.number and button(_("Older ›"), act("open", "log", skip + _PAGE)),
        ),
    )
