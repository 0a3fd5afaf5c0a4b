"""Small pieces that several parts of the screen draw."""

from fractions import Fraction
from typing import TypeAlias

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.odds import percent
from referee.dashboard.parts.pictures import picture, small
from referee.dashboard.parts.screen import Scene
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.state import Food, Shown, State
from referee.games.leftovers.strength import Strength
from referee.games.leftovers.tables import Quality
from referee.games.leftovers.wording import FIGURES
from referee.text import Message

LeftoversScene: TypeAlias = Scene[State, LeftoversContent]

_ICONS = {"offence": "sword", "defence": "shield", "points": "coin", "tired": "zzz"}

_WORDS = FIGURES | {"points": Message("points"), "tired": Message("tired")}


def icon(what: str) -> Markup:
    """A symbol that stands for a word, and reads as that word."""
    return small(picture(f"symbols/{_ICONS.get(what, what)}", css="icon", alt=str(_WORDS[what])))


def stat(what: str, value: Node) -> Node:
    return h.span(".stat")[icon(what), value]


def stats(strength: Strength) -> Node:
    return h.span(".stats")[
        stat("offence", strength.offence.short),
        stat("defence", strength.defence.short),
        strength.splash > 0 and stat("splash", strength.splash),
    ]


def guessed(food: Food) -> tuple[bool, bool]:
    """Whether its offence, and its defence, are only those of a plain food of its group."""
    shown = food.shown or Shown()
    return food.veiled and shown.offence is None, food.veiled and shown.defence is None


def short_dice(food: Food) -> tuple[str, str]:
    """Its offence and defence, with a question mark on a guess."""
    offence, defence = ("?" * is_guess for is_guess in guessed(food))
    return food.strength.offence.short + offence, food.strength.defence.short + defence


def effects(quality: Quality, times: int) -> Node:
    parts = {"offence": quality.offence, "defence": quality.defence, "splash": quality.splash}
    return h.span(".stats")[[stat(what, f"+{n * times}") for what, n in parts.items() if n]]


def slot_spot(food: Food) -> str:
    return f"slot-{food.place}-{food.number}"


def odds_bar(label: str, chance: Fraction, is_guess: bool = False) -> Node:
    odds = percent(chance) + "?" * is_guess
    return h.div(".gauge", style=f"--full:{float(chance):.0%}")[label, " ", h.b[odds]]
