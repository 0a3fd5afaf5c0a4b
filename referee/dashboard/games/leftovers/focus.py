"""What a device has picked during play, checked against what it may do."""

from dataclasses import dataclass
from fractions import Fraction

from referee.core.cached import cached_property
from referee.core.moves import Move
from referee.core.odds import percent
from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.games.leftovers.fighting import attack_on
from referee.games.leftovers.odds import win_chance
from referee.games.leftovers.risks import risks
from referee.games.leftovers.state import GONE, Food, State, Taint

LOOK, SPEND, SHUFFLE, RENAME, COVER = "look", "spend", "shuffle", "rename", "cover"
EVERY_OFFER = "offers"
"""Each of these picks is followed by a food's id. A look at a target may add an attacker's."""
PURCHASES = ("buy", "very")


@dataclass(frozen=True)
class Focus:
    scene: LeftoversScene

    @property
    def state(self) -> State:
        return self.scene.state

    @property
    def is_acting(self) -> bool:
        """Whether this device is choosing the turn's next action."""
        return bool(self.scene.moves) and self.state.step is None

    @cached_property
    def legal(self) -> frozenset[Move]:
        return frozenset(self.scene.moves)

    @cached_property
    def food(self) -> Food | None:
        match self.scene.pick:
            case (str(), int(food_id), *_):
                food = self.state.foods[food_id]
                return None if food.owner == GONE else food
        return None

    def picked_to(self, purpose: str) -> Food | None:
        return self.food if self.is_acting and self.scene.pick[:1] == (purpose,) else None

    def moves_of(self, food: Food, *kinds: str) -> list[Move]:
        return [m for m in self.scene.moves if m.kind in kinds and m.args[0] == food.id]

    @cached_property
    def buyers(self) -> frozenset[int | str]:
        """The foods that something can be bought for."""
        return frozenset(move.args[0] for move in self.scene.moves if move.kind in PURCHASES)

    @cached_property
    def shopping(self) -> Food | None:
        if isinstance(self.state.step, Taint) and self.scene.moves:
            return self.state.foods[self.state.step.food]
        food = self.picked_to(SPEND) or self.picked_to(EVERY_OFFER)
        return food if food and food.id in self.buyers else None

    @property
    def shows_every_offer(self) -> bool:
        return self.scene.pick[:1] == (EVERY_OFFER,)

    @cached_property
    def attackers(self) -> list[Food]:
        """Of the target that is being looked at: the best on all its risks, then the cheapest."""
        target = self.picked_to(LOOK)
        if target is None:
            return []
        able = (f for f in self.state.foods if Move("attack", (f.id, target.id)) in self.legal)
        return sorted(able, key=lambda f: (-risks(self.state, f, target).appeal, f.strength.value))

    @cached_property
    def attacker(self) -> Food | None:
        chosen = [food for food in self.attackers if (food.id,) == self.scene.pick[2:3]]
        return next(iter(chosen + self.attackers), None)

    @cached_property
    def shuffles(self) -> dict[int | str, Move]:
        """By place, while a food is waiting to be told where to go."""
        food = self.picked_to(SHUFFLE)
        return {move.args[1]: move for move in self.moves_of(food, "shuffle")} if food else {}

    def chance(self, food: Food, target: Food) -> Fraction:
        return win_chance(attack_on(self.state, food, target), self.state.rules.kept_sixes)

    def odds(self, food: Food, target: Food) -> str:
        """Against a secret food they rest on what has been seen of it, and say so."""
        return percent(self.chance(food, target)) + "?" * target.veiled
