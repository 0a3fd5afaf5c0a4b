"""The tables of Marauding Leftovers (ML31 to ML34), and the preset armies."""

import re
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from referee.core.content import Colour, Content, Picture, Row
from referee.text import Message, term

ARMY_POINTS = 100
PLACE_SIZE = 12
LEAST_ROOM = 4
"""For an army, on the fullest shelf. A preset must be able to afford this many foods."""
MOST_QUALITIES = 5
"""On a food that is built as anything less than an Inedible."""
GAPABLE_FROM, INEDIBLE_FROM = 20, 60
LEAST_SPEND = 5

Word = Annotated[str, Field(min_length=1, max_length=30)]
Name = Annotated[str, Field(min_length=1, max_length=60)]
Qualities = Annotated[str, Field(max_length=300, json_schema_extra={"lists": "qualities"})]
Points = Annotated[int, Field(ge=0, le=20)]
DiceCount = Annotated[int, Field(ge=0, le=5)]
# fmt: off
Look = Literal[
    "plain", "brain", "bubbles", "bugs", "crust", "fuzz", "glow", "goo", "grit", "jelly", "ooze",
    "pale", "stink", "throb",
]
# fmt: on


def split_list(cell: str) -> tuple[str, ...]:
    """The qualities in a cell such as "gritty, white"."""
    return tuple(word for part in re.split("[,;]", cell) if (word := part.strip()))


class Group(Row):
    key: ClassVar[tuple[str, ...]] = ("name",)
    worded: ClassVar[tuple[str, ...]] = ("name",)

    name: Word = Field(description="The food group.")
    roll: int = Field(
        default=0, ge=0, le=6, description="The face that finds it fresh; 0 for armies only."
    )
    cost: int = Field(ge=0, le=ARMY_POINTS, description="Its price, and its share of the value.")
    offence_dice: DiceCount = Field(default=0, description="Dice that it attacks with.")
    defence_dice: DiceCount = Field(default=0, description="Dice that it defends with.")
    fresh: Picture = Field(default="leftovers/secret", description="Its picture when fresh.")
    scrapable: Picture = Field(default="leftovers/secret", description="As a Scrapable.")
    gapable: Picture = Field(default="leftovers/secret", description="As a Gapable.")
    inedible: Picture = Field(default="leftovers/secret", description="As an Inedible.")


class Quality(Row):
    key: ClassVar[tuple[str, ...]] = ("name",)
    worded: ClassVar[tuple[str, ...]] = ("name",)

    name: Word = Field(description="The quality.")
    cost: int = Field(ge=LEAST_SPEND, le=200, description="Its price. VERY costs twice this.")
    offence: Points = Field(default=0, description="Offence points.")
    defence: Points = Field(default=0, description="Defence points.")
    splash: int = Field(default=0, ge=0, le=6, description="Splash factor.")
    look: Look = Field(default="plain", description="How it shows on a food’s picture.")


class Army(Row):
    key: ClassVar[tuple[str, ...]] = ("id",)
    worded: ClassVar[tuple[str, ...]] = ("name", "blurb")

    id: Word = Field(description="A short name for moves and commands.")
    name: Name = Field(description="What players see.")
    blurb: str = Field(default="", max_length=120, description="How it fights, in a line.")
    colour: Colour = Field(default="#2e7d3a", description="Its colour in charts.")
    picture: Picture = Field(default="leftovers/secret", description="Its mascot.")
    extras: Qualities = Field(
        default="",
        description="Qualities that it buys instead of foods that do not fit on the shelf.",
    )


class Recruit(Row):
    """A food in a preset army. Where room or points run short, the last are left out."""

    key: ClassVar[tuple[str, ...]] = ("army", "name")
    worded: ClassVar[tuple[str, ...]] = ("name",)

    army: Word = Field(description="The id of its army.")
    name: Name = Field(description="What it is called.")
    group: Word = Field(description="Its food group.")
    qualities: Qualities = Field(default="", description="Separated by commas.")


class FoodName(Row):
    key: ClassVar[tuple[str, ...]] = ("group", "name")
    worded: ClassVar[tuple[str, ...]] = ("name",)

    group: Word = Field(description="A food group.")
    name: Name = Field(description="A name that the referee may give to a food of that group.")


class Portrait(Row):
    """How a food of this group is drawn, if its name holds this name or one of these words."""

    key: ClassVar[tuple[str, ...]] = ("name",)
    worded: ClassVar[tuple[str, ...]] = ("name",)

    name: Word = Field(description="A food, as it appears inside foods’ names: “bagel”.")
    group: Word = Field(description="Its food group.")
    words: str = Field(
        default="", max_length=300, description="Other words for it, separated by commas."
    )
    fresh: Picture = Field(default="", description="Its picture when fresh.")
    spoiled: Picture = Field(default="", description="Its picture in an army.")


class Tables(Content):
    groups: tuple[Group, ...]
    qualities: tuple[Quality, ...]
    armies: tuple[Army, ...]
    recruits: tuple[Recruit, ...]
    names: tuple[FoodName, ...] = ()
    portraits: tuple[Portrait, ...] = ()

    fresh_earnings: int = Field(
        default=10, ge=0, le=200, description="Points to spend for corrupting fresh food."
    )
    rival_earnings: int = Field(
        default=15, ge=0, le=200, description="Points to spend for capturing a rival’s food."
    )
    place_bonus: int = Field(
        default=2, ge=0, le=20, description="Extra defence against an attack from another place."
    )
    butter_group: Word = Field(default="dairy", description="The group of the butter.")

    @property
    def butter_is(self) -> Message:
        """For the rulebook."""
        return term(self.butter_group)

    @cached_property
    def group(self) -> dict[str, Group]:
        return {group.name: group for group in self.groups}

    @cached_property
    def group_by_roll(self) -> dict[int, Group]:
        return {group.roll: group for group in self.groups if group.roll}

    @cached_property
    def quality(self) -> dict[str, Quality]:
        return {quality.name: quality for quality in self.qualities}

    @cached_property
    def prices(self) -> tuple[tuple[str, int], ...]:
        """Each quality with its cost, in a form that is quick to use as a cache key."""
        return tuple((quality.name, quality.cost) for quality in self.qualities)

    @cached_property
    def dry_qualities(self) -> tuple[Quality, ...]:
        """Those without splash, if there are any."""
        return tuple(quality for quality in self.qualities if not quality.splash) or self.qualities

    @cached_property
    def dry_prices(self) -> tuple[tuple[str, int], ...]:
        return tuple((quality.name, quality.cost) for quality in self.dry_qualities)

    @cached_property
    def army(self) -> dict[str, Army]:
        return {army.id: army for army in self.armies}

    @cached_property
    def fitted(self) -> dict[tuple[str, int], Any]:
        """The presets that have been fitted to a shelf so far, by army and room."""
        return {}

    @cached_property
    def portrait_words(self) -> tuple[tuple[str, Portrait], ...]:
        """The longest first, so that a pancake is no cake."""
        words = (
            (word.casefold(), portrait)
            for portrait in self.portraits
            for word in (portrait.name, *split_list(portrait.words))
        )
        return tuple(sorted(words, key=lambda pair: -len(pair[0])))

    @cached_property
    def food_names(self) -> dict[str, Message]:
        rows: tuple[Recruit | FoodName, ...] = (*self.recruits, *self.names)
        return {row.name: term(row.name) for row in rows}

    @cached_property
    def names_of(self) -> dict[str, tuple[str, ...]]:
        """The names for each group. A group without any lends its own."""
        return {
            group: tuple(row.name for row in self.names if row.group == group)
            or (group.capitalize(),)
            for group in self.group
        }
