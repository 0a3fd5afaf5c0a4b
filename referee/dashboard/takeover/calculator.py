"""Judges one contest. The pick is the attacker's die, then the defender's two; 0 is unrolled."""

import htpy as h
from htpy import Node

from referee.core.dice import FACES
from referee.dashboard.frame import taps
from referee.dashboard.frame.parts import button, die_face, row, rule_links
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.screen import Pick
from referee.dashboard.takeover.pieces import odds_bar
from referee.games.takeover.odds import attacker_chance, attacker_wins, verdict

_DICE = ("The attacker’s die", "The defender’s first die", "The defender’s second die")


def calculator(pick: Pick) -> Node:
    dice = tuple(int(face) if face in FACES else 0 for face in (*pick, 0, 0, 0)[:3])
    return h.div(".contest-calculator")[
        h.div(".card.stack")[[_faces(dice, which) for which in range(3)]],
        h.div(".card.stack")[
            picture("board/cook-off"),
            h.div(".stack", role="status")[_result(dice)],
            row(button("Clear the dice", taps.pick() if any(dice) else None), rule_links(["FT7"])),
        ],
    ]


def _faces(dice: tuple[int, ...], which: int) -> Node:
    def face_button(face: int) -> Node:
        chosen = dice[which] == face
        after = (*dice[:which], 0 if chosen else face, *dice[which + 1 :])
        return button(die_face(face), taps.pick(*after), pressed=chosen)

    return h.div(".choices", role="group", aria_label=_DICE[which])[
        h.span(".label", aria_hidden="true")[_DICE[which]],
        h.div(".faces")[[face_button(face) for face in FACES]],
    ]


def _result(dice: tuple[int, ...]) -> Node:
    if not all(dice):
        return [
            h.p["For a battle, a cook off or a corner of Europe. Tap the dice as they are rolled."],
            odds_bar("The attacker", attacker_chance(dice)),
        ]
    winner = "attacker" if attacker_wins(*dice) else "defender"
    return [h.h2[f"The {winner} wins"], h.p[verdict("The attacker", "the defender", dice)]]
