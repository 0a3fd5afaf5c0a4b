"""Inviting phones to the table, and seating them."""

import htpy as h
from htpy import Node

from referee.dashboard.parts.parts import button, dialog, qr_code, row, sorry
from referee.dashboard.parts.taps import act
from referee.dashboard.parts.visit import Visit
from referee.dashboard.table.tv import show_on_tv
from referee.play.holders import Holder
from referee.play.participant import Participant
from referee.play.seating import asking

AUTO_LOCK = h.p(".auto-lock.soft")[
    "This browser cannot keep the screen awake. On an iPad or iPhone, set Settings › Display & "
    "Brightness › Auto-Lock to Never; on Android, raise Settings › Display › Screen timeout. "
    "A screen that sleeps picks the game up again when it wakes."
]


def phones_dialog(visit: Visit, who: Participant) -> Node:
    links = visit.venue.invite(who.saved.id, visit.origin) if visit.venue.invite else [""]
    shown = next((n for n in visit.dialog[1:] if isinstance(n, int)), 0) % len(links)
    link, taken = links[shown], who.phones
    seats = [
        h.li[
            h.p[h.b[player.name], " is on a phone." if seat in taken else _elsewhere(who, seat)],
            seat in taken and button("Free seat", act("free", seat), name=f"Free {player.name}"),
        ]
        for seat, player in enumerate(who.standings)
    ]
    return dialog(
        "Phones",
        h.div(".invite")[
            qr_code(link),
            h.div(".stack")[
                h.p["On the same Wi-Fi, scan this to take a seat or to watch."],
                h.ul(".log")[seats],
                h.small(".address")[link],
                len(links) > 1
                and button(
                    "Phones cannot connect? Try another address", act("open", "phones", shown + 1)
                ),
            ],
        ],
        AUTO_LOCK,
    )


def _elsewhere(who: Participant, seat: int) -> str:
    return " is the computer." if who.holders[seat] is Holder.COMPUTER else " uses the tablet."


def seat_requests(who: Participant) -> Node:
    return who.is_tablet and [
        h.div(".banner.note.stack", role="alert")[
            h.p[f"Phone {number} asks for {who.standings[seat].name}’s seat, and its secrets."],
            row(
                button(f"Yes, that is {who.standings[seat].name}", act("agree", device, seat)),
                button("No", act("refuse", device, seat)),
            ),
        ]
        for device, seat, number in asking(who)
    ]


def choose_a_seat(who: Participant) -> Node:
    for device, seat, number in asking(who):
        if device == who.device.id:
            name = who.standings[seat].name
            text = f"{name}’s seat has secrets. Ask the table to agree, on the tablet."
            return sorry(who.game.picture, f"Phone {number}", text, button("Back", act("sit")))
    return sorry(
        who.game.picture,
        who.game.title,
        "Who are you?",
        [
            button(player.name, act("sit", seat), "primary wide")
            if holder is Holder.TABLET
            else button(
                f"{player.name} ({'taken' if seat in who.phones else holder})", None, "wide"
            )
            for seat, (player, holder) in enumerate(zip(who.standings, who.holders, strict=True))
        ],
        button("Just watch", act("watch"), "wide"),
        button("TV view", show_on_tv(who), "wide"),
    )
