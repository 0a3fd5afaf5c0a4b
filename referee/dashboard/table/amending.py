"""Fixing an earlier entry: the host plays it again, and sees what that would cost."""

import htpy as h
from htpy import Node

from referee.core.log import entry_text
from referee.core.match import amend
from referee.core.words import count
from referee.dashboard.frame.parts import button, dialog, row
from referee.dashboard.frame.taps import act
from referee.dashboard.table.sitting import Amendment, Sitting


def amendment_banner(sitting: Sitting, amendment: Amendment) -> Node:
    was = entry_text(sitting.saved.match.after(amendment.number), None)
    if amendment.entries:
        text = "Add more moves if it needs them, then review the fix."
        review = button("Review", act("open", "review"), "primary")
    else:
        text = f"Tap what really happened. It was: {was}"
        review = button("Remove it", act("open", "review"))
    return h.div(".banner.stack")[
        h.p[h.b[f"Fixing entry {amendment.number}. "], text],
        row(review, button("Cancel", act("drop-fix"))),
    ]


def review_dialog(sitting: Sitting) -> Node:
    amendment, match = sitting.amendment, sitting.saved.match
    if amendment is None:
        return None
    fixed, dropped = amend(match, amendment.number, amendment.entries)
    kept = match.number - amendment.number - len(dropped)
    scores = zip(match.standings, fixed.standings, strict=True)
    lost = [
        h.li[
            h.b[str(step.number)],
            # The reason for refusing a move can tell a secret.
            h.p[entry_text(step, None), not match.keeps_secrets and h.small(".soft")[" ", reason]],
        ]
        for step, reason in dropped
    ]
    return dialog(
        "Review the fix",
        h.p[
            f"{count(kept, 'later entry', 'later entries')} kept, {len(dropped)} dropped. "
            "Kept moves are judged again, so their results may change."
        ],
        h.ul(".steps")[[h.li[f"{now.name}: {was.score} → {now.score}"] for was, now in scores]],
        row(button("Keep this fix", act("keep-fix"), "primary"), button("Cancel", act("drop-fix"))),
        bool(lost) and [h.h3["These would be dropped"], h.ol(".log")[lost]],
    )
