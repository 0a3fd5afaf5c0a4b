"""All that one device may be shown of a game."""

from dataclasses import dataclass
from typing import Generic

from referee.core.cached import cached_property
from referee.core.corrections import Standing
from referee.core.expert import Expert, Suggestion
from referee.core.game import S
from referee.core.moves import Move, Prompt
from referee.core.setup import C, Setup
from referee.core.tabletop import Tabletop
from referee.play.drafts import Pick

SUGGEST = "suggest"
"""The pick that asks for a suggestion."""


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
    expert: Expert[S] | None = None
    tabletop: Tabletop = Tabletop.KIT
    computers: frozenset[int] = frozenset()
    own: frozenset[int] = frozenset()
    """The seats of the people who play from this device, whoever is being asked."""
    allows_help: bool = True

    @property
    def content(self) -> C:
        return self.setup.content

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.prompt.moves if self.prompt else ()

    @property
    def can_suggest(self) -> bool:
        prompt, is_asked = self.prompt, len(self.moves) > 1 and bool(self.seats)
        expert = self.expert if self.allows_help else None
        return bool(is_asked and prompt and expert and expert.can_weigh(self.state, prompt))

    @cached_property
    def suggestion(self) -> Suggestion | None:
        if self.pick != (SUGGEST,) or not self.can_suggest:
            return None
        assert self.expert is not None and self.prompt is not None
        return self.expert.suggest(self.state, self.prompt, self.seats[0])
