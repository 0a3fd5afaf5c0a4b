"""Joins the parts of the screen."""

import htpy as h
from htpy import Node

from referee.dashboard.frame.screen import Pick, Screen
from referee.dashboard.lunch_rush import calculator, chart, controls, floor, outlook, stalls
from referee.dashboard.lunch_rush.pieces import LunchScene
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.state import State


class LunchRushScreen(Screen[State, LunchRushContent]):
    def board(self, scene: LunchScene) -> Node:
        return h.div(".court")[
            h.div(".hall")[stalls.stalls(scene), floor.floor(scene)],
            outlook.outlook(scene.state),
            chart.chart(scene),
        ]

    def controls(self, scene: LunchScene) -> Node:
        return controls.controls(scene)

    def heading(self, scene: LunchScene) -> str:
        return (
            "Which foil was played?" if controls.choosing_a_foil(scene) else super().heading(scene)
        )

    def player(self, scene: LunchScene, seat: int) -> Node:
        return stalls.summary(scene, seat)

    def calculator(self, content: LunchRushContent, pick: Pick) -> Node:
        return calculator.calculator(content, pick)
