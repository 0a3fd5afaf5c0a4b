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
from referee.text import Message, _

AUTO_LOCK = h.p(".auto-lock.soft")[
    Message(
        "This browser cannot keep the screen awake. On an iPad or iPhone, set Settings › Display & "
        "Brightness › Auto-Lock to Never; on Android, raise Settings › Display › Screen timeout. "
        "A screen that sleeps picks the game up again when it wakes."
    )
]
_WHERE = {
    Holder.TABLET: Message("{name} uses the tablet."),
    Holder.PHONE: Message("{name} is on a phone."),
    Holder.COMPUTER: Message("{name} is the computer."),
}
_NOT_FREE = {
    Holder.PHONE: Message("{name} (taken)"),
    Holder.COMPUTER: Message("{name} (the computer)"),
}


def phones_dialog(visit: Visit, who: Participant) -> Node:
    links = visit.venue.invite(who.saved.id, visit.origin) if visit.venue.invite else [""]
    shown = next((n for n in visit.dialog[1:] if isinstance(n, int)), 0) % len(links)
    link, taken = links[shown], who.phones
    seats = [
        h.li[
            h.p[_WHERE[who.holders[seat]].having(name=player.name)],
            seat in taken
            and button(_("Free seat"), act("free", seat), name=_("Free {name}", name=player.name)),
        ]
        for seat, player in enumerate(who.standings)
    ]
    return dialog(
        _("Phones"),
        h.div(".invite")[
            qr_code(link),
            h.div(".stack")[
                h.p[_("On the same Wi-Fi, scan this to take a seat or to watch.")],
                h.ul(".log")[seats],
                h.small(".address")[link],
                len(links) > 1
                and button(
                    _("Phones cannot connect? Try another address"),
                    act("open", "phones", shown + 1),
                ),
            ],
        ],
        AUTO_LOCK,
    )


def seat_requests(who: Participant) -> Node:
    return who.is_tablet and [
        h.div(".banner.note.stack", role="alert")[
            h.p[_("Phone {n} asks for {name}’s seat, and its secrets.", n=number, name=name)],
            row(
                button(_("Yes, that is {name}", name=name), act("agree", device, seat)),
                button(_("No"), act("refuse", device, seat)),
            ),
        ]
        for device, seat, number in asking(who)
        for name in [who.standings[seat].name]
    ]


def choose_a_seat(who: Participant) -> Node:
    for device, seat, number in asking(who):
        if device == who.device.id:
            name = who.standings[seat].name
            text = _("{name}’s seat has secrets. Ask the table to agree, on the tablet.", name=name)
            return sorry(
                who.game.picture, _("Phone {n}", n=number), text, button(_("Back"), act("sit"))
            )
    return sorry(
        who.game.picture,
        who.game.title,
        _("Who are you?"),
        [
            button(player.name, act("sit", seat), "primary wide")
            if holder is Holder.TABLET
            else button(_NOT_FREE[holder].having(name=player.name), None, "wide")
            for seat, (player, holder) in enumerate(zip(who.standings, who.holders, strict=True))
        ],
        button(_("Just watch"), act("watch"), "wide"),
        button(_("TV view"), show_on_tv(who), "wide"),
    )
