"""A game that no longer replays as it was stored: its result and log, as they were."""

import htpy as h
from htpy import Node

from referee.dashboard.pages.saved_games import scores
from referee.dashboard.parts.parts import button, download, page_header, row
from referee.dashboard.parts.taps import act, go
from referee.games import PACKAGES, get_game
from referee.store.entries import EntryRow
from referee.store.rows import GameRows
from referee.text import Text, _


def read_only_game(rows: GameRows, cause: Text) -> Node:
    game = get_game(rows.head["game"]) if rows.head["game"] in PACKAGES else None
    summary, is_secret = rows.summary, bool(rows.head["secret"])
    lines = [h.li[h.b[str(row.number)], h.p[_said(row, is_secret)]] for row in rows.played]
    return h.main(".page")[
        page_header(
            game.title if game else _("A saved game"),
            game.picture if game else "leftovers/secret",
            button(_("Past games"), go("history")),
        ),
        h.section(".banner.stack")[
            h.h2[_("This game can be read, but not played on")],
            h.p[cause, " ", _("Other games are not affected.")],
            row(
                download(_("Export"), f"files/game/{rows.id}"),
                button(_("Repair it from a backup"), act("repair")),
            ),
        ],
        summary
        and h.section(".card.stack.saved")[
            h.h2[_("The result") if summary.ending else _("How it stood")],
            scores(summary),
            h.p[summary.reason],
        ],
        h.section(".card.stack")[h.h2[_("The log")], h.ol(".log")[lines]],
    ]


def _said(row: EntryRow, is_secret: bool) -> str:
    """Format 1 kept only the moves, which may hold secrets."""
    if row.said:
        return str(row.said)
    if row.entry is None:
        return _("This entry cannot be read.")
    return _("A move was made.") if is_secret else ", ".join(map(str, row.entry))
