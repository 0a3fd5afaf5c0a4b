"""All that one device may be shown of a game."""

from dataclasses import dataclass
from typing import Generic

from referee.core.corrections import Standing
from referee.core.game import S
from referee.core.moves import Move, Prompt
from referee.core.setup import C, Setup
from referee.play.drafts import Pick


@dataclass(frozen=True)
class Scene(Generic[S, C]):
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
    away: frozenset[int] = frozenset()
    """The seats that are played from other devices."""

    @property
    def content(self) -> C:
        return self.setup.content

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.prompt.moves if self.prompt else ()
