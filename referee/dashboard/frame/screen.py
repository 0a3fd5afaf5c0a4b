"""What a game adds to the shared play screen.

Its package also holds `screen.css`, whose selectors all start with `.GAME-ID`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeAlias

from htpy import Node

from referee.core.corrections import Standing
from referee.core.game import S
from referee.core.moves import Move, Prompt, Value
from referee.core.setup import C, Setting, Setup

Pick: TypeAlias = tuple[Value, ...]
"""What this device has selected so far, such as an attacker. A move clears it."""


@dataclass(frozen=True)
class Scene(Generic[S, C]):
    """All that one device may be shown."""

    state: S
    """The game's view for `viewer`, never the full state."""
    setup: Setup[C]
    standings: tuple[Standing, ...]
    prompt: Prompt | None
    """None once the game is over. It has no moves unless this device may answer it now."""
    viewer: int | None
    """Whose secrets are showing, if anyone's."""
    seats: tuple[int, ...]
    """The seats of the prompt that this device may answer for."""
    pick: Pick = ()
    """Comes from the browser, so it may hold anything."""

    @property
    def content(self) -> C:
        return self.setup.content

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.prompt.moves if self.prompt else ()


class Screen(ABC, Generic[S, C]):
    @abstractmethod
    def board(self, scene: Scene[S, C]) -> Node:
        """The table itself. It fills `.board`, a size container: use cqw and cqh to fit it."""

    @abstractmethod
    def controls(self, scene: Scene[S, C]) -> Node:
        """What to tap, under the heading. The frame adds the dice pad and "Roll for me"."""

    @abstractmethod
    def player(self, scene: Scene[S, C], seat: int) -> Node:
        """A line or two under a player's name and score."""

    @abstractmethod
    def calculator(self, content: C, pick: Pick) -> Node:
        """A calculator for tables that keep the rest on paper. Its whole state is the pick."""

    def heading(self, scene: Scene[S, C]) -> str:
        """What to do now."""
        return scene.prompt.text if scene.prompt else ""

    def usual_length(self, players: int, house_rules: Mapping[str, Setting]) -> int | None:
        """For the set-up page: the median length of simulated games, if it has been measured."""
        return None

    def advice(self, players: int, house_rules: Mapping[str, Setting]) -> str:
        """A hint for the set-up page, if these choices deserve one."""
        return ""
