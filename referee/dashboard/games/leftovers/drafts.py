"""An army being built. It lives in the device's pick, so nobody else sees it until it is ready."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from referee.core.errors import IllegalMoveError
from referee.core.moves import Move
from referee.core.names import LONGEST_NAME, clean_name
from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.dashboard.parts import taps
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.designs import Design, army_in, army_move, cost_of, preset
from referee.games.leftovers.setting_up import room_for
from referee.games.leftovers.tables import ARMY_POINTS, Army

PRESETS, BUILD, NAMING = "presets", "build", "naming"
"""What the device is showing. The pick is one of these, `at`, and an `army` move's arguments."""
REPLACING = "replacing "
"""With a preset's id, a mode that asks before that preset takes the place of the army."""


@dataclass(frozen=True)
class Draft:
    scene: LeftoversScene
    seat: int
    army: tuple[Design, ...] = ()
    at: int = 0
    """The food being worked on. One past the last is a new food, whose group is yet to choose."""
    mode: str = PRESETS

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

    @property
    def is_hand_built(self) -> bool:
        return bool(self.army) and all(
            self.army != preset(self.content, army, self.room) for army in self.content.army
        )

    @property
    def replacement(self) -> Army | None:
        """The preset that the player is being asked about."""
        return next(
            (army for army in self.content.armies if self.mode == REPLACING + army.id), None
        )

    @property
    def shows_presets(self) -> bool:
        return self.mode == PRESETS or self.replacement is not None

    def start_from(self, army: Army) -> taps.Action:
        return self._pick(preset(self.content, army.id, self.room), 0)

    def turn_to(self, at: int) -> taps.Action:
        return self._pick(self.army, at)

    def switch_to(self, mode: str) -> taps.Action:
        return taps.pick(mode, self.at, *army_move(self.seat, self.army).args)

    def name_from(self, field: str) -> taps.Action:
        """The typed name comes back as one more value, which `draft_of` gives to the food."""
        return taps.pick_typed(field, BUILD, self.at, *army_move(self.seat, self.army).args)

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


def draft_of(scene: LeftoversScene) -> Draft:
    """A shared tablet serves the players one at a time, from the top shelf unless told."""
    match scene.pick:
        case (str(mode), int(at), int(seat), *cells) if seat in scene.seats:
            typed = str(cells.pop()) if len(cells) % len(Design._fields) else ""
            with suppress(IllegalMoveError):
                army = list(army_in(Move("army", (seat, *cells))))
                at = max(0, min(at, len(army)))
                if at < len(army):
                    army[at] = _named(army[at], typed)
                if all(_is_known(scene.content, food) for food in army):
                    return Draft(scene, seat, tuple(army), at, mode)
    return Draft(scene, scene.seats[0])


def _named(food: Design, typed: str) -> Design:
    """A name that cannot be used leaves the old one, and above all leaves the army."""
    try:
        return food._replace(name=clean_name(typed[:LONGEST_NAME], IllegalMoveError))
    except IllegalMoveError:
        return food


def _is_known(content: LeftoversContent, food: Design) -> bool:
    return food.group in content.group and all(name in content.quality for name in food.qualities)
