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

_DICE = ("The attacker’s die", "The defender’s first die", "The defender’s second die")
_LEADS = {
    SOUTHWEST.id: f"The attacker leads the {SOUTHWEST.name}",
    NORTHEAST.id: f"The defender leads the {NORTHEAST.name}",
}


def calculator(pick: Pick) -> Node:
    dice = tuple(int(face) if face in FACES else 0 for face in (*pick, 0, 0, 0)[:3])
    leads = tuple(region for region in _LEADS if region in pick[3:])
    edge = Edge(ATTACK_BONUS * (SOUTHWEST.id in leads), NORTHEAST.id in leads)
    clear = button("Clear the dice", taps.pick(0, 0, 0, *leads) if any(dice) else None)
    return h.div(".contest-calculator")[
        h.div(".card.stack")[[_faces(dice, which, leads) for which in range(3)]],
        h.div(".card.stack")[
            picture("board/cook-off"),
            h.div(".stack", role="status")[_result(dice, edge)],
            row(clear, rule_links(["FT7", "FT28"] if leads else ["FT7"])),
            choices("Executive rules", (_lead(region, dice, leads) for region in _LEADS)),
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

    return h.div(".choices", role="group", aria_label=_DICE[which])[
        h.span(".label", aria_hidden="true")[_DICE[which]],
        h.div(".faces")[[face_button(face) for face in FACES]],
    ]


def _result(dice: tuple[int, ...], edge: Edge) -> Node:
    if not (dice[0] and is_settled(dice, edge)):
        return [
            h.p["For a battle, a cook off or a corner of Europe. Tap the dice as they are rolled."],
            odds_bar("The attacker", attacker_chance(dice, edge)),
        ]
    rolled = [face for face in dice if face]
    winner = "attacker" if is_won(rolled, edge) else "defender"
    return [h.h2[f"The {winner} wins"], h.p[verdict("The attacker", "the defender", rolled, edge)]]
