"""Judges one contest.

The pick is the attacker's die and the defender's two, where 0 is unrolled; then the regions led.
"""

import htpy as h
from htpy import Node

from referee.core.dice import FACES
from referee.dashboard.games.takeover.pieces import odds_bar
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button, choices, die_face, row, rule_links
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.screen import Pick
from referee.games.takeover.odds import Edge, attacker_chance, is_settled, is_won, verdict
from referee.games.takeover.regions import ATTACK_BONUS, NORTHEAST, SOUTHWEST
from referee.text import Message, _

_DICE = (
    Message("The attacker’s die"),
    Message("The defender’s first die"),
    Message("The defender’s second die"),
)
_LEADS = {
    SOUTHWEST.id: Message("The attacker leads the Southwest"),
    NORTHEAST.id: Message("The defender leads the Northeast"),
}


def calculator(pick: Pick) -> Node:
    dice = tuple(int(face) if face in FACES else 0 for face in (*pick, 0, 0, 0)[:3])
    leads = tuple(region for region in _LEADS if region in pick[3:])
    edge = Edge(ATTACK_BONUS * (SOUTHWEST.id in leads), NORTHEAST.id in leads)
    clear = button(_("Clear the dice"), taps.pick(0, 0, 0, *leads) if any(dice) else None)
    return h.div(".contest-calculator")[
        h.div(".card.stack")[[_faces(dice, which, leads) for which in range(3)]],
        h.div(".card.stack")[
            picture("board/cook-off"),
            h.div(".stack", role="status")[_result(dice, edge)],
            row(clear, rule_links(["FT7", "FT28"] if leads else ["FT7"])),
            choices(_("Executive rules"), (_lead(region, dice, leads) for region in _LEADS)),
        ],
    ]


def _lead(
    region: str, dice: tuple[int, ...], leads: tuple[str, ...]
) -> tuple[Node, taps.Action, bool]:
    after = (other for other in _LEADS if (other in leads) != (other == region))
    return _LEADS[region], taps.pick(*dice, *after), region in leads


def _faces(dice: tuple[int, ...], which: int, leads: tuple[str, ...]) -> Node:
    def face_button(face: int) -> Node:
        chosen = dice[which] == face
        after = (*dice[:which], 0 if chosen else face, *dice[which + 1 :])
        return button(die_face(face), taps.pick(*after, *leads), pressed=chosen)

    return h.div(".choices", role="group", aria_label=str(_DICE[which]))[
        h.span(".label", aria_hidden="true")[_DICE[which]],
        h.div(".faces")[[face_button(face) for face in FACES]],
    ]


def _result(dice: tuple[int, ...], edge: Edge) -> Node:
    if not (dice[0] and is_settled(dice, edge)):
        return [
            h.p[
                _(
                    "For a battle, a cook off or a corner of Europe. Tap the dice as they are "
                    "rolled."
                )
            ],
            odds_bar(_("The attacker"), attacker_chance(dice, edge)),
        ]
    rolled = [face for face in dice if face]
    result = _("The attacker wins") if is_won(rolled, edge) else _("The defender wins")
    return [h.h2[result], h.p[verdict(_("The attacker"), _("the defender"), rolled, edge)]]
