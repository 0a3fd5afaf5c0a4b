"""Fixing an earlier entry: the host plays it again, and sees what that would cost."""

import htpy as h
from htpy import Node

from referee.core.log import entry_text
from referee.dashboard.parts.parts import button, dialog, row
from referee.dashboard.parts.taps import act
from referee.play import fixing
from referee.play.drafts import Fix
from referee.play.participant import Participant
from referee.text import _


def fix_banner(who: Participant, fix: Fix) -> Node:
    was = entry_text(who.saved.match.after(fix.number), None)
    if fix.entries:
        text = _("Add more moves if it needs them, then review the fix.")
        review = button(_("Review", "a fix"), act("open", "review"), "primary")
    else:
        text = _("Tap what really happened. It was: {entry}", entry=was)
        review = button(_("Remove it"), act("open", "review"))
    return h.div(".banner.stack")[
        h.p[h.b[_("Fixing entry {n}.", n=fix.number), " "], text],
        row(review, button(_("Cancel"), act("drop-fix"))),
    ]


def review_dialog(who: Participant) -> Node:
    fix, match = who.fix, who.saved.match
    if fix is None:
        return None
    fixed, dropped, _numbers = fixing.result(who)
    kept = match.number - fix.number - len(dropped)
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
        _("Review the fix"),
        h.p[
            _(
                "{kept:# later entry|# later entries} kept, {dropped} dropped. "
                "Kept moves are judged again, so their results may change.",
                kept=kept,
                dropped=len(dropped),
            )
        ],
        h.ul(".steps")[
            [
                h.li[_("{name}: {was} → {now}", name=now.name, was=was.score, now=now.score)]
                for was, now in scores
            ]
        ],
        row(
            button(_("Keep this fix"), act("keep-fix"), "primary"),
            button(_("Cancel"), act("drop-fix")),
        ),
        bool(lost) and [h.h3[_("These would be dropped")], h.ol(".log")[lost]],
    )
