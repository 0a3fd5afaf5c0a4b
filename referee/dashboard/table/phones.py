"""Inviting phones to the table, and seating them."""

import htpy as h
import segno
from htpy import Node
from markupsafe import Markup

from art.palette import INK, WHITE
from referee.dashboard.frame.parts import button, dialog
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.taps import act
from referee.dashboard.table.sitting import Sitting

AUTO_LOCK = h.p(".auto-lock.soft")[
    "This browser cannot keep the screen awake. On an iPad or iPhone, set Settings › Display & "
    "Brightness › Auto-Lock to Never; on Android, raise Settings › Display › Screen timeout. "
    "A screen that sleeps picks the game up again when it wakes."
]


def phones_dialog(sitting: Sitting) -> Node:
    court, game_id = sitting.visit.court, sitting.saved.id
    link = sitting.visit.address + court.keys.join_path(game_id)
    taken = sitting.visit.store.guests.taken(game_id)
    seats = [
        h.li[
            h.p[h.b[player.name], " is on a phone." if seat in taken else " uses the tablet."],
            seat in taken and button("Free seat", act("free", seat), name=f"Free {player.name}"),
        ]
        for seat, player in enumerate(sitting.standings)
    ]
    code = segno.make(link).svg_inline(dark=INK, light=WHITE, omitsize=True, title="QR code")
    return dialog(
        "Phones",
        h.div(".invite")[
            Markup(code),
            h.div(".stack")[
                h.p["On the same Wi-Fi, scan this to take a seat or to watch."],
                h.ul(".log")[seats],
                h.small(".address")[link],
            ],
        ],
        AUTO_LOCK,
    )


def choose_a_seat(sitting: Sitting) -> Node:
    taken = sitting.visit.store.guests.taken(sitting.saved.id)
    return h.main(".sorry.card.stack")[
        picture(sitting.game.picture),
        h.h1[sitting.game.title],
        h.p["Who are you?"],
        [
            button(f"{player.name} (taken)", None, "wide")
            if seat in taken
            else button(player.name, act("sit", seat), "primary wide")
            for seat, player in enumerate(sitting.standings)
        ],
        button("Just watch", act("watch"), "wide"),
    ]
