"""Who plays, with what, and under which house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from referee.core.content import Content
from referee.core.errors import BadSetupError
from referee.text import _

Setting: TypeAlias = bool | int | str
FIRST_GAME = "first-game"
"""The id of a house rule that every game has."""
C = TypeVar("C", bound=Content)


class Player(NamedTuple):
    name: str
    side: str = ""
    """The id of a restaurant, chain or preset army; empty where it is settled in play."""


class Side(NamedTuple):
    """A restaurant, chain or preset army that a player can be."""

    id: str
    name: str
    blurb: str
    colour: str
    picture: str
    symbol: str


def dealt(players: Sequence[Player], sides: Sequence[Side]) -> list[Player]:
    """Those without a side get the next spare one, as far as the sides go round."""
    spare = (side.id for side in sides if all(player.side != side.id for player in players))
    return [player._replace(side=player.side or next(spare, "")) for player in players]


class HouseRule(NamedTuple):
    """A switch chosen when a game starts."""

    id: str
    label: str
    default: Setting = False
    choices: tuple[tuple[Setting, str], ...] = ()
    """The values and their labels. None are listed for an on/off switch."""
    help: str = ""
    rule: str = ""
    """The id of the rule that it changes."""
    headline: bool = False
    """A way of playing that every table chooses, rather than a tweak."""
    only_with: tuple[str, Setting] | None = None
    """Another house rule and a setting of it, without which this one means nothing."""
    most_players: tuple[tuple[Setting, int], ...] = ()
    """The values that seat fewer players than the game does, each with how many."""
    is_setting: bool = False
    """It says how the referee works, and changes nothing in the game. No rulebook lists it."""

    @property
    def is_tweak(self) -> bool:
        """Whether a rulebook lists it as a house rule. A headline has a chapter instead."""
        return not (self.headline or self.is_setting)

    @property
    def values(self) -> tuple[Setting, ...]:
        return tuple(choice for choice, _ in self.choices) or (False, True)

    @property
    def explained(self) -> str:
        """For a rulebook: its help, and any choices."""
        labels = [
            _("{choice} (usual)", choice=label) if value == self.default else label
            for value, label in self.choices
        ]
        return f"{self.help} {_('Choose {choices:or}.', choices=labels)}" if labels else self.help

    def said(self, value: Setting) -> str:
        """For a list of those that are not as usual."""
        return f"{self.label}: {dict(self.choices)[value]}" if self.choices else self.label

    def applies(self, settings: Mapping[str, Setting]) -> bool:
        return self.only_with is None or settings.get(self.only_with[0]) == self.only_with[1]

    def check(self, value: Setting) -> None:
        if not any(type(value) is type(choice) and value == choice for choice in self.values):
            choices = ", ".join(str(choice).lower() for choice in self.values)
            raise BadSetupError(f"House rule “{self.id}” is one of {choices}; not “{value}”.")


@dataclass(frozen=True)
class Setup(Generic[C]):
    """Made and checked by `Game.setup`. Players are in seat order, and every house rule is set."""

    players: tuple[Player, ...]
    house_rules: Mapping[str, Setting]
    content: C
    rules_version: int
    """The game is judged by it for ever. Rules that have changed since ask it which way to go."""
    identity: str = field(default="", compare=False)
    """The same in every copy of the game, so that it never counts twice. Old files have none."""
