"""A game as it stands: the fridge, the players, and what is waiting to be settled."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

from referee.core.moves import Outcome, Ruling
from referee.core.records import often_changed
from referee.games.leftovers.designs import Design
from referee.games.leftovers.rules import Rules
from referee.games.leftovers.strength import Dice, Strength

FRESH, GONE = -1, -2
"""Owners that are not seats. A food that is thrown out has GONE for its place as well."""


class Shown(NamedTuple):
    """What fights have shown everyone of a secret food, besides its true group."""

    offence: Dice | None = None
    defence: Dice | None = None
    splash: int = 0


@often_changed
class Food(NamedTuple):
    id: int
    """What moves call it. No other food ever has the same."""
    place: int
    number: int
    """Its slot in that place, from 1."""
    owner: int = FRESH
    name: str = ""
    group: str = ""
    """Empty while it is unexplored."""
    qualities: tuple[str, ...] = ()
    very: tuple[str, ...] = ()
    strength: Strength = Strength()
    tired: int = 0
    """How many times its next attack is halved."""
    attacked: bool = False
    """In this turn, so the turn is no rest."""
    safe_quality: bool = False
    """Built as an Inedible, and its next quality needs no throw-out roll."""
    explored_by: frozenset[int] = frozenset()
    hidings: int = 0
    """How often a shuffle has hidden it. Each time, the unseen rolls about it start afresh."""
    cover: str = ""
    told: tuple[tuple[int, str], ...] = ()
    """The group that each explorer of a secret food was shown."""
    shown: Shown | None = None
    veiled: bool = False
    """Only in a view: the rest is what this seat has been shown, and may be wrong."""


class Foods:
    """The foods in the fridge, by id. Those thrown out are not kept, and read as GONE."""

    __slots__ = ("_by_id", "_disputed", "next_id", "worked_out")

    def __init__(self) -> None:
        self._by_id: dict[int, Food] = {}
        self._disputed: set[int] | None = None
        self.next_id = 0
        self.worked_out: dict[object, Any] = {}
        """What depends only on whose food is where, and who has explored it. Most moves keep it."""

    def put(self, foods: Iterable[Food]) -> "Foods":
        """With these foods added, changed or thrown out."""
        new, by_id, is_alike = Foods.__new__(Foods), self._by_id.copy(), True
        new._by_id, new._disputed, new.next_id = by_id, self._disputed, self.next_id
        for food in foods:
            was = by_id.get(food.id)
            if was is None:
                is_alike, new._disputed = False, None
            elif was.owner != food.owner or was.place != food.place:
                is_alike = False
                if FRESH in (was.owner, food.owner):
                    new._disputed = None
            elif was.group != food.group or was.explored_by != food.explored_by:
                is_alike = False
            if food.owner == GONE:
                del by_id[food.id]
            else:
                by_id[food.id] = food
                if food.id >= new.next_id:
                    new.next_id = food.id + 1
        new.worked_out = self.worked_out if is_alike else {}
        return new

    @property
    def disputed(self) -> set[int]:
        """The places that hold fresh food."""
        if self._disputed is None:
            self._disputed = {food.place for food in self._by_id.values() if food.owner == FRESH}
        return self._disputed

    def changed_since(self, earlier: "Foods") -> list[int]:
        """The ids of those added, changed or thrown out."""
        was = earlier._by_id
        changed = [at for at, food in self._by_id.items() if was.get(at) is not food]
        return [*changed, *sorted(was.keys() - self._by_id.keys())]

    def __getitem__(self, food_id: int) -> Food:
        return self._by_id.get(food_id) or Food(food_id, GONE, 0, GONE)

    def __iter__(self) -> Iterator[Food]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Foods) and (self.next_id, *self) == (other.next_id, *other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"Foods({list(self)!r}, next_id={self.next_id})"


@often_changed
class Commander(NamedTuple):
    name: str
    side: str = ""
    """The id of their preset army, if they have one."""
    rolls: tuple[int, ...] = ()
    """Their latest two dice for a shelf."""
    rank: int = 0
    """After a tie for shelves, how all the dice before those placed them, from 1."""
    ready: bool = False
    army: tuple[Design, ...] = ()
    """Held here until every army is ready."""
    bank: int = 0
    active: int = 0
    foods: int = 0
    out: bool = False
    left: bool = False


class RollOff(NamedTuple):
    """The players roll for shelves."""


class Stock(NamedTuple):
    place: int


class Build(NamedTuple):
    """The players build their armies."""


class Cover(NamedTuple):
    """A secret food draws a cover group."""

    seat: int
    food: int


class Explore(NamedTuple):
    seat: int
    food: int


@often_changed
class Fight(NamedTuple):
    seat: int
    food: int
    target: int
    offence: Dice
    defence: Dice
    halvings: int
    bonus: int
    fresh: bool
    splash: int = 0
    """The splash dice. None are rolled in an ordinary attack."""
    faces: tuple[int, ...] = ()
    """So far, in the order that they were asked for."""
    more_sixes: int = 0
    """Fresh food may roll sixes for ever, so after the first few they are only counted."""
    skips_dice: bool = False


class Splash(NamedTuple):
    """The seat may strike back at `target` with a food that it may have just lost."""

    seat: int
    food: int
    target: int
    remembered: Strength = Strength()
    """The food's strength as this seat last knew it. Only their own view has it."""


class Taint(NamedTuple):
    """The compulsory spend on a conquest."""

    seat: int
    food: int


class Sniff(NamedTuple):
    """The throw-out roll."""

    seat: int
    food: int


FoodStep: TypeAlias = Cover | Explore | Fight | Splash | Taint | Sniff
Step: TypeAlias = RollOff | Stock | Build | FoodStep


@often_changed
class State(NamedTuple):
    rules: Rules
    players: tuple[Commander, ...]
    steps: tuple[Step, ...]
    """Settled from the front. With none, the player whose turn it is chooses an action."""
    widths: tuple[int, ...]
    """By place, the highest slot that it has ever used, so that a screen need not rearrange it."""
    order: tuple[int, ...] = ()
    """The seats from the top shelf down, once they have rolled."""
    foods: Foods = Foods()
    turn: int = 0
    actions: int = 0
    round: int = 0
    """Zero during set-up."""
    found: tuple[tuple[str, int], ...] = ()
    """How many fresh foods of each group have been explored, so that no name is given twice."""
    find: tuple[int, int] | None = None
    """Who has just explored which fresh food, until it is named or another action is taken."""
    binned: tuple[Food, ...] = ()
    """What the couple have thrown out, as far back as a fridge can hold."""
    rival_captures: int = 0
    outcome: Outcome | None = None

    @property
    def step(self) -> Step | None:
        return self.steps[0] if self.steps else None


Judged: TypeAlias = tuple[State, Ruling]
