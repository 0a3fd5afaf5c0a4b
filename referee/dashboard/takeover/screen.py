"""Joins the parts of the screen."""

from htpy import Node

from referee.dashboard.frame.screen import Pick, Screen
from referee.dashboard.takeover import board, calculator, controls, players
from referee.dashboard.takeover.pieces import TakeoverScene
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.game_state import State


class TakeoverScreen(Screen[State, TakeoverContent]):
    def board(self, scene: TakeoverScene) -> Node:
        return board.board(scene)

    def controls(self, scene: TakeoverScene) -> Node:
        return controls.controls(scene)

    def player(self, scene: TakeoverScene, seat: int) -> Node:
        return players.summary(scene.state, seat)

    def calculator(self, content: TakeoverContent, pick: Pick) -> Node:
        return calculator.calculator(pick)
