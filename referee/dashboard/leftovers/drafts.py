"""An army being built. It lives in the device's pick, so nobody else sees it until it is ready."""

from dataclasses import dataclass
from itertools import count

from referee.core.errors import IllegalMoveError
from referee.core.moves import Move
from referee.dashboard.frame import taps
from referee.dashboard.leftovers.pieces import LeftoversScene
from referee.games.leftovers.content import ARMY_POINTS, LeftoversContent
from referee.games.leftovers.designs import Design, army_in, army_move, cost_of
from referee.games.leftovers.setting_up import room_for

BUILD = "build"


@dataclass(frozen=True)
class Draft:
    scene: LeftoversScene
    seat: int
    army: tuple[Design, ...] = ()
    at: int = 0
    """The food being worked on. One past the last is a new food, whose group is yet to choose."""

    @property
    def content(self) -> LeftoversContent:
        return self.scene.content

    @property
    def room(self) -> int:
        return room_for(self.scene.state, self.seat)

    @property
    def spare(self) -> int:
        return ARMY_POINTS - cost_of(self.content, self.army)

    @property
    def food(self) -> Design | None:
        return self.army[self.at] if self.at < len(self.army) else None

    def turn_to(self, at: int) -> taps.Action:
        return self._pick(self.army, at)

    def change_to(self, food: Design) -> taps.Action | None:
        """None if the army could not pay for it."""
        army = (*self.army[: self.at], food, *self.army[self.at + 1 :])
        return self._pick(army, self.at) if cost_of(self.content, army) <= ARMY_POINTS else None

    def remove(self) -> taps.Action:
        army = (*self.army[: self.at], *self.army[self.at + 1 :])
        return self._pick(army, max(0, min(self.at, len(army) - 1)))

    def of_group(self, group: str) -> Design:
        """The food in another group. A name that the referee gave it changes to suit."""
        food = self.food
        if food and (food.group == group or food.name not in self._names(food.group)):
            return food._replace(group=group)
        taken, names = {other.name for other in self.army}, self._names(group)
        # Each seat starts elsewhere in the list, so that rivals seldom share a name.
        first = self.seat * len(names) // len(self.scene.standings)
        numbered = (f"{names[first]} {number}" for number in count(2))
        unused = [name for name in names[first:] + names[:first] if name not in taken]
        name = unused[0] if unused else next(name for name in numbered if name not in taken)
        return food._replace(name=name, group=group) if food else Design(name, group)

    def _names(self, group: str) -> tuple[str, ...]:
        recruits = tuple(row.name for row in self.content.recruits if row.group == group)
        return recruits or self.content.names_of[group]

    def _pick(self, army: tuple[Design, ...], at: int) -> taps.Action:
        return taps.pick(BUILD, at, *army_move(self.seat, army).args)


def draft_of(scene: LeftoversScene) -> Draft | None:
    match scene.pick:
        case (str(word), int(at), int(seat), *cells) if word == BUILD and seat in scene.seats:
            try:
                army = army_in(Move("army", (seat, *cells)))
            except IllegalMoveError:
                return None
            if all(_is_known(scene.content, food) for food in army):
                return Draft(scene, seat, army, max(0, min(at, len(army))))
    return None


def _is_known(content: LeftoversContent, food: Design) -> bool:
    return food.group in content.group and all(name in content.quality for name in food.qualities)
