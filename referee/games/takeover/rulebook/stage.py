"""The pieces and positions that the examples are made of."""

from typing import Any

from referee.core.figures import (
    Art,
    Card,
    Heap,
    Prop,
    Roll,
)
from referee.core.game import Game
from referee.core.moves import Move
from referee.core.rehearsal import Rehearsal
from referee.core.setup import Player
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import NEUTRAL_COLOURS, ring
from referee.games.takeover.seating import most_distinct_first
from referee.games.takeover.state import State
from referee.games.takeover.tables import SquareKind
from referee.text import _

ANN, BO, CY = range(3)


class Stage:
    """Sets scenes on whichever board is in use. Ann and Bo have the first two chains dealt."""

    def __init__(self, game: Game[State, Any], content: TakeoverContent) -> None:
        self.game, self.content, self.cells = game, content, ring(content).cells
        self.chains = most_distinct_first(content.chains)
        self.names = ("Ann", "Bo", "Cy")[: len(content.chains)]
        self.home = content.homes[self.chains[ANN].id]

    def find(self, kind: SquareKind, seat: int | None, otherwise: int) -> int:
        """An edition's track need not have every kind of square."""
        chain = "" if seat is None else self.chains[seat].id
        squares = enumerate(self.content.squares)
        return next((at for at, sq in squares if (sq.kind, sq.chain) == (kind, chain)), otherwise)

    def square(self, at: int, label: str = "") -> Card:
        cell = self.cells[at % len(self.cells)]
        colour, emblem = (
            (cell.chain.colour, cell.chain.emblem)
            if cell.chain
            else (NEUTRAL_COLOURS[cell.kind], "")
        )
        return Card(cell.picture, str(cell.number), colour, label or str(cell.label), emblem, True)

    def player(self, seat: int) -> Art:
        return Art(self.chains[seat].mascot, self.names[seat])

    def tokens(self, seat: int, number: int, label: str = "") -> Heap:
        chain = self.chains[seat]
        return Heap(chain.emblem, number, label, chain.colour)

    def scene(self, *restaurants: int) -> Rehearsal[State]:
        """On Ann's turn, with so many US restaurants each."""
        players = map(Player, self.names, (chain.id for chain in self.chains))
        scene = Rehearsal(self.game, self.game.setup(players, self.content))
        self.arrange(scene, Move("fix-turn", (ANN,)))
        for seat, number in enumerate(restaurants[: len(self.names)]):
            self.arrange(scene, Move("fix-count", (seat, number)))
        return scene

    def arrange(self, scene: Rehearsal[State], correction: Move) -> None:
        scene.play(correction)
        scene.said()

    def put(self, scene: Rehearsal[State], seat: int, at: int) -> None:
        self.arrange(scene, Move("fix-pawn", (seat, at % len(self.cells) + 1)))

    def land(self, scene: Rehearsal[State], seat: int, at: int, roll: int) -> None:
        self.put(scene, seat, at - roll)
        scene.play(roll)

    def fight(
        self, dice: tuple[int, ...], attacker: int = ANN, defender: int = BO
    ) -> tuple[Prop, ...]:
        lower = dice[1:].index(min(dice[1:]))
        return (
            Roll(dice[:1], self.names[attacker]),
            _("v", "versus"),
            Roll(dice[1:], self.names[defender], (lower,)),
        )
