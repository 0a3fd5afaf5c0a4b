"""What can open over the table."""

import htpy as h
from htpy import Node

from referee.dashboard.frame.parts import THEME_SWITCH, button, dialog, download
from referee.dashboard.frame.rules import rule_dialog, rulebook
from referee.dashboard.frame.taps import act, go
from referee.dashboard.table.amending import review_dialog
from referee.dashboard.table.correcting import correction_dialog
from referee.dashboard.table.log import log_dialog
from referee.dashboard.table.phones import AUTO_LOCK, phones_dialog
from referee.dashboard.table.sitting import Sitting


def open_dialog(sitting: Sitting) -> Node:
    setup = sitting.match.setup
    match sitting.visit.dialog:
        case ("menu",):
            items = _host_menu(sitting) if sitting.is_host else _guest_menu(sitting)
            rules = button("Rules", act("open", "rules"))
            return dialog("Menu", h.div(".menu")[items, rules, THEME_SWITCH], AUTO_LOCK)
        case ("log",):
            return log_dialog(sitting, 0)
        case ("log", int(skip)):
            return log_dialog(sitting, skip)
        case ("rules",):
            book = rulebook(sitting.game, setup.content, setup.house_rules)
            return dialog(f"{sitting.game.title}: rules", book)
        case ("rule", str(ids)):
            return rule_dialog(sitting.game, ids.split(), setup.house_rules, act("open", "rules"))
        case ("phones",) if sitting.is_host:
            return phones_dialog(sitting)
        case ("fix", *chosen) if sitting.is_host:
            return correction_dialog(sitting, tuple(chosen))
        case ("review",) if sitting.is_host:
            return review_dialog(sitting)
    return None


def _host_menu(sitting: Sitting) -> Node:
    table, is_secret = sitting.saved.id, sitting.saved.match.keeps_secrets
    may_fix = not sitting.saved.guided and sitting.replaying is None
    return [
        button("‹ Home", go("home")),
        may_fix and button("Fix the table", act("open", "fix")),
        button("Phones", act("open", "phones")),
        is_secret
        and [
            button(f"Private look: {player.name}", act("peek", seat))
            for seat, player in enumerate(sitting.standings)
            if player.playing
        ],
        button("Print sheets", go("print", game=sitting.game.id, table=table)),
        button("Replay", go("table", table=table, step="0")),
        button("Export once the secrets are out", None)
        if is_secret
        else download("Export", f"/files/game/{table}"),
    ]


def _guest_menu(sitting: Sitting) -> Node:
    return [
        button("Take a seat" if sitting.seat is None else "Leave my seat", act("sit")),
        h.a(".btn", href="/enter")["I am the host"],
    ]
