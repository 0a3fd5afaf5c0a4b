"""What can be bought for a food, and which of it nothing else beats."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.dashboard.games.leftovers.figures import figure_of
from referee.dashboard.games.leftovers.focus import PURCHASES, Focus
from referee.dashboard.games.leftovers.pieces import stat
from referee.dashboard.parts import taps
from referee.games.leftovers.bots.style import punch
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.spending import improved, price
from referee.games.leftovers.state import Food
from referee.games.leftovers.strength import Strength
from referee.games.leftovers.wording import quality_words
from referee.text import _


class Offer(NamedTuple):
    move: Move
    cost: int
    before: Strength
    food: Food
    """Afterwards."""

    @property
    def merits(self) -> tuple[float, ...]:
        """More of each is better. VERY needs no throw-out roll."""
        after, is_safe = self.food.strength, self.move.kind == "very"
        return -self.cost, punch(after.offence), punch(after.defence), after.splash, is_safe

    def matches(self, other: "Offer") -> bool:
        return all(mine >= theirs for mine, theirs in zip(self.merits, other.merits, strict=True))


def offers(focus: Focus, food: Food) -> tuple[list[Offer], list[Offer]]:
    """Those that nothing beats, and the rest. Each list has the cheapest first."""
    moves = focus.moves_of(food, *PURCHASES)
    # Each food starts elsewhere among the names, so that of two alike it is not always the same.
    turned = moves[food.id % len(moves) :] + moves[: food.id % len(moves)]
    every = sorted(
        (_offer(focus, food, move) for move in turned), key=lambda o: o.merits, reverse=True
    )
    short = focus.state.rules.target - focus.state.players[food.owner].active
    best, rest = list[Offer](), list[Offer]()
    for offer in every:
        # A higher price is itself a merit where it reaches the target.
        rivals = (other for other in best if (other.cost >= short) == (offer.cost >= short))
        (rest if any(other.matches(offer) for other in rivals) else best).append(offer)
    return best, rest


def _offer(focus: Focus, food: Food, move: Move) -> Offer:
    name, very = str(move.args[1]), move.kind == "very"
    cost = price(focus.scene.content.quality[name], very)
    return Offer(move, cost, food.strength, improved(focus.state, food, name, very))


def purchase(content: LeftoversContent, offer: Offer) -> Node:
    move, cost, before, food = offer
    after, name = food.strength, str(move.args[1])
    changes = [
        stat(what, [f"{old}→", h.b[new]])
        for what, old, new in (
            ("offence", before.offence.short, after.offence.short),
            ("defence", before.defence.short, after.defence.short),
            ("splash", str(before.splash), str(after.splash)),
        )
        if old != new
    ]
    # A fifth point turns four sure points into a die, which averages 3.5 (ML13).
    is_weaker = any(
        punch(new) < punch(old) for old, new in zip(before[1:3], after[1:3], strict=True)
    )
    remark = (
        h.small(".risk")[_("weaker on average")]
        if is_weaker
        else not changes and h.small[_("value only")]
    )
    return h.button(".btn.purchase", taps.play(move))[
        figure_of(content, food, wearing=name),
        h.b[quality_words(name, move.kind == "very")],
        h.span(".price")[stat("points", cost)],
        h.span(".effects")[changes, remark],
    ]
