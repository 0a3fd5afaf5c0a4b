"""What can open over the table."""

import htpy as h
from htpy import Node

from referee.core.corrections import CONCEDE
from referee.core.moves import Move
from referee.core.tabletop import Tabletop
from referee.dashboard.games import get_screen
from referee.dashboard.parts.languages import language_switch
from referee.dashboard.parts.parts import SOUND_SWITCH, THEME_SWITCH, button, dialog, download, row
from referee.dashboard.parts.rules import Reader
from referee.dashboard.parts.tabletops import QUESTION, tabletops
from referee.dashboard.parts.taps import Action, act, go, pick, play
from referee.dashboard.parts.visit import Visit
from referee.dashboard.table.aloud import aloud_switch
from referee.dashboard.table.computers import seats_dialog
from referee.dashboard.table.correcting import correction_dialog
from referee.dashboard.table.evening import to_the_evening
from referee.dashboard.table.fixing import review_dialog
from referee.dashboard.table.log import log_dialog
from referee.dashboard.table.orders import check_dialog, orders_dialog
from referee.dashboard.table.phones import AUTO_LOCK, phones_dialog
from referee.dashboard.table.tv import show_on_tv
from referee.play.participant import Participant
from referee.play.scene import SUGGEST
from referee.text import Message, _

_AS_HOST = h.a(".btn", href="enter")[Message("I am the host")]


def open_dialog(visit: Visit, who: Participant) -> Node:
    setup = who.match.setup
    match visit.dialog:
        case ("menu",):
            items = _tablet_menu(visit, who) if who.is_tablet else _guest_menu(who)
            has_sheet = who.viewer is not None and who.match.keeps_secrets and _sheet(who)
            own = bool(has_sheet) and button(_("My private sheet"), act("open", "sheet"))
            shared = [
                who.match.tabletop is not Tabletop.SCREEN
                and button(_("Check the table"), act("open", "check")),
                button(_("Rules"), act("open", "rules")),
                visit.venue.is_laptop and button(_("TV view"), show_on_tv(who)),
                SOUND_SWITCH,
                aloud_switch(),
                THEME_SWITCH,
            ]
            return dialog(
                _("Menu"), h.div(".menu")[items, own, shared], language_switch(), AUTO_LOCK
            )
        case ("computers",) if who.device.is_host and not who.saved.guided:
            return seats_dialog(who)
        case ("tabletop",) if who.is_tablet and not who.saved.guided:
            return _tabletop_dialog(who)
        case ("concede",) if not who.match.outcome:
            return _concede_dialog(who)
        case ("help", action):
            return _help_dialog(action == "undo")
        case ("orders",):
            return orders_dialog(who)
        case ("check",):
            return check_dialog(who)
        case ("sheet",) if who.viewer is not None and (sheet := _sheet(who)):
            printing = row(button(_("Print it"), act("print")))
            return dialog(_("Private sheet"), sheet, printing)
        case ("log",):
            return log_dialog(who, 0)
        case ("log", int(skip)):
            return log_dialog(who, skip)
        case ("rules",):
            book = Reader(who.game, setup.content, setup.house_rules).to_look_up()
            return dialog(_("{game}: rules", game=who.game.title), book)
        case ("rule", str(ids)):
            reader = Reader(who.game, setup.content, setup.house_rules)
            return reader.why(ids.split(), act("open", "rules"))
        case ("phones", *_) if who.is_tablet:
            return phones_dialog(visit, who)
        case ("fix", *chosen) if who.is_tablet:
            return correction_dialog(who, tuple(chosen))
        case ("review",) if who.is_tablet:
            return review_dialog(who)
    return None


def _tabletop_dialog(who: Participant) -> Node:
    match = who.match

    def choose(tabletop: Tabletop) -> Action | None:
        if tabletop is match.tabletop:
            return act("open")
        return play(tabletop.move) if match.can_lay(tabletop) else None

    return dialog(
        QUESTION,
        tabletops(match.tabletop, choose, get_screen(who.game.id).work[match.tabletop]),
        not all(map(match.can_lay, Tabletop))
        and h.p[_("The referee has not followed your real pieces, so it cannot take them over.")],
    )


def _help_dialog(is_undo: bool) -> Node:
    anyway = (
        button(_("Undo anyway"), act("undo")) if is_undo else button(_("Ask anyway"), pick(SUGGEST))
    )
    return dialog(
        _("That counts as help"),
        h.p[_("The game would be marked as assisted, and earn no rung, streak or rating.")],
        row(button(_("I’ll manage"), act("open"), "primary"), anyway),
    )


def _concede_dialog(who: Participant) -> Node:
    playing = (seat for seat, player in enumerate(who.standings) if player.playing)
    moves = filter(who.may_make, (Move(CONCEDE, (seat,)) for seat in playing))
    people = [
        button(_("{name} concedes", name=who.standings[int(move.args[0])].name), play(move))
        for move in moves
    ]
    return dialog(_("Concede"), h.p[_("It goes down as a loss.")], h.div(".menu")[people])


def _sheet(who: Participant) -> Node:
    return get_screen(who.game.id).private_sheet(who.scene)


def _tablet_menu(visit: Visit, who: Participant) -> Node:
    table, is_secret = who.saved.id, who.saved.match.keeps_secrets
    may_fix, is_host = not who.saved.guided and who.may_act, who.device.is_host
    return [
        is_host and [button(_("‹ Home"), go("home")), to_the_evening(who)],
        may_fix and button(_("Fix the table"), act("open", "fix")),
        (may_fix and not who.match.outcome)
        and [
            button(QUESTION, act("open", "tabletop")),
            is_host and button(_("Computer players"), act("open", "computers")),
            button(_("Concede"), act("open", "concede")),
        ],
        visit.venue.is_laptop and button(_("Phones"), act("open", "phones")),
        [
            button(_("Stand in for {name}’s phone", name=player.name), act("peek", seat))
            if seat in who.phones
            else is_secret
            and button(_("Private look: {name}", name=player.name), act("peek", seat))
            for seat, player in enumerate(who.standings)
            if player.playing and seat != who.viewer and who.may_look_at(seat)
        ],
        (visit.venue.is_laptop and is_host)
        and button(_("Print sheets"), go("print", game=who.game.id, table=table)),
        (who.owner is not None and bool(who.phones)) and button(_("Hide my secrets"), act("peek")),
        button(_("Replay"), go("table", table=table, step="0")),
        download(_("Export"), f"files/game/{table}") if is_host else _AS_HOST,
    ]


def _guest_menu(who: Participant) -> Node:
    return [
        button(_("Take a seat") if who.seat is None else _("Leave my seat"), act("sit")),
        (who.seat is not None and not who.match.outcome)
        and button(_("Concede"), act("open", "concede")),
        _AS_HOST,
    ]
