"""A game played for the rulebook, so that its illustrated round is told by the rules themselves."""

from dataclasses import replace
from typing import Any, Generic

from referee.core.dice import die
from referee.core.game import Game, S
from referee.core.moves import Move, Prompt
from referee.core.setup import Setup


class Rehearsal(Generic[S]):
    def __init__(self, game: Game[S, Any], setup: Setup[Any]) -> None:
        self._game = game
        self._said: list[str] = []
        # A `Name` would give way to whoever has its seat at the table that is reading the rules.
        cast = tuple(player._replace(name=str(player.name)) for player in setup.players)
        self.state = game.start(replace(setup, players=cast))

    @property
    def prompt(self) -> Prompt | None:
        return self._game.prompt(self.state)

    def asks(self, *kinds: str) -> bool:
        return self.prompt is not None and self.prompt.kind in kinds

    def play(self, *moves: Move | int) -> None:
        """A number is a die."""
        for move in moves:
            made = die(move) if isinstance(move, int) else move
            self.state, ruling = self._game.apply(self.state, made)
            self._said.append(ruling.text)

    def said(self) -> str:
        """The rulings since this was last asked."""
        said, self._said = self._said, []
        return " ".join(filter(None, said))
