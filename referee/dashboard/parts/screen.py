"""What a game adds to the shared play screen.

Its package also holds `styles/*.css`, whose selectors all start with `.GAME-ID`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic

from htpy import Node

from referee.core.events import Event
from referee.core.game import S
from referee.core.setup import C, Setting
from referee.core.tabletop import Tabletop
from referee.play.drafts import Pick
from referee.play.scene import Scene
from referee.text import Text

__all__ = ["Pick", "Scene", "Screen"]


class Screen(ABC, Generic[S, C]):
    work: Mapping[Tabletop, Text]
    """How the referee and the table share the work, in a sentence or two."""
    ending_title: Text = ""
    """What `ending` shows, for the button that goes back to it."""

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

    def moments(self, scene: Scene[S, C], events: Sequence[Event]) -> Iterable[Node]:
        """The beats for one entry, from `parts/moments.py`. The table adds the win."""
        return ()

    def ending(self, scene: Scene[S, C]) -> Node:
        """What takes the board's place once the game is over, if anything does."""
        return None

    def under_way(self, scene: Scene[S, C]) -> Node:
        """For those who are not being asked: what is at stake, such as a fight's dice so far."""
        return None

    def private_sheet(self, scene: Scene[S, C]) -> Node:
        """All of `scene.viewer`'s own secrets, to read or print. None if there is no sheet."""
        return None

    def usual_length(self, players: int, house_rules: Mapping[str, Setting]) -> int | None:
        """For the set-up page: the median length of simulated games, if it has been measured."""
        return None

    def advice(self, players: int, house_rules: Mapping[str, Setting]) -> str:
        """A hint for the set-up page, if these choices deserve one."""
        return ""
