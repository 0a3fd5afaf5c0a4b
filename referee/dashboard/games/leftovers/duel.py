"""The dice being rolled for a fight, a find or a throw-out."""

import htpy as h
from htpy import Node

from referee.core.dice import FACES
from referee.dashboard.games.leftovers.cards import portrait
from referee.dashboard.games.leftovers.pieces import LeftoversScene, odds_bar, stat
from referee.dashboard.parts.parts import die_face
from referee.dashboard.parts.pictures import picture, small
from referee.games.leftovers.odds import win_chance
from referee.games.leftovers.rolls import SIX, divisor, thrown
from referee.games.leftovers.state import Fight, Food
from referee.text import _, term


def duel(scene: LeftoversScene, fight: Fight, is_guess: bool = False) -> Node:
    """`is_guess` is for a fight not yet begun, against a secret defence."""
    food, target = scene.state.foods[fight.food], scene.state.foods[fight.target]
    kept_sixes = scene.state.rules.kept_sixes
    label = _("The splash wins") if fight.splash else _("The attack wins")
    defence = [defence_roll(fight, kept_sixes), is_guess and h.small(".soft")[_("a guess")]]
    chance = win_chance(fight, kept_sixes)
    return h.div(".duel")[
        h.div(".fighter")[portrait(scene, food, fight.seat), h.div[offence_roll(fight)]],
        h.div(".fighter")[portrait(scene, target), h.div[defence]],
        odds_bar(_("Its chance was") if fight.faces else label, chance, is_guess),
    ]


def offence_roll(fight: Fight) -> Node:
    splashes, faces, _ = thrown(fight)
    halved = f"÷ {divisor(fight.halvings)}" if fight.halvings else ""
    dice, points = _dice(faces, fight.offence.dice), _points(*fight.offence)
    terms = [dice, points]
    if halved and fight.offence.dice + bool(fight.offence.points) > 1:
        terms = [h.b["("], dice, h.b[points, ")"]]
    return [
        fight.splash > 0 and h.div(".roll")[stat("splash", _dice(splashes, fight.splash))],
        h.div(".roll")[stat("offence", terms), halved and h.b[halved]],
    ]


def defence_roll(fight: Fight, kept_sixes: bool) -> Node:
    faces = thrown(fight).defence
    dice = fight.defence.dice + (faces.count(SIX) if fight.fresh else 0)
    return h.div(class_=["roll", {"sixes-void": fight.fresh and not kept_sixes}])[
        stat("defence", _dice(faces, dice)),
        _points(dice, fight.defence.points),
        fight.bonus > 0 and h.span[h.b[f"+{fight.bonus}"], " ", _("place", "the bonus")],
    ]


def _dice(faces: tuple[int, ...], dice: int) -> Node:
    waiting = h.span(".unrolled", role="img", aria_label=_("a die to roll"))
    return [[die_face(face) for face in faces], [waiting] * (dice - len(faces))]


def _points(dice: int, points: int) -> Node:
    return h.b[f"+{points}" if dice else str(points)] if points or not dice else None


def finds(scene: LeftoversScene) -> Node:
    """What each face of the exploring die turns up."""
    groups = scene.content.group_by_roll
    return h.div(".finds")[
        (
            h.div[
                small(picture(groups[face].fresh, scene.content)),
                h.span[f"{face} "],
                term(groups[face].name),
            ]
            for face in FACES
        )
    ]


def sniff_test(scene: LeftoversScene, food: Food) -> Node:
    """Which faces keep the food. Only its owner knows that of a secret one."""
    lost, kept = FACES[: len(food.qualities)], FACES[len(food.qualities) :]
    bin_ = h.div(".portrait")[picture("leftovers/couple-disgusted")]

    def fate(image: Node, label: str, faces: Node) -> Node:
        return h.div(".fighter")[
            image, h.div[h.b[label], not food.veiled and h.div(".roll")[faces]]
        ]

    return h.div(".duel")[
        fate(bin_, _("Thrown out"), _span(lost)),
        fate(portrait(scene, food), _("Kept"), _span(kept)),
    ]


def _span(faces: tuple[int, ...]) -> Node:
    if len(faces) > 2:
        return [die_face(faces[0]), _("to", "between two dice"), die_face(faces[-1])]
    return [die_face(face) for face in faces] or _("on no roll")
