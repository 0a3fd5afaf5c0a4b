"""The play screen: the bar, the players, the game's board and the panel."""

import logging

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.errors import FoodCourtError
from referee.core.log import entry_text
from referee.dashboard.frame.parts import button, colours, row
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.surface import show
from referee.dashboard.frame.taps import act, go
from referee.dashboard.frame.visit import Visit
from referee.dashboard.screens import get_screen
from referee.dashboard.table.actions import handle
from referee.dashboard.table.dialogs import open_dialog
from referee.dashboard.table.panel import panel
from referee.dashboard.table.phones import choose_a_seat
from referee.dashboard.table.sitting import Sitting


def table_page(visit: Visit) -> None:
    game_id, seat = _place(visit)
    # Read first: a move that lands while we draw then causes another redraw.
    stamp = visit.court.pulse.stamp(game_id)
    saved = visit.store.games.load(game_id)
    sitting = Sitting(visit, saved, seat)
    guest = None if sitting.is_host else visit.store.guests.find(visit.device.id)
    announce = ""
    if saved.deleted:
        html: Node = _deleted(sitting)
    elif guest and guest.seat is None and not guest.watching:
        html = choose_a_seat(sitting)
    else:
        html = _drawn(sitting)
        said = [ruling.text for ruling in sitting.match.rulings_for(sitting.viewer)]
        announce = " ".join([*said, sitting.prompt.text if sitting.prompt else "Game over."])
    show(
        visit,
        html,
        lambda tap: handle(_sit_down(visit), tap),
        seen={"table": saved.id, "revision": saved.revision, "number": saved.match.number},
        live=(game_id, stamp),
        announce=announce,
    )


def _place(visit: Visit) -> tuple[str, int | None]:
    """A guest's game is the one that they joined, whatever the address says."""
    if visit.device.is_host:
        return visit.params.get("table", ""), None
    guest = visit.store.guests.find(visit.device.id)
    if guest is None:
        raise FoodCourtError("You are not in a game. Scan the QR code on the table’s tablet.")
    return guest.game, guest.seat


def _sit_down(visit: Visit) -> Sitting:
    game_id, seat = _place(visit)
    return Sitting(visit, visit.store.games.load(game_id), seat)


def _drawn(sitting: Sitting) -> Node:
    """A fault in drawing one position must not strand the game there."""
    try:
        dialog = open_dialog(sitting)
        return Markup(h.fragment[_table(sitting, covered=dialog is not None), dialog])
    except FoodCourtError:
        raise
    except Exception:
        logging.getLogger(__name__).exception("A table could not be drawn")
        sitting.picks.clear()
        sitting.visit.close_dialog()
    return h.main(".sorry.card.stack")[
        picture("leftovers/secret"),
        h.h1["The referee has dropped its tray"],
        h.p["This screen could not be drawn. Every move is saved."],
        row(
            button("Try again", act("open"), "primary"),
            sitting.may_undo and button("Undo the last move", act("undo")),
            sitting.is_host and button("Home", go("home")),
        ),
    ]


def _deleted(sitting: Sitting) -> Node:
    return h.main(".sorry.card.stack")[
        picture("leftovers/bin"),
        h.h1["This game is in the bin"],
        h.p["The host can bring it back from Past games."],
        sitting.is_host and button("Open the bin", go("history", shelf="deleted"), "primary"),
    ]


def _table(sitting: Sitting, covered: bool) -> Node:
    screen = get_screen(sitting.game.id)
    return h.main(class_=f"table {sitting.game.id}", inert=covered)[
        _bar(sitting),
        h.ul(".players", aria_label="Players")[
            [_player(sitting, seat) for seat in range(len(sitting.standings))]
        ],
        h.section(".board", aria_label="Board", tabindex=0)[screen.board(sitting.scene)],
        panel(sitting),
    ]


def _bar(sitting: Sitting) -> Node:
    saved, is_live = sitting.saved, not sitting.amendment and sitting.replaying is None
    may_undo = sitting.may_undo
    last = entry_text(saved.match, None) if may_undo else ""
    return h.header(".bar")[
        button("Menu", act("open", "menu")),
        h.h1[sitting.game.title],
        button(["Undo", h.small(".clip")[last]], act("undo") if may_undo else None, "undo"),
        sitting.is_host and button("Redo", act("redo") if saved.undone and is_live else None),
        button("Log", act("open", "log")),
        button("Rules", act("open", "rules"), "wide-only"),
        sitting.is_host and button("Phones", act("open", "phones"), "wide-only"),
    ]


def _player(sitting: Sitting, seat: int) -> Node:
    player, scene = sitting.standings[seat], sitting.scene
    is_asked = sitting.prompt is not None and seat in sitting.prompt.seats
    return h.li(
        class_=["player", {"turn": is_asked, "out": not player.playing}],
        style=colours(player.colour),
        aria_current="true" if is_asked else None,
    )[
        h.div(".who")[
            picture(player.symbol, scene.content),
            h.span(".clip", title=player.name)[
                player.name, seat == sitting.seat and h.small[" (you)"]
            ],
            h.b[str(player.score).replace("-", "−")],
            h.span(".unseen")[sitting.game.score_unit],
        ],
        h.div(".more")[get_screen(sitting.game.id).player(scene, seat)],
    ]
