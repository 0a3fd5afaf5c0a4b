"""What can be bought for a food: one button for each price and effect."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.dashboard.games.leftovers.focus import Focus
from referee.dashboard.games.leftovers.pieces import stat
from referee.dashboard.parts import taps
from referee.games.leftovers.spending import improved, price
from referee.games.leftovers.state import Food
from referee.games.leftovers.strength import Dice, Strength, stage_of


class Offer(NamedTuple):
    moves: tuple[Move, ...]
    """They differ only in name. The button makes the first."""
    cost: int
    before: Strength
    after: Strength


def offers(focus: Focus, food: Food, kind: str) -> list[Offer]:
    alike: dict[object, list[Move]] = {}
    for move in focus.moves_of(food, kind):
        quality = focus.scene.content.quality[str(move.args[1])]
        effect = quality.cost, quality.offence, quality.defence, quality.splash
        alike.setdefault(move if focus.shows_every_name else effect, []).append(move)
    # Each food starts elsewhere among the names, so that the fridge does not fill with one.
    turned = ((*m[food.id % len(m) :], *m[: food.id % len(m)]) for m in alike.values())
    return sorted((_offer(focus, food, moves) for moves in turned), key=_rank)


def _rank(offer: Offer) -> tuple[int, ...]:
    """The cheapest first; then offence, defence and splash, each from the strongest."""
    after = offer.after
    return offer.cost, -after.offence_score, -after.defence_score, -after.splash


def _offer(focus: Focus, food: Food, moves: tuple[Move, ...]) -> Offer:
    name, very = str(moves[0].args[1]), moves[0].kind == "very"
    after = improved(focus.state, food, name, very).strength
    return Offer(moves, price(focus.scene.content.quality[name], very), food.strength, after)


def purchase(offer: Offer, marked: bool) -> Node:
    (move, *_), cost, before, after = offer
    name = f"{'VERY ' * (move.kind == 'very')}{move.args[1]}"
    changes = [
        stat(what, [f"{old} → ", h.b[new]])
        for what, old, new in (
            ("offence", before.offence.short, after.offence.short),
            ("defence", before.defence.short, after.defence.short),
            ("splash", str(before.splash), str(after.splash)),
        )
        if old != new
    ]
    stage = stage_of(after.value)
    if _is_weaker(before.offence, after.offence) or _is_weaker(before.defence, after.defence):
        remark = h.small(".risk")["weaker on average"]
    elif not changes:
        remark = h.small["adds value only"]
    else:
        remark = h.small[stage != stage_of(before.value) and f"turns {stage.capitalize()}"]
    return h.button(taps.play(move), class_=["btn purchase", {"marked": marked}])[
        h.span(".title")[h.b[name], stat("points", cost)], changes, remark
    ]


def _is_weaker(before: Dice, after: Dice) -> bool:
    """A fifth point turns four sure points into a die, which averages 3.5 (ML13)."""
    return 7 * after.dice + 2 * after.points < 7 * before.dice + 2 * before.points
